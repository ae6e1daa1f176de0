import { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import type { Piscina } from "piscina";
import type { Suggester } from "../conditions/perturbative/suggester";
import type { Input } from "./formats/input";
import type { RowText } from "./formats/row-text";
import { type Job, type Outcome, RowRenamer } from "./row-renamer";

export interface Batch {
  readonly rows: readonly RowText[];
  readonly outcomes: readonly Outcome[];
}

/** So many rows are done sooner than workers can start and warm up. */
const ROWS_WITHOUT_WORKERS = 2000;
/** Enough that no worker waits while the oldest batch holds up the output. */
const BATCHES_A_WORKER = 4;

/** Renames batches, in order, on `jobs` threads. Only a few are read ahead. */
export async function* renameInParallel(
  { batches, progress }: Input,
  job: Job,
  suggester: Suggester | undefined,
  jobs: number,
): AsyncGenerator<Batch> {
  const here = new RowRenamer(job, suggester);
  // A function cannot be sent to a worker, and a model uses every core by itself.
  const usesModel = job.namings.includes("perturbative") && suggester?.name !== "lexicon";
  if (usesModel || jobs === 1) {
    for await (const batch of batches) {
      for (const rows of usesModel ? batch.map((row) => [row]) : [batch]) {
        yield { rows, outcomes: await here.renameAll(rows) };
        // Signals are handled only between turns of the event loop.
        await setImmediate();
      }
    }
    return;
  }

  let pool: Promise<Piscina> | undefined;
  let seen = 0;
  const run = async (rows: RowText[]): Promise<Batch> => {
    seen += rows.length;
    const expected = seen / (progress() ?? 1);
    if (!pool && expected <= ROWS_WITHOUT_WORKERS) return { rows, outcomes: await here.renameAll(rows) };
    pool ??= startPool(job, jobs);
    return { rows, outcomes: await (await pool).run(rows.map(({ stored, ...row }) => row)) };
  };
  try {
    yield* Readable.from(batches, { highWaterMark: 1 }).map(run, { concurrency: BATCHES_A_WORKER * jobs });
  } finally {
    await (await pool)?.destroy();
  }
}

async function startPool(workerData: Job, jobs: number): Promise<Piscina> {
  const { Piscina } = await import("piscina");
  const filename = new URL("./dataset.worker.js", import.meta.url).href;
  const resourceLimits = {
    // With the main thread's stack, about the same rows are too deep on any number of jobs.
    stackSizeMb: 1.15,
    // From 2 GB on, V8 lets a heap grow to four times what it holds before it collects.
    maxOldGenerationSizeMb: 2000,
    maxYoungGenerationSizeMb: 48,
  };
  return new Piscina({
    filename,
    workerData,
    resourceLimits,
    minThreads: jobs,
    maxThreads: jobs,
    concurrentTasksPerWorker: 2,
  });
}
