import { entry } from "../../collections";
import { KEYWORDS } from "./naming";

const WORD_PARTS = Uint8Array.from({ length: 128 }, (_, code) => Number(/\w/.test(String.fromCharCode(code))));

/** Keywords only at the start of a statement. The grammar misreads some elsewhere, as in `type match[T] = …`. */
const LEADING = ["print", "exec", "match", "case", "type"];
/** The words that the grammar tells from names, by their first letters, so that looking one up needs no string. */
const RESERVED = [...KEYWORDS, ...LEADING, "_", "__future__"];
const BY_INITIAL = Array.from({ length: 128 }, (_, code) => RESERVED.filter((word) => word.charCodeAt(0) === code));

/** An ASCII letter, a digit or an underscore. */
export function isWordPart(code: number): boolean {
  return code < 128 && WORD_PARTS[code] === 1;
}

/** Whether a word is surely a name: no keyword, no part of a number such as `1.e5`, and no prefix of a string. */
export function isName(text: string, start: number, end: number, mayLead: boolean): boolean {
  if (isReserved(text, start, end, mayLead) || isDigit(text, start)) return false;
  if (start > 1 && text[start - 1] === "." && isDigit(text, start - 2)) return false;
  return end === text.length || (text[end] !== '"' && text[end] !== "'");
}

function isDigit(text: string, at: number): boolean {
  return text.charCodeAt(at) >= 48 && text.charCodeAt(at) <= 57;
}

function isReserved(text: string, start: number, end: number, mayLead: boolean): boolean {
  for (const word of entry(BY_INITIAL, text.charCodeAt(start))) {
    if (word.length === end - start && text.startsWith(word, start)) return mayLead || !LEADING.includes(word);
  }
  return false;
}
