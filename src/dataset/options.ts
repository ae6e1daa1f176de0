import {
  CALLBACK,
  FLAG,
  listOf,
  OPTION_RULES,
  type OptionRule,
  type OptionRules,
  oneOf,
  TEXT,
} from "../analyze/options";
import type { Naming } from "../conditions/naming";
import { PERTURBATIVE_RULES } from "../conditions/perturbative/perturbative";
import type { Suggester } from "../conditions/perturbative/suggester";
import type { Seed } from "../random";
import type { AnalysisOptions } from "./analyse-row";
import { DATASET_NAMINGS, type DatasetNaming, FORMATS, type Format } from "./choices";
import type { Fault } from "./formats/row-text";
import type { FieldOptions } from "./layouts/plain";

/** A row that is in no output. */
export interface Rejection {
  readonly line: number;
  readonly id?: string | undefined;
  /** The condition under which it failed, unless it failed before any. */
  readonly naming?: Naming | undefined;
  /** "internal" is a fault of this package. */
  readonly code: Fault["code"] | "internal";
  readonly cause: string;
  /** The row's text, unless it is past the size limit. */
  readonly row: string;
}

export interface Progress {
  readonly rows: number;
  /** The share of the input that has been read, where its size is known. */
  readonly share: number | undefined;
}

export interface DatasetOptions extends AnalysisOptions, FieldOptions {
  naming: DatasetNaming | readonly DatasetNaming[];
  /** A file, "-" for standard output, or a folder that gets a file for each naming. */
  output: string;
  /** Default: by the output's name; in a folder, the input's; else JSON Lines. */
  format?: Format | undefined;
  /** Default: 0. */
  seed?: Seed | undefined;
  /** A data set to draw donors from. Default: the input. */
  donors?: string | undefined;
  /** For perturbative naming. Any but the lexicon's keeps the work on this thread. */
  suggester?: Suggester | undefined;
  /** How many threads rename. Default: one for each core. */
  jobs?: number | undefined;
  /** Fail if any row is rejected. */
  strict?: boolean | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
}

export function atLeast(least: number): OptionRule {
  return {
    expected: `a whole number from ${least} up`,
    accepts: (value) => Number.isSafeInteger(value) && (value as number) >= least,
  };
}

const NAMING = oneOf(DATASET_NAMINGS);
const { filename, companions, subject, ...ROW_RULES } = OPTION_RULES;

export const FIELD_RULES: OptionRules<FieldOptions> = {
  codeField: TEXT,
  testField: TEXT,
  textField: TEXT,
  labelField: TEXT,
  languageField: TEXT,
  idField: TEXT,
  language: OPTION_RULES.language,
};

export const DATASET_RULES: OptionRules<DatasetOptions> = {
  ...ROW_RULES,
  naming: {
    expected: `${NAMING.expected}, or an array of them`,
    accepts: (value) => NAMING.accepts(value) || listOf(NAMING).accepts(value),
  },
  output: TEXT,
  format: oneOf(FORMATS),
  donors: TEXT,
  suggester: PERTURBATIVE_RULES.suggester,
  jobs: atLeast(1),
  strict: FLAG,
  onProgress: CALLBACK,
  ...FIELD_RULES,
};

export function analysisOptions(options: AnalysisOptions): AnalysisOptions {
  const { boundary, roles, keep, comments, renameReceivers, renameImports, forceSubject } = options;
  return { boundary, roles, keep, comments, renameReceivers, renameImports, forceSubject };
}

export function fieldOptions(options: FieldOptions): FieldOptions {
  const { codeField, testField, textField, labelField, languageField, idField, language } = options;
  return { codeField, testField, textField, labelField, languageField, idField, language };
}
