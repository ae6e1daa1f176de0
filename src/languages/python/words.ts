import { isDigit, Words } from "../../syntax/words";
import { KEYWORDS } from "./naming";

/** The words that the grammar tells from names. */
const ANYWHERE = [...KEYWORDS, "_", "__future__"];
const WITHIN_STATEMENT = new Words(ANYWHERE);
/** The grammar misreads some of these elsewhere, as in `type match[T] = …`. */
const LEADING = new Words([...ANYWHERE, "print", "exec", "match", "case", "type"]);

/** Whether a word is surely a name: no keyword, no part of a number such as `1.e5`, and no prefix of a string. */
export function isName(text: string, start: number, end: number, mayLead: boolean): boolean {
  if ((mayLead ? LEADING : WITHIN_STATEMENT).has(text, start, end) || isDigit(text.charCodeAt(start))) return false;
  if (start > 1 && text[start - 1] === "." && isDigit(text.charCodeAt(start - 2))) return false;
  return end === text.length || (text[end] !== '"' && text[end] !== "'");
}
