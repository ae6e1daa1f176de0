import { restrict, toProgram } from "../analyze/analyze";
import type { Options } from "../analyze/options";
import { FaceoffError } from "../errors";
import { surfaceOf } from "../languages/surface";
import type { Program, Span } from "../program/types";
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
  try {
    return toProgram(code, { ...settings, subject }, preferred);
  } catch (error) {
    if (!(error instanceof FaceoffError) || error.code !== "unknown-name") throw error;
    return toProgram(code, settings, preferred);
  }
}

export function analyseReading(reading: Reading, options: AnalysisOptions): AnalysedRow {
  const whole = withExamples(reading, options) ?? analyzeRow(reading, options);
  const program = reading.keepsSubject
    ? restrict(whole, ({ id }) => (id === whole.subject ? "kept" : undefined))
    : whole;
  return { reading, program, commentLines: reading.documented ? commentLinesOf(program) : [] };
}

/** No harness runs the examples, so some data sets have broken ones, which must not cost the row. */
function withExamples(reading: Reading, options: AnalysisOptions): Program | undefined {
  if (!reading.examples) return undefined;
  try {
    return analyzeRow({ ...reading, companions: [...reading.companions, reading.examples] }, options);
  } catch (error) {
    if (error instanceof FaceoffError && error.code === "syntax") return undefined;
    throw error;
  }
}

function commentLinesOf({ code, companions, language }: Program): Span[] {
  const lines: Span[] = [];
  let offset = 0;
  for (const text of [code, ...companions]) {
    const surface = surfaceOf(text, language);
    for (const { start, end } of [...surface.remarks(), ...surface.documentation()]) {
      for (const { 0: line, index } of text.slice(start, end).matchAll(/\S(?:.*\S)?/g)) {
        lines.push({ start: offset + start + index, end: offset + start + index + line.length });
      }
    }
    offset += text.length + 1;
  }
  return lines;
}
