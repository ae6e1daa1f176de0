import { applyNaming, type NamingOptions } from "../../conditions/naming";
import { FaceoffError } from "../../errors";
import type { AnalysisOptions } from "../analyse-row";
import { checkResult } from "../checked-rename";
import { type Tally, tallyOf } from "../tally";
import { type Neighbours, reserve } from "./neighbours";
import type { SourceFile } from "./sources";

/** Each round reserves the new names that clashed in the one before, so a few rounds are the rule. */
const MOST_ROUNDS = 200;

/** Renames and verifies one file, so that it still fits its neighbours. */
export async function renameFile(
  file: SourceFile,
  text: string,
  neighbours: Neighbours,
  analysis: AnalysisOptions,
  naming: NamingOptions,
): Promise<{ code: string; tally: Tally }> {
  const mark = text.startsWith("\uFEFF") ? "\uFEFF" : "";
  let { program, start } = neighbours.analyse(file, text.slice(mark.length), analysis);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const result = await applyNaming(program, naming);
    const clashes = neighbours.clashes(program, result.renames);
    if (clashes.length === 0) {
      if (result.renames.length > 0) checkResult(program, result);
      const own = program.bindings.filter(({ occurrences }) => occurrences.some((span) => span.start >= start));
      return { code: mark + result.code.slice(start), tally: tallyOf({ ...program, bindings: own }, result) };
    }
    program = reserve(program, clashes);
  }
  throw new FaceoffError("conflict", "Its new names keep clashing with names in other files");
}
