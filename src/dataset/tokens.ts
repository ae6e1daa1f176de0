import { applyEdits } from "../program/edits";
import type { Edit } from "../program/types";

const COMMENT_OR_STRING = /^(#|\/\/|\/\*|=begin|[a-z]{0,2}["'])/i;

/**
 * Finds each token in the code, and makes in it the edits that fall there. The tokens of comments and docstrings that
 * only the original has are dropped. Undefined if the list does not fit the code.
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
    while (code.charCodeAt(at) <= 0x20 || (code[at] === "\\" && code.charCodeAt(at + 1) <= 0x20)) at++;
    if (!code.startsWith(text, at)) {
      if (COMMENT_OR_STRING.test(text) && original.includes(text)) continue;
      return undefined;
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
  return code.slice(at).trim() === "" ? followed : undefined;
}
