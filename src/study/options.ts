import { CALLBACK, checkOptions, listOf, OPTION_RULES, type OptionRules, oneOf, TEXT } from "../analyze/options";
import { NAMINGS, type Naming } from "../conditions/naming";
import type { ModelSuggesterOptions } from "../conditions/perturbative/model-suggester";
import type { Suggester } from "../conditions/perturbative/suggester";
import type { FieldOptions } from "../dataset/layouts/plain";
import { atLeast, FIELD_RULES } from "../dataset/options";
import { misuse } from "../errors";
import type { Seed } from "../random";
import { ANALYSES, type Analysis, DEFAULT_NAMINGS, TASKS, type TaskName } from "./choices";
import type { Model } from "./models/model";

export interface StudyOptions extends FieldOptions {
  task: TaskName;
  /** A data set in any format and layout that `faceoff dataset` reads. */
  data: string;
  /** The run's folder. Answers that are saved in it are not asked for again. */
  output?: string | undefined;
  /** Default, for search only: a small local embedding model. */
  model?: Model | undefined;
  /** The original is always among them. Default: also anonymous, confusing and, given a `suggester`, perturbative. */
  naming?: readonly Naming[] | undefined;
  /** Default: none but the comparison of the namings. */
  analyses?: readonly Analysis[] | undefined;
  /** Evaluate this many rows, drawn by the seed. Default: all. */
  sample?: number | undefined;
  /** The data set of the prompt's examples. Default: rows of `data` that are set aside. */
  train?: string | undefined;
  seed?: Seed | undefined;
  /** Or the options of `modelSuggester`, whose suggestions are then saved in the run's folder. */
  suggester?: Suggester | ModelSuggesterOptions | undefined;
  /** The question, with fields such as `{{code}}`. */
  template?: string | undefined;
  /** For recall@k (default: 1, 5, 10) and pass@k (default: 1). */
  k?: readonly number[] | undefined;
  /** Completions for each problem. Default: the largest k. */
  attempts?: number | undefined;
  /** Default: 0, or 0.8 with several attempts. */
  temperature?: number | undefined;
  /** Default: by the task. */
  maxTokens?: number | undefined;
  /** Seconds for one completion's tests. Default: 10. */
  testTimeout?: number | undefined;
  /** Requests under way at once. Default: 1. */
  concurrency?: number | undefined;
  requestsPerMinute?: number | undefined;
  onProgress?: ((stage: string, done: number, total: number) => void) | undefined;
}

/** The options that decide a run's results, with their defaults filled in. */
export type Settings = Omit<StudyOptions, "output" | "model" | "suggester" | "onProgress"> & {
  [Name in "naming" | "analyses" | "seed" | "k" | "attempts" | "temperature" | "testTimeout" | "concurrency"]: Exclude<
    StudyOptions[Name],
    undefined
  >;
};

const RULES: OptionRules<StudyOptions> = {
  task: oneOf(TASKS),
  data: TEXT,
  output: TEXT,
  model: { expected: "a model with a name", accepts: (value) => typeof (value as Model | null)?.name === "string" },
  naming: listOf(oneOf(NAMINGS)),
  analyses: listOf(oneOf(ANALYSES)),
  sample: atLeast(2),
  train: TEXT,
  seed: OPTION_RULES.seed,
  suggester: { expected: "a suggester, or the options of one", accepts: (value) => value instanceof Object },
  template: TEXT,
  k: listOf(atLeast(1)),
  attempts: atLeast(1),
  temperature: {
    expected: "a number from 0 to 2",
    accepts: (value) => typeof value === "number" && value >= 0 && value <= 2,
  },
  maxTokens: atLeast(1),
  testTimeout: atLeast(1),
  concurrency: atLeast(1),
  requestsPerMinute: atLeast(1),
  onProgress: CALLBACK,
  ...FIELD_RULES,
};

export function settingsOf(options: StudyOptions): Settings {
  checkOptions(options, RULES);
  const { output, model, suggester, onProgress, ...given } = options;
  const { task, data, analyses = [], seed = 0, testTimeout = 10, concurrency = 1 } = given;
  if (!task || !data) throw misuse('A study needs the options "task" and "data"');

  const chosen: readonly Naming[] =
    given.naming ?? (suggester ? [...DEFAULT_NAMINGS, "perturbative"] : DEFAULT_NAMINGS);
  const naming = NAMINGS.filter((name) => name === "original" || chosen.includes(name));
  if (analyses.includes("direction") && !naming.includes("confusing")) throw misuse("Direction needs confusing naming");

  const isSampled = task === "completion";
  const k = given.k?.length ? [...new Set(given.k)] : task === "search" ? [1, 5, 10] : [1];
  const attempts = given.attempts ?? (isSampled ? Math.max(...k) : 1);
  const temperature = given.temperature ?? (attempts > 1 ? 0.8 : 0);
  if (attempts > 1 && !isSampled) throw misuse("Only completion takes several attempts");
  if (attempts > 1 && temperature === 0) throw misuse("Several attempts need a temperature above 0");
  if (isSampled && attempts < Math.max(...k)) throw misuse(`pass@${Math.max(...k)} needs as many attempts`);
  return { ...given, naming, analyses, seed, k, attempts, temperature, testTimeout, concurrency };
}
