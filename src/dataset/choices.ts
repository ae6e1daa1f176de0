import { NAMINGS } from "../conditions/naming";

// The command lists these in its help, so this file imports nothing heavy.

export const FORMATS = ["jsonl", "jsonl.gz", "json", "json.gz", "parquet"] as const;
export type Format = (typeof FORMATS)[number];

/** "mixed" is a training set: half of its rows are original, and half anonymous. */
export const DATASET_NAMINGS = [...NAMINGS, "mixed"] as const;
export type DatasetNaming = (typeof DATASET_NAMINGS)[number];
