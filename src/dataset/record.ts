import { show } from "../analyze/options";
import type { Naming } from "../conditions/naming";
import { FaceoffError } from "../errors";
import type { Language } from "../program/types";
import type { Seed } from "../random";
import type { Rename, Skipped } from "../rename/result";
import { type Fields, isObject } from "./json-text";

export const RECORD_FIELD = "faceoff";
export const RECORD_VERSION = 1;

/** The one field that is added to a row. Every key is always there, so that tools which infer a schema find one. */
export interface RowRecord {
  version: typeof RECORD_VERSION;
  naming: Naming;
  seed: Seed;
  /** The donor's id, under confusing naming. */
  donor: string | null;
  /** The suggester's name, under perturbative naming. */
  suggester: string | null;
  language: Language;
  preservesBehaviour: boolean;
  renames: Rename[];
  skipped: Skipped[];
}

/** Has a value of its type for all but the seed, and so gives the type of the Parquet column. */
export const FULLEST_RECORD: Omit<RowRecord, "seed"> & { seed: null } = {
  version: RECORD_VERSION,
  naming: "confusing",
  seed: null,
  donor: "",
  suggester: "",
  language: "python",
  preservesBehaviour: true,
  renames: [{ from: "", to: "", role: "function", origin: "donor" }],
  skipped: [{ name: "", role: "function", reason: "kept" }],
};

/** The record in a row that `renameDataset` wrote, or undefined for any other row. */
export function recordOf(row: Fields): RowRecord | undefined {
  const record = row[RECORD_FIELD];
  if (record === undefined || record === null) return undefined;
  if (isObject(record) && record.version === RECORD_VERSION) return record as unknown as RowRecord;
  const found = isObject(record) ? `has the format version ${show(record.version)}` : `holds ${show(record)}`;
  throw new FaceoffError("not-supported", `The field "${RECORD_FIELD}" ${found}; this release reads ${RECORD_VERSION}`);
}
