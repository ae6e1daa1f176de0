import { createWriteStream } from "node:fs";
import { availableParallelism } from "node:os";
import { pipeline } from "node:stream/promises";
import { checkOptions } from "../analyze/options";
import { entry } from "../collections";
import type { Naming } from "../conditions/naming";
import { FaceoffError, misuse } from "../errors";
import { checkOneStandardInput, nameOfInput } from "../files/read-source";
import { checkNotOverwritten, Staging } from "../files/staging";
import { Random } from "../random";
import { startRuntime } from "../syntax/grammars";
import { DATASET_NAMINGS, type DatasetNaming } from "./choices";
import { Destination, type Paths, pathsFor } from "./destination";
import { sampleDonors } from "./donor-source";
import type { Donor } from "./donors";
import { bytesOf, type Input, isPipe, openInput } from "./formats/input";
import type { RowText } from "./formats/row-text";
import { renameInParallel } from "./in-parallel";
import { analysisOptions, DATASET_RULES, type DatasetOptions, fieldOptions, type Rejection } from "./options";
import type { Job } from "./row-renamer";
import { addTally, emptyTally, increase, type Tally } from "./tally";

export interface OutputSummary extends Tally {
  naming: DatasetNaming;
  path: string;
  descriptionsRewritten: number;
}

/** `rowsIn` is `rowsOut` plus `rowsRejected`, and every output has the same rows. */
export interface DatasetSummary {
  rowsIn: number;
  rowsOut: number;
  rowsRejected: number;
  /** The rows out, by layout. */
  layouts: Record<string, number>;
  /** The rejected rows, by the code of their error. */
  causes: Partial<Record<Rejection["code"], number>>;
  /** The file of rejected rows, if there is one. */
  rejected?: string | undefined;
  outputs: OutputSummary[];
}

const MIXED: readonly Naming[] = ["original", "anonymous"];

/** Renames every row of a data set under each naming. `path` may be "-", for standard input. */
export async function renameDataset(path: string, options: DatasetOptions): Promise<DatasetSummary> {
  const namings = checkedNamings(path, options);
  const { seed = 0, donors: donorPath } = options;
  await startRuntime();
  const scratch = new Staging();
  let input: Input | undefined;
  let destination: Destination | undefined;
  try {
    const isOwnDonor = namings.includes("confusing") && donorPath === undefined;
    const source = await readable(path, isOwnDonor, scratch);
    input = await openInput(source, nameOfInput(path));
    const paths = pathsFor(options.output, namings, options.format, { path, format: input.format });
    checkNotOverwritten([path, donorPath], [...paths.files, paths.rejected]);
    destination = new Destination(paths);
    await destination.open(input);

    const fields = fieldOptions(options);
    let donors: Donor[] = [];
    if (isOwnDonor) donors = await sampleDonors(await openInput(source, nameOfInput(path)), seed, [fields]);
    if (donorPath !== undefined) {
      // The donors may have the input's fields, or a layout of their own.
      donors = await sampleDonors(await openInput(donorPath), seed, [{ ...fields, language: undefined }, {}]);
      if (donors.length === 0) throw new FaceoffError("empty-donor", `${nameOfInput(donorPath)}: no row has code`);
    }
    const applied = [...new Set(namings.flatMap((naming) => (naming === "mixed" ? MIXED : naming)))];
    const job = { namings: applied, seed, donors, fields, analysis: analysisOptions(options), format: paths.format };
    return await run({ input, job, namings, paths, destination }, options);
  } finally {
    input?.close?.();
    destination?.close();
    scratch.close();
  }
}

function checkedNamings(path: string, options: DatasetOptions): DatasetNaming[] {
  checkOptions(options, DATASET_RULES);
  const namings = [...new Set([options.naming ?? []].flat())];
  if (typeof path !== "string" || !path) throw misuse('The input must be a path, or "-" for standard input');
  if (namings.length === 0) throw misuse(`The option "naming" is needed: any of ${DATASET_NAMINGS.join(", ")}`);
  if (!options.output) throw misuse('The option "output" is needed: a file, a folder, or "-" for standard output');
  if (options.donors !== undefined && !namings.includes("confusing")) throw misuse("Donors need confusing naming");
  checkOneStandardInput([path, options.donors]);
  return namings;
}

/** What must be read twice and comes through a pipe is first saved to a temporary file. */
async function readable(path: string, twice: boolean, staging: Staging): Promise<string> {
  if (!twice || !(await isPipe(path))) return path;
  const copy = staging.scratch();
  await pipeline(bytesOf(path), createWriteStream(copy, { flags: "wx", mode: 0o600 }));
  return copy;
}

interface Run {
  readonly input: Input;
  readonly job: Job;
  readonly namings: readonly DatasetNaming[];
  readonly paths: Paths;
  readonly destination: Destination;
}

async function run({ input, job, namings, paths, destination }: Run, options: DatasetOptions): Promise<DatasetSummary> {
  const { suggester, jobs = availableParallelism(), onProgress } = options;
  const outputs = namings.map((naming, index) => ({
    naming,
    path: entry(paths.files, index),
    descriptionsRewritten: 0,
    ...emptyTally(),
  }));
  const summary: DatasetSummary = { rowsIn: 0, rowsOut: 0, rowsRejected: 0, layouts: {}, causes: {}, outputs };
  let firstRejection: Rejection | undefined;

  for await (const { rows, outcomes } of renameInParallel(input, job, suggester, jobs)) {
    const written = outputs.map((): RowText[] => []);
    for (const [index, outcome] of outcomes.entries()) {
      if ("cause" in outcome) {
        firstRejection ??= outcome;
        summary.rowsRejected++;
        increase(summary.causes, outcome.code);
        await destination.reject(outcome);
        continue;
      }
      for (const [place, output] of outputs.entries()) {
        const naming = output.naming === "mixed" ? mixedNaming(job, summary.rowsOut) : output.naming;
        const { json, tally, rewroteDescription } = entry(outcome.renamed, job.namings.indexOf(naming));
        entry(written, place).push({ ...entry(rows, index), json });
        addTally(output, tally);
        output.descriptionsRewritten += Number(rewroteDescription);
      }
      summary.rowsOut++;
      increase(summary.layouts, outcome.layout);
    }
    summary.rowsIn += rows.length;
    await destination.write(written);
    onProgress?.({ rows: summary.rowsIn, share: input.progress() });
  }

  if (summary.rowsIn === 0) throw new FaceoffError("rejected", "The input has no rows");
  if (firstRejection) summary.rejected = paths.rejected;
  if (firstRejection && (options.strict || summary.rowsOut === 0)) {
    await destination.keepRejected();
    const { rowsRejected, rowsIn, rejected } = summary;
    const count = `${rowsRejected} of ${rowsIn} rows were rejected${rejected ? ` (see ${rejected})` : ""}`;
    throw new FaceoffError("rejected", `${count}. The first, on line ${firstRejection.line}: ${firstRejection.cause}`);
  }
  await destination.keepAll();
  return summary;
}

/** Of each two rows in the output, the seed makes one anonymous: exactly half, without knowing how many there are. */
function mixedNaming({ seed }: Job, position: number): Naming {
  return entry(MIXED, (new Random(seed, "mixed", Math.floor(position / 2)).below(2) + position) % 2);
}
