/*
 * A long text is parsed and walked a few declarations at a time. An error then costs a second parse of its chunk only,
 * and no tree lives long enough to burden the garbage collector.
 */
import { wordSet } from "../../../collections";
import type { Draft } from "./draft";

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
export function chunksIn(draft: Draft, start: number, end: number): Chunk[] {
  const chunks: Chunk[] = [];
  let from = start;
  for (let at = start; at < end && end - start > LONG; ) {
    const brace = draft.type(at) === "namespace" ? bodyOfLongNamespace(draft, at) : undefined;
    const to = draft.repairs[at]?.to ?? draft.after(brace ?? at);
    if (brace !== undefined) {
      chunks.push({ from, to: at }, { from: at, to, brace });
      from = to;
    } else if (to - from > LEAST_TOKENS && surelyEndsDeclaration(draft, at)) {
      chunks.push({ from, to });
      from = to;
    }
    at = to;
  }
  chunks.push({ from, to: end });
  return chunks;
}

function bodyOfLongNamespace(draft: Draft, at: number): number | undefined {
  const followsMacro = draft.simplifications[at - 1]?.treatment === "macro";
  if ((!/^[;{}]$/.test(draft.type(at - 1)) && !followsMacro) || draft.repairs[at]) return undefined;
  let brace = draft.type(at + 1) === "name" ? at + 2 : at + 1;
  while (draft.type(brace) === "::" && draft.type(brace + 1) === "name") brace += 2;
  return draft.type(brace) === "{" && draft.after(brace) - brace > LONG ? brace : undefined;
}

function surelyEndsDeclaration(draft: Draft, at: number): boolean {
  // In C, it may end a parameter of a K&R definition. None of those starts like this.
  if (draft.type(at) === ";") return draft.cpp || /^(static|extern|typedef)$/.test(draft.type(at + 1));
  if (draft.type(at) !== "{" || !/^(\)|qualifier)$/.test(draft.type(at - 1))) return false;
  const before = draft.opener(at - 1) - 1;
  const isBody = !/^(attribute|requires|typeof|=)$/.test(draft.type(before)) && draft.type(before - 1) !== "struct";
  const next = draft.after(at);
  return isBody && STARTS_DECLARATION.has(draft.type(next)) && !/^[;,=[]$/.test(draft.type(next + 1));
}
