import type { Naming } from "../../conditions/naming";
import type { Suggester } from "../../conditions/perturbative/suggester";
import { renameDescription } from "../../experiments/description";
import type { Result } from "../../rename/result";
import type { Request } from "../answers";
import type { Analysis } from "../choices";
import type { Metric, Tally } from "../metrics/metric";
import type { Settings } from "../options";
import type { Example, Fields, Wording } from "../prompts";
import type { Row } from "../rows";
import type { Sample } from "../samples";
import { namingVariant, type Variant } from "../variants";

/** A sample under one variant. */
export interface Case {
  readonly sample: Sample;
  /** The original, if the variant does not apply. */
  readonly result: Result;
  readonly applies: boolean;
}

/** One variant of all samples, and how to ask about them. */
export interface Trial {
  readonly variant: Variant;
  readonly cases: readonly Case[];
  readonly wording: Wording;
  readonly examples: readonly Sample[];
  /** Whether to measure how close the answers are to the donor's reference. */
  readonly direction: boolean;
}

/** The saved answer to a request. Undefined if it failed. */
export type AnswerTo = (request: Request) => string | undefined;

export interface Judgement {
  /** One for each of the task's metrics. */
  readonly tallies: readonly Tally[];
  /** How many of its answers could not be read. They score as wrong. */
  readonly unparseable: number;
  /** What the model made of it, for people to read. */
  readonly output: string;
  readonly closeness?: { readonly donor: number; readonly stranger: number } | undefined;
}

/** The unit that is scored. Under every variant it has the same id. */
export interface Item {
  readonly id: string;
  readonly sample: Sample;
  /** The code as the model saw it, and the right answer. */
  readonly code: string;
  readonly reference: string;
  readonly requests: readonly Request[];
  /** Called once all of `requests` have answers, which it gets in their order. Undefined leaves the item out. */
  judge(answers: readonly string[], answerTo: AnswerTo): Judgement | undefined | Promise<Judgement>;
}

export interface Task {
  /** The first is the one that is charted. None when the answers cannot be scored here. */
  readonly metrics: readonly Metric[];
  /** What `Judgement.closeness` measures. */
  readonly closeness?: string;
  readonly analyses: readonly Analysis[];
  /** Absent for a task that embeds. */
  readonly prompt?: { readonly template: string; readonly maxTokens: number; readonly examples: number };
  /** Whether rows must have a description, which is then part of what is scored. */
  readonly described: boolean;
  readonly notes?: readonly string[];
  /** Throws a `FaceoffError` for a sample that the task cannot use. */
  accept?(sample: Sample): void | Promise<void>;
  items(trial: Trial): Promise<Item[]>;
  /** Further files for the run's folder, by relative path. */
  files?(trial: Trial, answerTo: AnswerTo): Promise<Record<string, string>>;
}

export interface TaskContext {
  readonly settings: Settings;
  readonly rows: readonly Row[];
  readonly suggester: Suggester;
}

export const CODE_BLOCK = "```{{language}}\n{{code}}\n```";

export function applicable({ cases }: Trial): Case[] {
  return cases.filter(({ applies }) => applies);
}

/** The sample's own description, in which the subject's name follows the rename. */
export function descriptionOf(sample: Sample, result: Result): string {
  return renameDescription(sample.row.description ?? "", result);
}

export function fieldsOf({ code, language }: Result): Fields {
  return { code, language };
}

/** `solve` gives the question's fields and its right answer, for the sample under any naming. */
export async function exampleOf(sample: Sample, solve: (result: Result) => [Fields, string]): Promise<Example> {
  const under = async (naming: Naming) => (await namingVariant(naming).apply(sample)) as Result;
  const [original, answer] = solve(await under("original"));
  const [confusing, confusingAnswer] = solve(await under("confusing"));
  return { original, answer, confusing, confusingAnswer, anonymousCode: (await under("anonymous")).code };
}
