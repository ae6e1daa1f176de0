/*
 * A long text is parsed and walked a few declarations at a time. An error then costs a second parse of its chunk only,
 * and no tree lives long enough to burden the garbage collector.
 */
import { wordSet } from "../../../collections";
import type { TokenStream } from "./stream";

export interface Chunk {
  readonly from: number;
  readonly to: number;
  /** Set when it is one long namespace: the index of the brace that opens its body. */
  readonly brace?: number;
}

/** A text or namespace of more tokens is long. */
const LONG = 400;
const LEAST_TOKENS = 50;
const STARTS_DECLARATION = wordSet("name builtin qualifier static extern typedef struct enum template namespace using");

/** The chunks at the start and end of the range are never namespaces, and may be empty. */
export function chunksIn(stream: TokenStream, start: number, end: number): Chunk[] {
  const chunks: Chunk[] = [];
  let from = start;
  for (let at = start; at < end && end - start > LONG; ) {
    const brace = stream.type(at) === "namespace" ? bodyOfLongNamespace(stream, at) : undefined;
    const to = stream.repairs[at]?.to ?? stream.after(brace ?? at);
    if (brace !== undefined) {
      chunks.push({ from, to: at }, { from: at, to, brace });
      from = to;
    } else if (to - from > LEAST_TOKENS && surelyEndsDeclaration(stream, at)) {
      chunks.push({ from, to });
      from = to;
    }
    at = to;
  }
  chunks.push({ from, to: end });
  return chunks;
}

function bodyOfLongNamespace(stream: TokenStream, at: number): number | undefined {
  const followsMacro = stream.simplifications[at - 1]?.treatment === "macro";
  if ((!/^[;{}]$/.test(stream.type(at - 1)) && !followsMacro) || stream.repairs[at]) return undefined;
  let brace = stream.type(at + 1) === "name" ? at + 2 : at + 1;
  while (stream.type(brace) === "::" && stream.type(brace + 1) === "name") brace += 2;
  return stream.type(brace) === "{" && stream.after(brace) - brace > LONG ? brace : undefined;
}

function surelyEndsDeclaration(stream: TokenStream, at: number): boolean {
  // In C, it may end a parameter of a K&R definition. None of those starts like this.
  if (stream.type(at) === ";") return stream.cpp || /^(static|extern|typedef)$/.test(stream.type(at + 1));
  if (stream.type(at) !== "{" || !/^(\)|qualifier)$/.test(stream.type(at - 1))) return false;
  const before = stream.opener(at - 1) - 1;
  const isBody = !/^(attribute|requires|typeof|=)$/.test(stream.type(before)) && stream.type(before - 1) !== "struct";
  const next = stream.after(at);
  return isBody && STARTS_DECLARATION.has(stream.type(next)) && !/^[;,=[]$/.test(stream.type(next + 1));
}
