/* Splits tokens into statements and blocks by their brackets alone. */
import { entry, wordSet } from "../../../collections";
import type { Draft } from "./draft";

export type Context = "file" | "class" | "function";

/** The tokens from `from` up to `to`, and what they stand in. */
export interface Piece {
  readonly from: number;
  readonly to: number;
  readonly context: Context;
}

/** What a pair of braces encloses. */
export type Block = Piece;

const STARTS_PARAMETER = wordSet("name builtin qualifier struct enum");

export function statementsIn(draft: Draft, start: number, end: number, context: Context): Piece[] {
  const pieces: Piece[] = [];
  let from = start;
  let openLoops = 0;
  for (let at = start; at < end; at = draft.after(at)) {
    const type = draft.type(at);
    const to = draft.after(at);
    const following = draft.type(to);
    if (type === "do") openLoops++;
    if (type === "(" && context === "file" && !draft.cpp) at = (oldStyleBody(draft, at - 1) ?? at + 1) - 1;
    const endsLabel = type === ":" && context === "class" && draft.type(from) === "access";
    if (type !== ";" && !endsLabel && !(type === "{" && endsStatement(draft, from, at, context))) continue;
    if (following === "else" || following === "catch" || (following === "while" && openLoops-- > 0)) continue;
    pieces.push({ from, to, context });
    from = to;
    openLoops = 0;
  }
  if (from < end) pieces.push({ from, to: end, context });
  return pieces;
}

/** The brace that opens the body, if a K&R definition has its name at this index. */
export function oldStyleBody(draft: Draft, name: number): number | undefined {
  if (!startsOldStyle(draft, name)) return undefined;
  let body = draft.after(name + 1);
  while (!/^([{=)\]}]|end)$/.test(draft.type(body)) && !startsOldStyle(draft, body)) body = draft.after(body);
  return draft.type(body) === "{" && draft.type(body - 1) === ";" ? body : undefined;
}

/** A name, a list of names in brackets, and the start of a declaration. */
function startsOldStyle(draft: Draft, at: number): boolean {
  if (draft.type(at) !== "name" || draft.type(at + 1) !== "(") return false;
  let last = at + 2;
  while (draft.type(last) === "name" && draft.type(last + 1) === ",") last += 2;
  return draft.type(last) === "name" && draft.type(last + 1) === ")" && STARTS_PARAMETER.has(draft.type(last + 2));
}

function endsStatement(draft: Draft, from: number, brace: number, context: Context): boolean {
  const kind = contextOf(draft, from, brace, context);
  if (kind === undefined || kind === "class") return false;
  return !/^[;,).]$/.test(draft.type(draft.after(brace))) && !isLambda(draft, from, brace, context);
}

function isLambda(draft: Draft, from: number, brace: number, context: Context): boolean {
  return (
    context === "function" && draft.seek(from, /^(=|return|\{)$/) < brace && draft.type(draft.after(brace)) === "("
  );
}

/** What the braces at `brace` enclose; undefined for values and enumerators. */
function contextOf(draft: Draft, from: number, brace: number, context: Context): Context | undefined {
  const previous = draft.type(brace - 1);
  if (brace === from || /^([;}:]|else|do|try)$/.test(previous)) return "function";
  if (previous === "=" || previous === "requires" || draft.type(draft.opener(brace - 1) - 1) === "requires")
    return undefined;
  if (previous === "string" && draft.type(brace - 2) === "extern") return "file";
  const head: string[] = [];
  for (let at = from; at < brace; at = draft.after(at)) {
    const type = draft.type(at);
    const isTemplateParameter =
      type === "struct" && /^([,>=]|\.\.\.)$/.test(draft.type(draft.type(at + 1) === "name" ? at + 2 : at + 1));
    if (!isTemplateParameter) head.push(type);
    if (type === "attribute") at++;
  }
  if (head.includes("namespace")) return "file";
  const parameters = head.indexOf("(");
  const keyword = head.findIndex((type) => type === "struct" || type === "enum");
  const followsParameters = parameters >= 0 && /^(\)|qualifier|noexcept)$/.test(previous);
  if (keyword >= 0 && !followsParameters) return head[keyword] === "struct" ? "class" : undefined;

  const initializesMember = parameters >= 0 && head.includes(":", parameters) && /^(name|>)$/.test(previous);
  if (initializesMember && context !== "function") return undefined;
  const holdsStatements = draft.type(draft.seek(brace + 1, /^(;|if|for|while|switch)$/)) !== "}";
  const isValue = parameters < 0 || (context === "function" && draft.type(draft.after(brace)) === ";");
  return holdsStatements || !isValue ? "function" : undefined;
}

/** The blocks of a statement, lambdas among its arguments included. */
export function blocksIn(draft: Draft, { from, to, context }: Piece): Block[] {
  const blocks: Block[] = [];
  let depth = 0;
  for (let at = from; at < to; at++) {
    const type = draft.type(at);
    if (type === "(") depth++;
    if (type === ")") depth--;
    if (type !== "{") continue;
    const end = draft.after(at) - 1;
    const isBody = depth > 0 && draft.type(end - 1) === ";" && draft.type(at - 2) !== "struct";
    const inside = depth > 0 ? (isBody ? "function" : undefined) : contextOf(draft, from, at, context);
    if (inside) blocks.push({ from: at + 1, to: end, context: inside });
    at = end;
  }
  return blocks;
}

/** The statements outside functions and classes, those in namespaces one by one. */
export function* outerStatements(draft: Draft, from = 0, to = draft.tokens.length): Generator<Piece> {
  for (const piece of statementsIn(draft, from, to, "file")) {
    const [block] = draft.type(piece.from) === "namespace" ? blocksIn(draft, piece) : [];
    if (block) yield* outerStatements(draft, block.from, block.to);
    else yield piece;
  }
}

/** The indexes of a statement's tokens, without those in its blocks. */
export function indexesOutside(blocks: readonly Block[], { from, to }: Piece): number[] {
  const indexes: number[] = [];
  for (let at = from, next = 0; at < to; at++) {
    if (blocks[next]?.from === at) at = entry(blocks, next++).to;
    indexes.push(at);
  }
  return indexes;
}
