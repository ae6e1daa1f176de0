import { entry } from "../../../collections";
import type { Reason } from "../../../program/reasons";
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

export interface Printed {
  readonly text: string;
  /** For each offset in the text, one more than the index of the token that starts there. */
  readonly indexes: readonly (number | undefined)[];
  /** The index of its first token. */
  readonly from: number;
  /** For each token from that one on, where it or what replaces it starts. */
  readonly offsets: readonly number[];
  readonly changes: readonly Change[];
}

export const NOTHING_PRINTED: Printed = { text: "", from: 0, indexes: [], offsets: [], changes: [] };

/** Tokens that fit no rule. */
export class Mismatch {
  constructor(
    readonly token: Token,
    readonly message: string,
  ) {}
}

const PARTNERS: Record<string, string> = { "(": ")", "[": "]", "{": "}" };

/** Expanded tokens on their way to the grammar, with the changes that it needs to accept them. */
export class Draft {
  private readonly partners: number[];
  /** By `from`. A repair goes before a simplification. */
  readonly simplifications = new Map<number, Change>();
  readonly repairs = new Map<number, Change>();

  /** Throws a `Mismatch` when the brackets do not pair up. */
  constructor(
    readonly tokens: readonly Token[],
    readonly cpp: boolean,
  ) {
    this.partners = pairBrackets(tokens);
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

  /** `name` is shown for each name. */
  print(from: number, to: number, name = "_"): Printed {
    const { tokens, repairs, simplifications } = this;
    const offsets: number[] = new Array(to - from + 1);
    const changes: Change[] = [];
    let text = "";
    let previous: Token | undefined;
    for (let index = from; index < to; ) {
      const start = index;
      for (let layer = repairs.size > 0 ? 0 : 1; layer < 2 && index === start; layer++) {
        const change = (layer === 0 ? repairs : simplifications).get(index);
        if (!change) continue;
        offsets.fill(text.length + 1, index - from, change.to - from);
        text += ` ${change.text} `;
        previous = undefined;
        changes.push(change);
        index = change.to;
      }
      if (index > start) continue;
      const token = entry(tokens, index);
      if (previous && needsSpace(previous, token)) text += " ";
      offsets[index++ - from] = text.length;
      text += token.shown === "_" ? name : token.shown;
      previous = token;
    }
    offsets[to - from] = text.length;
    return { text, from, indexes: indexesOf(offsets, from, changes), offsets, changes };
  }
}

function indexesOf(offsets: readonly number[], from: number, changes: readonly Change[]): number[] {
  const count = offsets.length - 1;
  const indexes: number[] = new Array(entry(offsets, count) + 1);
  for (let at = 0; at < count; at++) indexes[offsets[at] as number] = from + at + 1;
  for (const change of changes) if (change.to > change.from) indexes[offsets[change.from - from] as number] = 0;
  return indexes;
}

function needsSpace(previous: Token, token: Token): boolean {
  if (standsAlone(previous.type) || standsAlone(token.type)) return false;
  const isWord = isWordLike(token.shown);
  // A point after a digit, or before one, would be part of the number.
  if (isWord !== isWordLike(previous.shown))
    return isWord ? previous.shown.endsWith(".") : token.shown.startsWith(".") && previous.shown === "0";
  return (
    isWord ||
    previous.end !== token.start ||
    previous.end < 0 ||
    previous.shown !== previous.text ||
    token.shown !== token.text
  );
}

/** It cannot run together with its neighbour. */
function standsAlone(type: string): boolean {
  return type === "(" || type === ")" || type === ";" || type === "," || type === "{" || type === "}";
}

function isWordLike(shown: string): boolean {
  const code = shown.charCodeAt(0);
  return (code >= 95 && code <= 122) || code === 48 || code === 34;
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
      const expected = PARTNERS[entry(tokens, opener).type];
      if (expected !== type) throw new Mismatch(token, `expected "${expected}" before "${type}"`);
      partners[opener] = index;
      partners[index] = opener;
    }
  }
  const unclosed = tokens[open.at(-1) ?? tokens.length];
  if (unclosed) throw new Mismatch(unclosed, `"${unclosed.type}" is not closed`);
  return partners;
}
