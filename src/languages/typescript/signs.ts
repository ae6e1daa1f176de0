import type { Sign } from "../definition";
import { SIGNS as SHARED } from "../javascript/signs";

export const SIGNS: readonly Sign[] = [
  ...SHARED,
  // Without syntax of its own, a text is JavaScript.
  [/^/, -1],
  [/[\w)?] ?: ?(?:string|number|boolean|void|any|unknown|never)(?:\[\])* ?[,;)={|]/, 6],
  [/^(?:export )?(?:type \w+(?:<[^\n]{0,80}>)? =|declare (?:const|function|module|global))/m, 6],
  [/\bas (?:const|any|unknown)\b|\bkeyof /, 4],
];
