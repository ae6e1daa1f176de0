// Drafts the text that the grammar is shown.
// The grammar runs out of room after about 200 heredocs, and reads past a closing label that an operator follows.
// So it is shown ordinary strings, whose two quotes stand for the opening line and the closing label.
import { abridgeCode, emptyComment } from "../../syntax/abridge";
import { Draft, type Drafted } from "../../syntax/draft";
import { Words } from "../../syntax/words";
import { KEYWORDS, RESERVED_TYPES, SOFT_KEYWORDS } from "./naming";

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

const SPELLED_OUT = new Words(
  [...KEYWORDS, ...RESERVED_TYPES, ...SOFT_KEYWORDS, "php", "ticks", "encoding", "strict_types"],
  { anyCase: true },
);

/** The text with a string in the place of each heredoc and nowdoc. */
export function withoutHeredocs(text: string): Drafted {
  return new Scanner(text, false).scan();
}

/** The same, made short. */
export function abridgePhp(text: string): Drafted {
  return new Scanner(text, true).scan();
}

/** Follows as much of PHP's lexer as it takes to tell where code is. */
class Scanner {
  private readonly draft: Draft;
  private at = 0;

  constructor(
    private readonly text: string,
    private readonly abridges: boolean,
  ) {
    this.draft = new Draft(text);
  }

  scan(): Drafted {
    this.code(false);
    return this.draft.finish();
  }

  /** Reads to the end of the text or, in a string, to the brace that ends the interpolation. */
  private code(inString: boolean): void {
    let depth = 0;
    for (let match = this.nextInCode(); match; match = this.nextInCode()) {
      const { 0: token, 1: quote, 2: label, index } = match;
      if (label) this.heredoc(index, label, quote === "'");
      else if (token === "<<<") this.draft.replace(index, this.at, NO_TOKEN);
      else if (token === '"' || token === "`") this.string(token);
      else if (token === "{") depth++;
      else if (token === "}" && depth-- === 0 && inString) return;
    }
  }

  private nextInCode(): RegExpExecArray | null {
    const { draft, text, at: start } = this;
    const match = this.next(IN_CODE);
    if (!this.abridges) return match;
    const end = match ? match.index : text.length;
    abridgeCode(draft, start, end, SPELLED_OUT);
    if (end > 0 && (text[end] === "/" || text[end] === "#")) emptyComment(draft, end, this.at);
    return match;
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
