// The grammar runs out of room after about 200 heredocs, and reads past a closing label that an operator follows.
// So it is shown ordinary strings, whose two quotes stand for the opening line and the closing label.
import { Draft } from "../../syntax/draft";
import type { Wrapper } from "../../syntax/parse-tree";

const IN_CODE = new RegExp(
  [
    // The markup between tags, comments and plain strings are matched only to be passed over.
    /(?:^|\?>)[\s\S]*?(?:<\?|$)|'[^'\\]*(?:\\[\s\S][^'\\]*)*'?/,
    /\/\*[\s\S]*?(?:\*\/|$)|(?:\/\/|#(?!\[))[^\r\n]*?(?=[\r\n]|\?>|$)/,
    /<<<(?:[ \t]*(["']?)([A-Za-z_\u0080-\uffff][\w\u0080-\uffff]*)\1(?:\r\n?|\n)[ \t]*)?|["`{}]/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);
const IN_STRING = /\\[\s\S]|["`]|\{(?=\$)|\$\{/g;
const IN_HEREDOC = /\\[^\r\n"]|["\\]|\{(?=\$)|\$\{|(?:\r\n?|\n)[ \t]*/g;
const IN_NOWDOC = /['\\]|(?:\r\n?|\n)[ \t]*/g;
const IN_LABEL = /[\w\u0080-\uffff]/;
/** Stands for a `<<<` that opens nothing, some of which the grammar would accept. */
const NO_TOKEN = "\x01";

/** The same disguise, with a string in the place of each heredoc and nowdoc. */
export function withoutHeredocs(wrapper: Wrapper): Wrapper {
  const { before = "", text = "", after = "" } = wrapper;
  if (!text.includes("<<<")) return wrapper;
  const scanner = new Scanner(before + text + after);
  scanner.code(false);
  const { text: drafted = "", origins } = scanner.draft.finish();
  const inside = drafted.slice(before.length, drafted.length - after.length);
  // The next draft would overwrite the origins.
  return { ...wrapper, text: inside, origins: origins?.slice(0, drafted.length + 1) };
}

/** Follows as much of PHP's lexer as it takes to tell where code is. */
class Scanner {
  readonly draft: Draft;
  private at = 0;

  constructor(private readonly text: string) {
    this.draft = new Draft(text);
  }

  /** Reads to the end of the text or, in a string, to the brace that ends the interpolation. */
  code(inString: boolean): void {
    let depth = 0;
    for (let match = this.next(IN_CODE); match; match = this.next(IN_CODE)) {
      const { 0: token, 1: quote, 2: label, index } = match;
      if (label) this.heredoc(index, label, quote === "'");
      else if (token === "<<<") this.draft.replace(index, this.at, NO_TOKEN);
      else if (token === '"' || token === "`") this.string(token);
      else if (token === "{") depth++;
      else if (token === "}" && depth-- === 0 && inString) return;
    }
  }

  private string(quote: string): void {
    for (let match = this.next(IN_STRING); match && match[0] !== quote; match = this.next(IN_STRING)) {
      if (opensCode(match[0])) this.code(true);
    }
  }

  private heredoc(start: number, label: string, isNowdoc: boolean): void {
    const { draft, text } = this;
    const [quote, pattern] = isNowdoc ? ["'", IN_NOWDOC] : ['"', IN_HEREDOC];
    const isAtLabel = () => text.startsWith(label, this.at) && !IN_LABEL.test(text.charAt(this.at + label.length));
    draft.replace(start, this.at, quote);
    let end = isAtLabel() ? this.at : undefined;
    while (end === undefined) {
      const match = this.next(pattern);
      if (!match) return;
      const { 0: token, index } = match;
      if (token === quote || token === "\\") draft.replace(index, this.at, " ");
      else if (opensCode(token)) this.code(true);
      else if (/^[\r\n]/.test(token) && isAtLabel()) end = index;
    }
    this.at += label.length;
    draft.replace(end, this.at, quote);
  }

  private next(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    this.at = match ? pattern.lastIndex : this.text.length;
    return match;
  }
}

function opensCode(token: string): boolean {
  return token === "{" || token === "${";
}
