import { analyze } from "../analyze/analyze";
import type { Options } from "../analyze/options";
import { FaceoffError } from "../errors";
import { applyEdits, offsetsAfter } from "../program/edits";
import type { Edit, Source } from "../program/types";
import type { Result } from "../rename/result";
import { compareText } from "../verify/compare";

/**
 * Gives a function from offsets in the original code to offsets in `result.code`. An offset inside a name stays inside
 * the new name, and one inside a stripped comment goes to where the comment was. `options` are those of the rename.
 */
export function mapOffsets(original: Source, result: Result, options?: Options): (offset: number) => number {
  if (typeof original === "string" && result.edits && result.edits.reduce(applyEdits, original) !== result.code) {
    throw notItsOriginal();
  }
  return offsetsThrough(result.edits ?? [renamingEdits(original, result, options)]);
}

/** Where each offset is after several passes of edits. */
export function offsetsThrough(passes: readonly (readonly Edit[])[] = []): (offset: number) => number {
  const moves = passes.map(offsetsAfter);
  return (offset) => moves.reduce((at, move) => move(at), offset);
}

function renamingEdits(original: Source, { code, companions, language }: Result, options: Options | undefined): Edit[] {
  const before = analyze(original, { ...options, language });
  const after = analyze(code, {
    ...before.settings,
    subject: undefined,
    language,
    companions: before.companions.length > 0 ? companions : [],
  });
  const edits: Edit[] = [];
  if (compareText(before, after, edits).difference) throw notItsOriginal();
  return edits.filter(({ start }) => start < before.code.length);
}

function notItsOriginal(): FaceoffError {
  return new FaceoffError("invalid-input", "The result was not made from this code with these options");
}
