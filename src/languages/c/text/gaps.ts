/* Other ways to show a statement that is valid C++ and beyond the grammar. The grammar judges each. */

import type { Piece } from "./statements";
import type { Change, TokenStream } from "./stream";

/** Each guess costs a parse. */
export const MOST_SINGLES = 6;

/** `own` has the indexes of the statement's tokens outside its blocks. */
export function* rewordings(stream: TokenStream, piece: Piece, own: readonly number[]): Generator<Change[]> {
  const { from, to, context } = piece;
  const isDeductionGuide = stream.type(from) === "name" && stream.type(stream.afterCall(from)) === "->";
  if (context === "file" && isDeductionGuide) yield [reword(from, to, "")];

  const loops = own.filter((at) => stream.type(at) === "for").flatMap((at) => asBranch(stream, at));
  if (loops.length > 0) yield loops;

  // It has no `T* name(value)` or `T& name(value)`.
  const isInitializer = (at: number) =>
    stream.type(at) === "(" &&
    stream.type(at - 1) === "name" &&
    /^(\*|&&?|qualifier)$/.test(stream.type(at - 2)) &&
    /^[,;]$/.test(stream.type(stream.after(at)));
  if (context !== "class") yield* eachThenAll(own.filter(isInitializer).map((at) => reword(at, at, "=")));

  // In `f(a < b, c > d)` it insists on a template.
  const comparisons = own.filter((at) => stream.type(at) === "<" && stream.type(at - 1) === "name");
  if (stream.type(from) !== "template") yield* eachThenAll(comparisons.map((at) => reword(at, at + 1, "==")));
}

function* eachThenAll(changes: Change[]): Generator<Change[]> {
  for (const one of changes.slice(0, MOST_SINGLES)) yield [one];
  if (changes.length > 1) yield changes;
}

/** Shows `for (a; T x = b; c) body` as `if (a; T x = b) { c; } else body`, which has the same scopes. */
function asBranch(stream: TokenStream, loop: number): Change[] {
  const first = stream.seek(loop + 2, /^;$/);
  const second = stream.seek(first + 1, /^;$/);
  if (stream.type(first) !== ";" || stream.type(second) !== ";") return [];
  const value = stream.seek(first + 1, /^[={;]$/);
  if (value === second || value < first + 3 || stream.type(value - 1) !== "name") return [];
  const close = stream.after(loop + 1) - 1;
  return [reword(loop, loop + 1, "if"), reword(second, second + 1, "){"), reword(close, close + 1, ";}else")];
}

function reword(from: number, to: number, text: string): Change {
  return { from, to, text, treatment: "follow" };
}
