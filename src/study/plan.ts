import { append } from "../collections";
import type { Suggester } from "../conditions/perturbative/suggester";
import { FaceoffError, misuse } from "../errors";
import { Random } from "../random";
import type { Result } from "../rename/result";
import type { TaskName } from "./choices";
import type { Settings, StudyOptions } from "./options";
import { checkTemplate } from "./prompts";
import { type DataSet, type Rejection, type Row, readDataSet, rejectionOf } from "./rows";
import { type Sample, Sampler } from "./samples";
import { completion } from "./tasks/completion";
import { matching } from "./tasks/matching";
import { search } from "./tasks/search";
import { summarization } from "./tasks/summarization";
import type { Item, Task, TaskContext, Trial } from "./tasks/task";
import { types } from "./tasks/types";
import { type Contrast, designOf, namingVariant } from "./variants";

const TASKS: Readonly<Record<TaskName, (context: TaskContext) => Task | Promise<Task>>> = {
  search,
  matching,
  summarization,
  completion,
  types,
};

/** Examples are taken from code shorter than this while there is any, since every prompt repeats them. */
const SHORT = 800;

/** All that a study will ask, worked out without the model. */
export interface Plan {
  readonly task: Task;
  readonly data: DataSet;
  readonly samples: readonly Sample[];
  readonly examples: readonly Sample[];
  readonly rejected: readonly Rejection[];
  /** The original comes first. */
  readonly trials: readonly (Trial & { readonly items: readonly Item[] })[];
  readonly contrasts: readonly Contrast[];
}

export async function makePlan(
  settings: Settings,
  suggester: Suggester,
  onProgress: StudyOptions["onProgress"],
): Promise<Plan> {
  const data = await readDataSet(settings.data, settings);
  const task = await TASKS[settings.task]({ settings, rows: data.rows, suggester });
  const template = settings.template?.replaceAll("\r\n", "\n").trim();
  checkSuits(task, settings);

  const rejected = [...data.unreadable];
  const lacksDescription = ({ description }: Row) => task.described && description === undefined;
  for (const { line } of data.rows.filter(lacksDescription)) rejected.push({ line, reason: "It has no description" });
  const usable = new Random(settings.seed).shuffled(data.rows.filter((row) => !lacksDescription(row)));
  if (usable.length < 3) throw tooFew(settings.data, rejected);

  const examples = await drawExamples(task, usable, settings);
  // The second example of matching shows its stranger's description, so that row is set aside as well.
  const shown = new Set(examples.flatMap(({ row, stranger }) => [row.code, stranger.row.code]));
  const pool = settings.train === undefined ? usable.filter(({ code }) => !shown.has(code)) : usable;
  const sampler = new Sampler(pool, settings.seed);

  // All variants keep the same samples: a row that fails in one is left out of all.
  const { variants, contrasts } = designOf(settings, suggester);
  const wanted = Math.min(settings.sample ?? pool.length, pool.length);
  const accepted: { sample: Sample; results: (Result | undefined)[] }[] = [];
  for (const row of pool) {
    if (accepted.length === wanted) break;
    try {
      const sample = sampler.sample(row);
      await task.accept?.(sample);
      const results = [];
      for (const variant of variants) results.push(await variant.apply(sample));
      accepted.push({ sample, results });
    } catch (error) {
      rejected.push(rejectionOf(row.line, error));
    }
    onProgress?.("Renaming", accepted.length, wanted);
  }
  onProgress?.("Renaming", wanted, wanted);
  if (accepted.length < 2) throw tooFew(settings.data, rejected);
  accepted.sort((one, other) => one.sample.row.line - other.sample.row.line);

  const trials = [];
  for (const [index, variant] of variants.entries()) {
    const cases = accepted.map(({ sample, results }) => {
      return { sample, result: (results[index] ?? results[0]) as Result, applies: results[index] !== undefined };
    });
    const wording = {
      template: template ?? task.prompt?.template ?? "",
      maxTokens: settings.maxTokens ?? task.prompt?.maxTokens ?? 0,
      temperature: settings.temperature,
      intervention: variant.intervention,
    };
    const direction = settings.analyses.includes("direction") && variant.naming === "confusing";
    const trial = { variant, cases, wording, examples, direction };
    trials.push({ ...trial, items: await task.items(trial) });
  }
  rejected.sort((one, other) => one.line - other.line);
  return { task, data, samples: accepted.map(({ sample }) => sample), examples, rejected, trials, contrasts };
}

function checkSuits({ analyses, prompt }: Task, settings: Settings): void {
  const { task, template, train } = settings;
  const unsuited = settings.analyses.find((analysis) => !analyses.includes(analysis));
  if (unsuited) throw misuse(`The task ${task} has no analysis "${unsuited}"; it has ${analyses.join(", ") || "none"}`);
  if (train !== undefined && !prompt?.examples) throw misuse(`The task ${task} takes no examples from a training set`);
  if (template === undefined) return;
  if (!prompt) throw misuse(`The task ${task} has no prompt for a template`);
  checkTemplate(template, prompt.template);
}

/** Never from the evaluated rows: a training row that repeats one of the data set's is passed over. */
async function drawExamples(task: Task, usable: readonly Row[], settings: Settings): Promise<Sample[]> {
  const { train, data, seed } = settings;
  const count = task.prompt?.examples ?? 0;
  if (count === 0) return [];
  let rows = usable;
  if (train !== undefined) {
    const evaluated = new Set(usable.map(({ code }) => code));
    const training = (await readDataSet(train, settings)).rows;
    rows = new Random(seed).shuffled(training.filter(({ code, description }) => description && !evaluated.has(code)));
  }
  const sampler = new Sampler(rows, seed);
  const examples: Sample[] = [];
  const rejected: Rejection[] = [];
  for (const row of rows.toSorted((one, other) => +(one.code.length > SHORT) - +(other.code.length > SHORT))) {
    try {
      const sample = sampler.sample(row);
      await namingVariant("confusing").apply(sample);
      if (examples.push(sample) === count) return examples;
    } catch (error) {
      rejected.push(rejectionOf(row.line, error));
    }
  }
  throw tooFew(train ?? data, rejected);
}

function tooFew(path: string, rejected: readonly Rejection[]): FaceoffError {
  const byReason = new Map<string, Rejection[]>();
  for (const rejection of rejected) append(byReason, rejection.reason, rejection);
  const [commonest] = [...byReason.values()].sort((one, other) => other.length - one.length);
  const { line, reason } = commonest?.[0] ?? {};
  const why = reason ? `; ${rejected.length} were rejected, such as line ${line}: ${reason}` : "";
  return new FaceoffError("invalid-input", `${path} has too few usable rows${why}`);
}
