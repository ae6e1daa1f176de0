import { entry } from "../../../collections";
import type { Reason } from "../../../program/reasons";
import type { Hint } from "./hints";
import type { Token } from "./tokens";

/**
 * What becomes of the names in tokens that the grammar does not get to see: they follow what they mean, are words of an
 * attribute, were stated by an earlier reading, or stay for a reason.
 */
export type Treatment = "follow" | "word" | "stated" | Extract<Reason, "macro" | "unparsed">;

/** Shows the grammar `text` in place of the tokens from `from` up to `to`. A name that it needs is `_`. */
export interface Change {
  readonly from: number;
  readonly to: number;
  readonly text: string;
  readonly treatment: Treatment;
}

export type Changer = (from: number, to: number, text?: string, treatment?: Treatment) => void;

/** Tokens that fit no rule. */
export class Mismatch {
  constructor(
    readonly token: Token,
    readonly message: string,
  ) {}
}

/** Expanded tokens on their way to the grammar, with the changes that it needs to accept them. */
export class TokenStream {
  private readonly partners: number[];
  /** By `from`. A repair goes before a simplification. */
  readonly simplifications: (Change | undefined)[];
  readonly repairs: (Change | undefined)[];
  readonly hints: (Hint | undefined)[];
  /** Pairs of tokens that a repair took for one name, by their spelling alone. */
  readonly namesakes: [Token, Token][] = [];

  /** Throws a `Mismatch` when the brackets do not pair up. */
  constructor(
    readonly tokens: readonly Token[],
    readonly cpp: boolean,
    /** A header is included whose contents are not known. */
    readonly unseenHeaders: boolean,
  ) {
    this.partners = pairBrackets(tokens);
    this.simplifications = new Array(tokens.length);
    this.repairs = new Array(tokens.length);
    this.hints = new Array(tokens.length);
  }

  /** The type of a token; before the first, that of the end of a statement. */
  type(index: number): string {
    return index < 0 ? ";" : (this.tokens[index]?.type ?? "end");
  }

  text(index: number): string {
    return this.tokens[index]?.text ?? "";
  }

  /** The index after a token or, for an opening bracket, after its partner. */
  after(index: number): number {
    return Math.max(this.partners[index] ?? 0, index) + 1;
  }

  /** The index of a token or, for a closing bracket, of its partner. */
  opener(index: number): number {
    return Math.min(this.partners[index] ?? index, index);
  }

  /** The index after a name and any arguments. */
  afterCall(index: number): number {
    return this.type(index + 1) === "(" ? this.after(index + 1) : index + 1;
  }

  /** The first token from `index` on, outside brackets, whose type matches; or the bracket that closes them. */
  seek(index: number, types: RegExp): number {
    while (!types.test(this.type(index)) && !/^([)\]}]|end)$/.test(this.type(index))) index = this.after(index);
    return index;
  }
}

function closerOf(opener: string): string {
  return opener === "(" ? ")" : opener === "[" ? "]" : "}";
}

function pairBrackets(tokens: readonly Token[]): number[] {
  const partners: number[] = new Array(tokens.length);
  const open: number[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const token = entry(tokens, index);
    const { type } = token;
    partners[index] = index;
    if (type === "(" || type === "[" || type === "{") {
      open.push(index);
    } else if (type === ")" || type === "]" || type === "}") {
      const opener = open.pop();
      if (opener === undefined) throw new Mismatch(token, `"${type}" closes nothing`);
      const expected = closerOf(entry(tokens, opener).type);
      if (expected !== type) throw new Mismatch(token, `expected "${expected}" before "${type}"`);
      partners[opener] = index;
      partners[index] = opener;
    }
  }
  const unclosed = tokens[open.at(-1) ?? tokens.length];
  if (unclosed) throw new Mismatch(unclosed, `"${unclosed.type}" is not closed`);
  return partners;
}
