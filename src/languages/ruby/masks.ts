/*
 * Whether `/`, `%`, `<<`, `[` and their like are operators or start an argument depends on what comes before them, and
 * the grammar mostly guesses "argument": it reads `n%(k)` as a call with a string. A mask replaces one token with
 * another of the same length that leaves no doubt, for the parser's eyes only.
 */
import { KEYWORDS } from "./naming";

export interface Mask {
  readonly index: number;
  readonly replacement: string;
  /** The type of node that the real token is. */
  readonly type: string;
}

/** An operator directly after a name, or after a string. */
const TIGHT = /[\w\u0080-\ufefe](?:%(?![\s=])|<<(?![\s=])|&(?![\s=&.]))|["'][ \t]*(?:%(?=[[({])|<<(?=\w))/g;
/** An operator with a space before it and none after it, or `?` directly after `@name`. */
const SPACED = /[\w\u0080-\ufefe](?=[ \t]+(?:\[|(?:[-+/%?]|\*\*?|&|<<)[^\s=*&>]|::\w))|\w(?=\?)(?<=[@$]\w{1,80})/g;
const STAND_INS = new Map([
  ["%", "*"],
  ["<<", ">>"],
  ["&", "^"],
]);
const SIGILS = new Map([
  ["@", "instance_variable"],
  ["@@", "class_variable"],
  ["$", "global_variable"],
]);
const NAME_CHARACTER = /[\w\u0080-\ufefe]/;
const NO_VARIABLE_AFTER = /(?:(?<!\.)\.|\\|::|<<[~-]?|\b(?:def|alias) )$/;
/** Finds every local variable, and much else. */
const MAYBE_DECLARED =
  /(?<![\w\u0080-\ufefe])([a-z_\u0080-\ufefe][\w\u0080-\ufefe]*)(?:[ \t]*(?:[-+*/%|&^]{0,2}=(?![=~>])|[,|):;>\]]|in\b))|(?:[,*&]|[=-]>|\bin|\bdef [\w.?!]+)[ \t]*([a-z_]\w*)/g;

/** In text order. A mask of type "identifier" is a guess that the name is a local variable. */
export function masksFor(text: string): Mask[] {
  const masks: Mask[] = [];
  for (const match of text.matchAll(TIGHT)) {
    const type = match[0].slice(1).trimStart();
    const index = match.index + match[0].length - type.length;
    const word = text.slice(wordStart(text, match.index + 1), match.index + 1);
    const opensLiteral = KEYWORDS.has(word) && word !== "self" && text[match.index - word.length] !== ".";
    if (!opensLiteral) masks.push({ index, replacement: STAND_INS.get(type) ?? type, type });
  }

  let declared: Set<string | undefined> | undefined;
  for (const { index: last } of text.matchAll(SPACED)) {
    const start = wordStart(text, last + 1);
    const name = text.slice(start, last + 1);
    const before = text.slice(Math.max(start - 7, 0), start);
    const sigil = /(?:@@?|\$)?$/.exec(before)?.[0] ?? "";
    const type = SIGILS.get(sigil) ?? (name === "self" ? name : "identifier");
    if (NO_VARIABLE_AFTER.test(before) || (type === "identifier" && KEYWORDS.has(name))) continue;
    if (type === "identifier") {
      declared ??= new Set(Array.from(text.matchAll(MAYBE_DECLARED), (match) => match[1] ?? match[2]));
      if (!declared.has(name)) continue;
    }
    masks.push({ index: start - sigil.length, replacement: "1".repeat(sigil.length + name.length), type });
  }
  return masks.sort((one, other) => one.index - other.index);
}

function wordStart(text: string, end: number): number {
  let start = end;
  while (start > 0 && NAME_CHARACTER.test(text.charAt(start - 1))) start--;
  return start;
}
