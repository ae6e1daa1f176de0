import { restrict, toProgram } from "../analyze/analyze";
import type { Options } from "../analyze/options";
import { blaming, FaceoffError, orError } from "../errors";
import { surfaceOf } from "../languages/table";
import type { Program, Span } from "../program/types";
import { occurrenceDifference } from "../verify/compare";
import type { Reading, RowView } from "./layouts/layout";

/** The library's options that apply to every row alike. */
export type AnalysisOptions = Omit<Options, "language" | "filename" | "companions" | "subject" | "seed">;

export interface AnalysedRow {
  readonly reading: Reading;
  readonly program: Program;
  /** Each line of the comments and docstrings in which names follow. */
  readonly commentLines: readonly Span[];
}

/** Analyses a row's code with its tests. A subject that the code does not declare is passed over. */
export function analyzeRow(view: RowView, options: AnalysisOptions = {}): Program {
  const { code, language, companions, subject } = view;
  const settings = { ...options, comments: options.comments ?? view.comments, language, companions };
  // Most of POJ-104 is valid in both C and C++.
  const preferred = view.layout === "POJ-104" ? "cpp" : undefined;
  const program = orError(() => toProgram(code, { ...settings, subject }, preferred), "unknown-name");
  return program instanceof FaceoffError ? toProgram(code, settings, preferred) : program;
}

export function analyseReading(reading: Reading, options: AnalysisOptions): AnalysedRow {
  const whole = analyseWhole(reading, options);
  const isKept = (id: number) => reading.keepsSubject && id === whole.subject;
  const program = restrict(whole, ({ id }) => (isKept(id) ? "kept" : undefined));
  return { reading, program, commentLines: reading.documented ? commentLinesOf(program) : [] };
}

/** Throws unless a row that was put together again from its new fields has the bindings of the original. */
export function checkReassembled({ program }: AnalysedRow, reading: Reading, options: AnalysisOptions): void {
  const renamed = blaming("renamed row", () => analyseWhole({ ...reading, language: program.language }, options));
  const difference = occurrenceDifference(program, renamed);
  if (difference) throw new FaceoffError("verification", `The renamed row does not verify: ${difference}`);
}

/** No harness runs the examples, so some data sets have broken ones, which must not cost the row. */
function analyseWhole(reading: Reading, options: AnalysisOptions): Program {
  const { companions, examples } = reading;
  if (!examples) return analyzeRow(reading, options);
  const program = orError(() => analyzeRow({ ...reading, companions: [...companions, examples] }, options), "syntax");
  return program instanceof FaceoffError ? analyzeRow(reading, options) : program;
}

function commentLinesOf({ code, companions, language }: Program): Span[] {
  const lines: Span[] = [];
  let offset = 0;
  for (const text of [code, ...companions]) {
    for (const { start, end } of surfaceOf(text, language).documentation()) {
      for (const { 0: line, index } of text.slice(start, end).matchAll(/\S(?:.*\S)?/g)) {
        const at = offset + start + index;
        lines.push({ start: at, end: at + line.length });
      }
    }
    offset += text.length + 1;
  }
  return lines;
}
