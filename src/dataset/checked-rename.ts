import { toProgram } from "../analyze/analyze";
import { applyNaming, type NamingOptions } from "../conditions/naming";
import { blaming, FaceoffError } from "../errors";
import type { Edit, Program } from "../program/types";
import type { Result } from "../rename/result";
import { compareText } from "../verify/compare";
import { verify } from "../verify/verify";

export interface CheckedResult extends Result {
  /** What became of each name, in offsets that run through the analysed code and its companions. */
  readonly changes: readonly Edit[];
  readonly suggester?: string;
}

/** Applies a condition, and throws unless a fresh analysis of the result passes every check. */
export async function renameChecked(program: Program, options: NamingOptions): Promise<CheckedResult> {
  const result = await applyNaming(program, options);
  const changes: Edit[] = [];
  if (options.naming !== "original") compareText(program, checkResult(program, result), changes);
  return { ...result, changes };
}

/** Gives the analysis of the result. */
export function checkResult(program: Program, result: Result): Program {
  const { code, language, companions } = result;
  const alike = { ...program.settings, subject: undefined, comments: undefined, language, companions };
  const renamed = blaming("renamed code", () => toProgram(code, alike));
  for (const verdict of Object.values(verify(program, renamed).checks)) {
    if (!verdict.ok) throw new FaceoffError("verification", `The result does not verify: ${verdict.reason}`);
  }
  return renamed;
}
