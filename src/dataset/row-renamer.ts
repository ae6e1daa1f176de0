import type { Naming } from "../conditions/naming";
import type { Suggester } from "../conditions/perturbative/suggester";
import { FaceoffError } from "../errors";
import { Random, type Seed } from "../random";
import { type AnalysedRow, type AnalysisOptions, analyseReading, checkReassembled } from "./analyse-row";
import { renameChecked } from "./checked-rename";
import type { Format } from "./choices";
import { type Donor, DonorPool } from "./donors";
import { faultOf } from "./faults";
import type { RowText } from "./formats/row-text";
import { type Fields, hasLoneSurrogate, parseRow, patch, valueIn } from "./json-text";
import type { FieldOptions } from "./layouts/plain";
import { readRow } from "./layouts/recognise";
import type { Rejection } from "./options";
import { RECORD_FIELD, RECORD_VERSION, type RowRecord, recordOf } from "./record";
import { Renaming } from "./renaming";
import { type Tally, tallyOf } from "./tally";

/** All that a row's result depends on besides the row. Plain data, which each worker gets once. */
export interface Job {
  readonly namings: readonly Naming[];
  readonly seed: Seed;
  readonly donors: readonly Donor[];
  readonly fields: FieldOptions;
  readonly analysis: AnalysisOptions;
  /** Of the output. */
  readonly format: Format;
}

export interface RenamedRow {
  readonly json: string;
  readonly tally: Tally;
  readonly rewroteDescription: boolean;
}

/** A row under each of the job's namings, or why it is under none. */
export type Outcome = { readonly layout: string; readonly renamed: readonly RenamedRow[] } | Rejection;

export class RowRenamer {
  private readonly pool: DonorPool;

  constructor(
    private readonly job: Job,
    private readonly suggester: Suggester | undefined,
  ) {
    this.pool = new DonorPool(job.donors, job.seed);
  }

  async renameAll(rows: readonly RowText[]): Promise<Outcome[]> {
    const outcomes: Outcome[] = [];
    for (const row of rows) outcomes.push(await this.rename(row));
    return outcomes;
  }

  private async rename(row: RowText): Promise<Outcome> {
    let id: string | undefined;
    let naming: Naming | undefined;
    try {
      const fields = parseRow(row);
      const reading = readRow(fields, this.job.fields);
      id = reading.id;
      checkNotRenamed(fields);
      if (this.job.format === "parquet" && hasLoneSurrogate(row.json)) {
        throw new FaceoffError("invalid-input", "The row has half of a surrogate pair, which Parquet cannot hold");
      }
      const analysed = analyseReading(reading, this.job.analysis);
      const renamed: RenamedRow[] = [];
      for (naming of this.job.namings) renamed.push(await this.apply(naming, row.json, fields, analysed));
      return { layout: reading.layout, renamed };
    } catch (error) {
      return { line: row.line, id, naming, ...faultOf(error), row: row.json };
    }
  }

  private async apply(naming: Naming, json: string, fields: Fields, row: AnalysedRow): Promise<RenamedRow> {
    const { reading, program } = row;
    const { seed } = this.job;
    const donor = naming === "confusing" ? this.pool.draw(reading) : undefined;
    const options = { naming, seed: seedFor(seed, reading.code), donor: donor?.program, suggester: this.suggester };
    const result = await renameChecked(program, options);

    const renaming = new Renaming(row, result);
    const followed = reading.follow(renaming);
    const code = reading.code.trim();
    const after: Record<string, unknown> = { ...fields };
    for (const [field, value] of Object.entries(fields)) {
      after[field] = valueIn(followed, field) ?? withNewCode(value, code, renaming);
    }
    // What was verified is what is written, unless the row is cut into fields or its comments changed.
    if (reading.companions.length > 0) checkReassembled(row, readRow(after, this.job.fields), this.job.analysis);
    const { language, preservesBehaviour, renames, skipped, suggester = null } = result;
    after[RECORD_FIELD] = {
      version: RECORD_VERSION,
      naming,
      seed,
      donor: donor?.id ?? null,
      suggester,
      language,
      preservesBehaviour,
      renames,
      skipped,
    } satisfies RowRecord;
    const { rewroteDescription } = renaming;
    return { json: patch(json, fields, after), tally: tallyOf(program, result), rewroteDescription };
  }
}

/** With one seed for all, programs with as many names would all be shuffled alike. */
export function seedFor(seed: Seed, code: string): Seed {
  return new Random(seed, code).below(2 ** 32);
}

/** A copy of the code in a field that the layout does not know, such as a chat message, follows too. */
function withNewCode(value: unknown, code: string, renaming: Renaming): unknown {
  if (typeof value === "string") {
    // Code of a single word would be found in any text.
    const isCopy = value.includes(code) && /\W/.test(code);
    return isCopy ? value.replaceAll(code, () => renaming.code().trim()) : value;
  }
  if (typeof value !== "object" || value === null) return value;
  const members = Object.entries(value).map(([key, old]) => [key, withNewCode(old, code, renaming), old] as const);
  if (members.every(([, now, old]) => now === old)) return value;
  return Array.isArray(value) ? members.map(([, now]) => now) : Object.fromEntries(members);
}

/** Renaming twice would give rows whose record hides the first condition. */
function checkNotRenamed(fields: Fields): void {
  const naming = recordOf(fields)?.naming ?? "original";
  if (naming !== "original") {
    throw new FaceoffError("invalid-input", `The row already has ${naming} naming; start from the original rows`);
  }
}
