import { applyEdits } from "../program/edits";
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
  let [at, next] = [0, 0];
  for (const token of tokens) {
    const text = token.trimStart();
    while (code.charCodeAt(at) <= 0x20) at++;
    if (!code.startsWith(text, at)) {
      const later = COMMENT.test(text) ? -1 : code.indexOf(text, at);
      if (later < 0 && (COMMENT.test(text) || STRING.test(text)) && original.includes(text)) continue;
      if (later < 0 || (edits[next]?.start ?? later) < later) return undefined;
      at = later;
    }
    const first = next;
    at += text.length;
    while ((edits[next]?.start ?? at) < at) next++;
    if (first === next) {
      followed.push(token);
      continue;
    }
    const origin = at - token.length;
    const own = edits
      .slice(first, next)
      .map((edit) => ({ ...edit, start: edit.start - origin, end: edit.end - origin }));
    // A name that the list splits in two, or a shorthand that became several tokens.
    if (own.some(({ end, text }) => end > token.length || /\s/.test(text))) return undefined;
    followed.push(applyEdits(token, own));
  }
  return next === edits.length ? followed : undefined;
}
