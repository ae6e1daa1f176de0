import type { Sign } from "../definition";

/** JavaScript's signs count too. */
export const SIGNS: readonly Sign[] = [
  [/[\w)?] ?: ?(?:string|number|boolean|void|any|unknown|never|Array<|Promise<|Record<)(?:\b|(?<=<))(?![(.]| 0)/, 6],
  [/^(?:export )?(?:type \w+(?:<[^\n]{0,80}>)? =|declare (?:const|var|let|function|module|global|namespace))/m, 6],
  [/\bas (?:const|any|unknown)\b|\bkeyof |\breadonly \w+\??:/, 4],
];
