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

/** These are operators directly after a name, and after a string. A literal such as `%r%a%` is passed over. */
const TIGHT =
  /%(?<![^\s(,=~[!{|].)(?:r%(?:\\.|[^%\\]){0,2000}|[qQwWix]%[^%\n]{0,500})%|%(?![\s=])|<<(?![\s=])|&(?![\s=&.])/g;
/** An operator with a space before it and none after it, or `?` directly after `@name`. */
const SPACED = /[ \t](?:\[|(?:[-+/%?]|\*\*?|&|<<)(?=[^\s=*&>])|::\w)|\?(?<=[@$]\w{1,80}\?)/g;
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
const IN_COMMENT_LINE = /\n[ \t]*#[^\n{]*$/;
const LOCAL_NAME = String.raw`([a-z_\u0080-\ufefe][\w\u0080-\ufefe]*)`;
const NAME_START = String.raw`(?<![\w\u0080-\ufefe@$]|\w\.|[ (]:)`;
/** Spaces, line breaks and comments. */
const GAP = String.raw`(?:[\s\\]|#.{0,200}\r?\n){0,200}`;
const AFTER_DECLARED = String.raw`[ \t]*(?:[,:;>]|in\b|(?:\\\s+)?(?:[-+*/%|&^]{0,2}|<<|>>)=(?![=~>]))|${GAP}[|)\]]`;
const BEFORE_DECLARED = String.raw`(?:[,*&]|[=-]>|\bin\b|(?<=[\w"']:))${GAP}|\bdef\s+[^\s(]+[ \t]+`;
/** Finds the place where each local variable is declared, and much else. */
const MAYBE_DECLARED = new RegExp(
  `${NAME_START}${LOCAL_NAME}(?:${AFTER_DECLARED})|(?:${BEFORE_DECLARED})${LOCAL_NAME}`,
  "g",
);

/** In text order. A mask of type "identifier" is a guess that the name is a local variable. */
export function masksFor(text: string): Mask[] {
  return operatorMasks(text)
    .concat(variableMasks(text))
    .sort((one, other) => one.index - other.index);
}

function operatorMasks(text: string): Mask[] {
  const masks: Mask[] = [];
  for (const { 0: type, index } of text.matchAll(TIGHT)) {
    const replacement = STAND_INS.get(type);
    if (!replacement) continue;
    const start = wordStart(text, /^\w[?!]$/.test(text.slice(index - 2, index)) ? index - 1 : index);
    const word = text.slice(start, index);
    const followsName = word !== "" && (!KEYWORDS.has(word) || word === "self" || text[start - 1] === ".");
    const followsString =
      /["']/.test(text.charAt(blankStart(text, index) - 1)) && /^(?:%[[({]|<<\w)/.test(text.slice(index, index + 3));
    if (followsName || followsString) masks.push({ index, replacement, type });
  }
  return masks;
}

function variableMasks(text: string): Mask[] {
  const masks: Mask[] = [];
  for (const { index } of text.matchAll(SPACED)) {
    const end = blankStart(text, index);
    const start = wordStart(text, end);
    const name = text.slice(start, end);
    if (name === "" || (KEYWORDS.has(name) && name !== "self" && !SIGILS.has(text.charAt(start - 1)))) continue;
    const before = text.slice(Math.max(start - 120, 0), start);
    const sigil = /(?:@@?|\$)?$/.exec(before.slice(-2))?.[0] ?? "";
    const type = SIGILS.get(sigil) ?? (name === "self" ? name : "identifier");
    if (NO_VARIABLE_AFTER.test(before.slice(-7)) || IN_COMMENT_LINE.test(before)) continue;
    masks.push({ index: start - sigil.length, replacement: "1".repeat(sigil.length + name.length), type });
  }
  return masks;
}

/** Tells whether the name that a mask covers may be declared, going by the text alone. */
export function likelyIn(text: string): (guess: Mask) => boolean {
  const declared = new Set(Array.from(text.matchAll(MAYBE_DECLARED), (match) => match[1] ?? match[2]));
  return ({ index, replacement }) => declared.has(text.slice(index, index + replacement.length));
}

function blankStart(text: string, end: number): number {
  let start = end;
  while (text[start - 1] === " " || text[start - 1] === "\t") start--;
  return start;
}

function wordStart(text: string, end: number): number {
  let start = end;
  while (start > 0 && NAME_CHARACTER.test(text.charAt(start - 1))) start--;
  return start;
}
