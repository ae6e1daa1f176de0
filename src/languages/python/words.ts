import { KEYWORDS } from "./naming";

const WORD_PARTS = Uint8Array.from({ length: 128 }, (_, code) => Number(/\w/.test(String.fromCharCode(code))));

/** The words that the grammar tells from names, by their outlines, so that looking one up needs no string. */
const OUTLINES = new Uint8Array(1 << 14);
for (const word of [...KEYWORDS, "print", "exec", "match", "case", "type", "_", "__future__"]) {
  OUTLINES[outline(word, 0, word.length)] = 1;
}

/** An ASCII letter, a digit or an underscore. */
export function isWordPart(code: number): boolean {
  return code < 128 && WORD_PARTS[code] === 1;
}

/** Whether a word is surely a name: no keyword, no part of a number such as `1.e5`, and no prefix of a string. */
export function isName(text: string, start: number, end: number): boolean {
  if (OUTLINES[outline(text, start, end)] === 1 || isDigit(text, start)) return false;
  if (start > 1 && text[start - 1] === "." && isDigit(text, start - 2)) return false;
  return end === text.length || (text[end] !== '"' && text[end] !== "'");
}

function isDigit(text: string, at: number): boolean {
  return text.charCodeAt(at) >= 48 && text.charCodeAt(at) <= 57;
}

/** Some bits of a word's first letter, its last letter and its length. */
function outline(text: string, start: number, end: number): number {
  return ((text.charCodeAt(start) & 31) << 9) | ((text.charCodeAt(end - 1) & 31) << 4) | ((end - start) & 15);
}
