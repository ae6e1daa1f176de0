import { toProgram } from "../../analyze/analyze";
import { applyNaming, type NamingOptions } from "../../conditions/naming";
import { FaceoffError } from "../../errors";
import { offsetsAfter } from "../../program/edits";
import type { Program } from "../../program/types";
import type { AnalysisOptions } from "../analyse-row";
import { checkResult } from "../checked-rename";
import { type Tally, tallyOf } from "../tally";
import { isPreprocessed, type Neighbours, reserve } from "./neighbours";
import type { SourceFile } from "./sources";

/** Each round reserves the new names that clashed in the one before, so a few rounds are the rule. */
const MOST_ROUNDS = 200;

export function analyseFile({ path, language }: SourceFile, text: string, options: AnalysisOptions): Program {
  return toProgram(text, { ...options, language, filename: path });
}

/** Renames and verifies one file, so that it still fits its neighbours. */
export async function renameFile(
  file: SourceFile,
  text: string,
  neighbours: Neighbours,
  analysis: AnalysisOptions,
  naming: NamingOptions,
): Promise<{ code: string; tally: Tally }> {
  // Put before the code, the macros of other files are treated as the binder treats the file's own.
  const mark = text.startsWith("\uFEFF") ? "\uFEFF" : "";
  const macros = isPreprocessed(file.language) ? neighbours.includes.macrosFor(file.path) : "";
  const preamble = macros && `${mark}${macros};\n`;
  const whole = analyseFile(file, preamble ? preamble + text.slice(mark.length) : text, analysis);
  const cut = (whole.edits ?? []).reduce((at, edits) => offsetsAfter(edits)(at), preamble.length);

  let program = neighbours.pin(whole, file.path, cut);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const result = await applyNaming(program, naming);
    const clashes = neighbours.clashes(program, result.renames);
    if (clashes.length === 0) {
      if (result.renames.length > 0) checkResult(program, result);
      const own = program.bindings.filter(({ occurrences }) => occurrences.some(({ start }) => start >= cut));
      const code = preamble ? mark + result.code.slice(cut) : result.code;
      return { code, tally: tallyOf({ ...program, bindings: own }, result) };
    }
    program = reserve(program, clashes);
  }
  throw new FaceoffError("conflict", "Its new names keep clashing with names in other files");
}
