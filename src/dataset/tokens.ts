import { entry } from "../collections";
import type { Edit } from "../program/types";

const COMMENT = /^(#(?!\{)|\/\/|\/\*|=begin)/;
const STRING = /^[a-z]{0,2}["']/i;

/**
 * Finds each token in the code, and makes in it the edits that fall there. The tokens of comments and docstrings that
 * only the original has are dropped. The list may leave out text, as CodeSearchNet's do inside strings, but
 * no name that changes: if it does, or does not fit the code at all, the result is undefined.
 */
export function followTokens(
  tokens: readonly string[],
  original: string,
  code: string,
  edits: readonly Edit[],
): string[] | undefined {
  const followed: string[] = [];
  let at = 0;
  let next = 0;
  const editStarts = [...edits.map(({ start }) => start), code.length];
  for (const token of tokens) {
    const text = token.trimStart();
    while (at < code.length && code.charCodeAt(at) <= 0x20) at++;
    if (!code.startsWith(text, at)) {
      const later = COMMENT.test(text) ? -1 : code.indexOf(text, at);
      if (later < 0 && (COMMENT.test(text) || STRING.test(text)) && original.includes(text)) continue;
      if (later < 0 || entry(editStarts, next) < later) return undefined;
      at = later;
    }
    const first = next;
    at += text.length;
    while (entry(editStarts, next) < at) next++;
    if (first === next) {
      followed.push(token);
      continue;
    }
    let [renamed, copied] = ["", 0];
    for (let index = first, origin = at - token.length; index < next; index++) {
      const edit = entry(edits, index);
      // A name that the list splits in two, or a shorthand that became several tokens.
      if (edit.end > at || /\s/.test(edit.text)) return undefined;
      renamed += token.slice(copied, edit.start - origin) + edit.text;
      copied = edit.end - origin;
    }
    followed.push(renamed + token.slice(copied));
  }
  return next === edits.length ? followed : undefined;
}
