import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { unreadable } from "../files/unreadable";
import type { Settings } from "./options";
import type { Rejection } from "./rows";
import type { Difference, Estimate } from "./statistics";
import { checkFormat, parseObject } from "./store";
import type { Contrast } from "./variants";

export const RESULTS_FORMAT = { format: "faceoff-study", version: 1 } as const;
export const RESULTS_FILE = "results.json";

/** What results.json holds. Every score runs from 0 to 1. */
export interface StudyResults {
  format: "faceoff-study";
  version: 1;
  /** The release of this package that made it. */
  release: string;
  /** With `model` and `suggester`, the options that repeat the run. */
  settings: Settings;
  model: string;
  suggester?: string | undefined;
  data: { sha256: string; rows: number; samples: number; examples: string[]; rejected: Rejection[] };
  metrics: string[];
  scores: Score[];
  comparisons: Comparison[];
  direction?: Direction | undefined;
  mostAffected: Affected[];
  /** Requests that got no answer, by cause. A further run asks for them again. */
  failures: { message: string; count: number }[];
  notes: string[];
  items: ItemScores[];
}

export interface Score {
  variant: string;
  /** The items that were scored. */
  items: number;
  /** Items that were not, because a request failed. */
  failed: number;
  /** Answers that could not be read, and were scored as wrong. */
  unparseable: number;
  metrics: Record<string, Estimate>;
}

export interface Paired {
  pairs: number;
  clusters: number;
}

export interface Comparison extends Contrast, Paired {
  /** When some descriptions followed the rename, those rows and the others are also compared apart. */
  rows: "all" | "description rewritten" | "description unchanged";
  metrics: Record<string, Difference>;
}

/** `score` is the closeness to the donor's reference, and `baseline` that to a random row's. */
export interface Direction extends Difference, Paired {
  measure: string;
}

export interface Shown {
  variant: string;
  code: string;
  reference: string;
  output: string;
  score: number;
}

export interface Affected {
  id: string;
  original: Shown;
  changed: Shown;
}

export interface ItemScores {
  id: string;
  cluster: string;
  donor: string;
  /** On the first metric, by variant. */
  scores: Record<string, number>;
}

/** Reads the results in a run's folder. */
export async function readResults(folder: string): Promise<StudyResults> {
  const path = join(folder, RESULTS_FILE);
  const text = await readFile(path, "utf8").catch((cause) => Promise.reject(unreadable(path, cause)));
  const results = parseObject(text.trim());
  checkFormat(path, results, RESULTS_FORMAT);
  return results as unknown as StudyResults;
}
