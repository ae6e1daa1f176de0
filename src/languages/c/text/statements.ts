/* Splits tokens into statements and blocks by their brackets alone. */
import { entry, wordSet } from "../../../collections";
import type { TokenStream } from "./stream";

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

export function statementsIn(stream: TokenStream, start: number, end: number, context: Context): Piece[] {
  const pieces: Piece[] = [];
  let from = start;
  let openLoops = 0;
  for (let at = start; at < end; at = stream.after(at)) {
    const type = stream.type(at);
    const to = stream.after(at);
    const following = stream.type(to);
    if (type === "do") openLoops++;
    if (type === "(" && context === "file" && !stream.cpp) at = (oldStyleBody(stream, at - 1) ?? at + 1) - 1;
    const endsLabel = type === ":" && context === "class" && stream.type(from) === "access";
    if (type !== ";" && !endsLabel && !(type === "{" && endsStatement(stream, from, at, context))) continue;
    if (following === "else" || following === "catch" || (following === "while" && openLoops-- > 0)) continue;
    pieces.push({ from, to, context });
    from = to;
    openLoops = 0;
  }
  if (from < end) pieces.push({ from, to: end, context });
  return pieces;
}

/** The brace that opens the body, if a K&R definition has its name at this index. */
export function oldStyleBody(stream: TokenStream, name: number): number | undefined {
  if (!startsOldStyle(stream, name)) return undefined;
  let body = stream.after(name + 1);
  while (!/^([{=)\]}]|end)$/.test(stream.type(body)) && !startsOldStyle(stream, body)) body = stream.after(body);
  return stream.type(body) === "{" && stream.type(body - 1) === ";" ? body : undefined;
}

/** A name, a list of names in brackets, and the start of a declaration. */
function startsOldStyle(stream: TokenStream, at: number): boolean {
  if (stream.type(at) !== "name" || stream.type(at + 1) !== "(") return false;
  let last = at + 2;
  while (stream.type(last) === "name" && stream.type(last + 1) === ",") last += 2;
  return stream.type(last) === "name" && stream.type(last + 1) === ")" && STARTS_PARAMETER.has(stream.type(last + 2));
}

function endsStatement(stream: TokenStream, from: number, brace: number, context: Context): boolean {
  const kind = contextOf(stream, from, brace, context);
  if (kind === undefined || kind === "class") return false;
  return !/^[;,).]$/.test(stream.type(stream.after(brace))) && !isLambda(stream, from, brace, context);
}

function isLambda(stream: TokenStream, from: number, brace: number, context: Context): boolean {
  return (
    context === "function" && stream.seek(from, /^(=|return|\{)$/) < brace && stream.type(stream.after(brace)) === "("
  );
}

/** What the braces at `brace` enclose; undefined for values and enumerators. */
function contextOf(stream: TokenStream, from: number, brace: number, context: Context): Context | undefined {
  const previous = stream.type(brace - 1);
  if (brace === from || /^([;}:]|else|do|try)$/.test(previous)) return "function";
  if (previous === "=" || previous === "requires" || stream.type(stream.opener(brace - 1) - 1) === "requires")
    return undefined;
  if (previous === "string" && stream.type(brace - 2) === "extern") return "file";
  const head: string[] = [];
  for (let at = from; at < brace; at = stream.after(at)) {
    const type = stream.type(at);
    const isTemplateParameter =
      type === "struct" && /^([,>=]|\.\.\.)$/.test(stream.type(stream.type(at + 1) === "name" ? at + 2 : at + 1));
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
  const holdsStatements = stream.type(stream.seek(brace + 1, /^(;|if|for|while|switch)$/)) !== "}";
  const isValue = parameters < 0 || (context === "function" && stream.type(stream.after(brace)) === ";");
  return holdsStatements || !isValue ? "function" : undefined;
}

/** The blocks of a statement, lambdas among its arguments included. */
export function blocksIn(stream: TokenStream, { from, to, context }: Piece): Block[] {
  const blocks: Block[] = [];
  let depth = 0;
  for (let at = from; at < to; at++) {
    const type = stream.type(at);
    if (type === "(") depth++;
    if (type === ")") depth--;
    if (type !== "{") continue;
    const end = stream.after(at) - 1;
    const isBody = depth > 0 && stream.type(end - 1) === ";" && stream.type(at - 2) !== "struct";
    const inside = depth > 0 ? (isBody ? "function" : undefined) : contextOf(stream, from, at, context);
    if (inside) blocks.push({ from: at + 1, to: end, context: inside });
    at = end;
  }
  return blocks;
}

/** The statements outside functions and classes, those in namespaces one by one. */
export function* outerStatements(stream: TokenStream, from = 0, to = stream.tokens.length): Generator<Piece> {
  for (const piece of statementsIn(stream, from, to, "file")) {
    const [block] = stream.type(piece.from) === "namespace" ? blocksIn(stream, piece) : [];
    if (block) yield* outerStatements(stream, block.from, block.to);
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
