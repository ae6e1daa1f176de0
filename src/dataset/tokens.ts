const COMMENT = /^(#|\/\/|\/\*|=begin|[a-z]{0,2}["'])/i;

/**
 * Finds each token in the code, and gives what `renamed` makes of that stretch. The tokens of comments and docstrings
 * that only the original has are dropped. Undefined if the list does not fit the code.
 */
export function followTokens(
  tokens: readonly string[],
  original: string,
  code: string,
  renamed: (start: number, end: number) => string,
): string[] | undefined {
  const followed: string[] = [];
  let at = 0;
  for (const token of tokens) {
    const text = token.trimStart();
    if (text === "") {
      followed.push(token);
      continue;
    }
    while (code.charCodeAt(at) <= 0x20 || (code[at] === "\\" && code.charCodeAt(at + 1) <= 0x20)) at++;
    if (code.startsWith(text, at)) {
      followed.push(token.slice(0, -text.length) + renamed(at, at + text.length));
      at += text.length;
    } else if (!COMMENT.test(text) || !original.includes(text)) {
      return undefined;
    }
  }
  return followed;
}
