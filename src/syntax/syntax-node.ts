import { entry, firstPassing } from "../collections";
import { NO_TOKEN, type TokenLog } from "./token-log";
import type { Unit } from "./unit";

/** The text that was parsed, which is the unit's own unless it is a fragment that had to be wrapped. */
export interface ParsedText {
  readonly unit: Unit;
  readonly text: string;
  /** What to add to an index in `text` to get a node's offset. */
  readonly shift: number;
}

/** What the nodes of one tree share. */
export interface TreeSource extends ParsedText {
  readonly tokens: TokenLog;
}

export const NO_NODES: readonly SyntaxNode[] = [];

/** A node of a tree-sitter tree as a plain JavaScript object: reading it costs no call into WASM. */
export class SyntaxNode {
  /** The named children, without comments. */
  children = NO_NODES;
  /** The children that are objects so far, comments among them, and the last of those still in the token log. */
  made = NO_NODES;
  lastToken = NO_TOKEN;

  constructor(
    readonly type: string,
    /** False for keywords and punctuation, whose type is their text. */
    readonly named: boolean,
    /** The field that it fills in its parent. */
    readonly field: string | undefined,
    public start: number,
    public end: number,
    readonly parent: SyntaxNode | undefined,
    /** It is, or has below it, an `ERROR` node or a token that the parser had to make up. */
    readonly hasError: boolean,
    readonly source: TreeSource,
  ) {}

  /** Every child, with keywords, punctuation and comments. Slower than `children`, `get` and `find` the first time. */
  get all(): readonly SyntaxNode[] {
    if (this.lastToken !== NO_TOKEN) this.makeTokens();
    return this.made;
  }

  get text(): string {
    const { text, shift } = this.source;
    return text.slice(this.start - shift, this.end - shift);
  }

  /** A token that the parser made up to get past an error. */
  get missing(): boolean {
    return this.hasError && this.start === this.end;
  }

  get isComment(): boolean {
    return this.named && isCommentType(this.type);
  }

  /** The first child that fills a field. */
  get(field: string): SyntaxNode | undefined {
    for (const child of this.made) if (child.field === field) return child;
    return undefined;
  }

  getAll(field: string): SyntaxNode[] {
    return this.made.filter((child) => child.field === field);
  }

  /** The first child of a type, named or not. */
  find(type: string): SyntaxNode | undefined {
    for (const child of this.hasToken(type) ? this.all : this.made) if (child.type === type) return child;
    return undefined;
  }

  /** `find` for those who need no node. */
  has(type: string): boolean {
    return this.hasToken(type) || this.made.some((child) => child.type === type);
  }

  /** The index in `all` of the first child that ends after an offset. */
  indexAt(offset: number): number {
    return firstPassing(this.all, ({ end }) => end > offset);
  }

  /** The same syntax at another place in the text. It must have no comments. */
  copy(parent: SyntaxNode, move: (offset: number) => number): SyntaxNode {
    const { type, named, field, made, source } = this;
    const copy = new SyntaxNode(type, named, field, move(this.start), this.end, parent, this.hasError, source);
    if (made.length > 0) {
      const copies = new Array<SyntaxNode>(made.length);
      for (let index = 0; index < made.length; index++) copies[index] = (made[index] as SyntaxNode).copy(copy, move);
      copy.made = copies;
      copy.children = this.children === made ? copies : copies.filter((child) => child.named);
    }
    copy.lastToken = source.tokens.copy(this.lastToken, move);
    copy.end = move(this.end);
    return copy;
  }

  /** The tree as an S-expression, for looking at what a grammar makes of a text. */
  toString(): string {
    const inside = this.children.length > 0 ? this.children.join(" ") : JSON.stringify(this.text);
    return `${this.field ? `${this.field}: ` : ""}(${this.type} ${inside})`;
  }

  private hasToken(type: string): boolean {
    const { tokens } = this.source;
    let token = this.lastToken;
    while (token !== NO_TOKEN && tokens.type(token) !== type) token = tokens.previous(token);
    return token !== NO_TOKEN;
  }

  private makeTokens(): void {
    const { made, source } = this;
    const { tokens } = source;
    const all: SyntaxNode[] = [];
    let left = made.length;
    for (let token = this.lastToken; token !== NO_TOKEN; token = tokens.previous(token)) {
      const start = tokens.start(token);
      while (left > 0 && entry(made, left - 1).start > start) all.push(entry(made, --left));
      all.push(new SyntaxNode(tokens.type(token), false, undefined, start, tokens.end(token), this, false, source));
    }
    while (left > 0) all.push(entry(made, --left));
    this.made = all.reverse();
    this.lastToken = NO_TOKEN;
  }
}

export function isCommentType(type: string): boolean {
  return type === "comment" || type === "line_comment" || type === "block_comment";
}

/** A node and all the named nodes below it, in text order. */
export function descendants(root: SyntaxNode): SyntaxNode[] {
  const found: SyntaxNode[] = [];
  const visit = (node: SyntaxNode) => {
    found.push(node);
    for (const child of node.children) visit(child);
  };
  visit(root);
  return found;
}
