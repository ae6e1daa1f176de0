import { statSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { version } from "../../package.json";
import { modelSuggester } from "../conditions/perturbative/model-suggester";
import type { Suggester } from "../conditions/perturbative/suggester";
import { misuse } from "../errors";
import { writeWhole } from "../files/staging";
import { Analyses, type Judged, type Outcome } from "./analyses";
import { Answers, type Request } from "./answers";
import { localModel } from "./models/local";
import type { Model } from "./models/model";
import { type StudyOptions, settingsOf } from "./options";
import { makePlan, type Plan } from "./plan";
import { renderReport } from "./report/page";
import { RESULTS_FILE, RESULTS_FORMAT, type StudyResults } from "./results";
import { Store } from "./store";
import { descriptionOf } from "./tasks/task";

const ANSWERS_FILE = "answers.jsonl";
const SUGGESTIONS_FILE = "suggestions.jsonl";

/** Runs a study, or goes on with one, and writes results.json and report.html into its folder. */
export async function runStudy(options: StudyOptions & { output: string }): Promise<StudyResults> {
  const settings = settingsOf(options);
  const { output, onProgress } = options;
  if (!output) throw misuse('A study needs the option "output", a folder');
  if (statSync(output, { throwIfNoEntry: false })?.isFile())
    throw misuse(`${output} is a file; a study needs a folder`);
  const model = await modelOf(options);
  if (!model) throw misuse(`The task ${settings.task} needs a model`);
  const use = settings.task === "search" ? "embed" : "generate";
  if (!model[use]) throw misuse(`The task ${settings.task} needs a model that can ${use}`);

  await mkdir(output, { recursive: true });
  const answers = new Answers(model, new Store(join(output, ANSWERS_FILE)), settings);
  await answers.check(use);
  const suggester = suggesterOf(options, false);
  const plan = await makePlan(settings, suggester, onProgress);
  await answers.askAll(requestsOf(plan), (done, total) => onProgress?.("Asking the model", done, total));

  const { task, data, contrasts } = plan;
  const analyses = new Analyses(await judge(plan, answers, onProgress), task.metrics, settings.seed);
  const results: StudyResults = {
    ...RESULTS_FORMAT,
    release: version,
    settings: { ...settings, ...(task.prompt && wordingOf(plan)) },
    model: model.name,
    suggester: settings.naming.includes("perturbative") ? suggester.name : undefined,
    data: {
      sha256: data.sha256,
      rows: data.rows.length + data.unreadable.length,
      samples: plan.samples.length,
      examples: plan.examples.map(({ row }) => row.id),
      rejected: [...plan.rejected],
    },
    metrics: task.metrics.map(({ name }) => name),
    scores: analyses.scores(),
    comparisons: contrasts.flatMap((contrast) => analyses.compare(contrast)),
    direction: analyses.direction(task.closeness ?? ""),
    mostAffected: analyses.mostAffected(contrasts),
    failures: [...answers.failures].map(([message, count]) => ({ message, count })),
    notes: [...(task.notes ?? [])],
    items: analyses.items(),
  };

  const files = { [RESULTS_FILE]: `${JSON.stringify(results, undefined, 2)}\n`, "report.html": renderReport(results) };
  for (const trial of plan.trials) Object.assign(files, await task.files?.(trial, (request) => answers.get(request)));
  await writeWhole(Object.entries(files).map(([name, text]) => [join(output, name), text]));
  return results;
}

export interface DryRun {
  /** Each once: prompts, or for search the texts to embed. */
  requests: Request[];
  /** How many of them already have an answer in the run's folder. */
  saved: number;
}

/** What a study would ask. The model under study is neither loaded nor called, and nothing is written. */
export async function dryRun(options: StudyOptions): Promise<DryRun> {
  const settings = settingsOf(options);
  const model = (await modelOf(options)) ?? { name: "" };
  const answers = new Answers(model, new Store(pathIn(options, ANSWERS_FILE), true), settings);
  const plan = await makePlan(settings, suggesterOf(options, true), options.onProgress);
  const requests = answers.distinct(requestsOf(plan));
  return { requests, saved: requests.filter((request) => answers.get(request) !== undefined).length };
}

async function modelOf({ model, task }: StudyOptions): Promise<Model | undefined> {
  return model ?? (task === "search" ? localModel() : undefined);
}

function suggesterOf(options: StudyOptions, readOnly: boolean): Suggester {
  const { suggester = {} } = options;
  if ("suggest" in suggester) return suggester;
  return modelSuggester({ cache: new Store(pathIn(options, SUGGESTIONS_FILE), readOnly), ...suggester });
}

function pathIn({ output }: StudyOptions, file: string): string {
  return output === undefined ? "" : join(output, file);
}

function requestsOf({ trials }: Plan): Request[] {
  return trials.flatMap(({ items }) => items.flatMap(({ requests }) => requests));
}

function wordingOf({ trials: [original] }: Plan) {
  return { template: original?.wording.template, maxTokens: original?.wording.maxTokens };
}

async function judge({ task, trials }: Plan, answers: Answers, onProgress: StudyOptions["onProgress"]) {
  const judged = new Map<string, Judged>();
  const total = trials.reduce((count, { items }) => count + items.length, 0);
  let done = 0;
  for (const { variant, cases, items } of trials) {
    const rewritten = new Set(
      cases
        .filter(({ sample, result }) => task.described && descriptionOf(sample, result) !== sample.row.description)
        .map(({ sample }) => sample),
    );
    const outcomes = new Map<string, Outcome>();
    let failed = 0;
    for (const item of items) {
      const replies = item.requests.flatMap((request) => answers.get(request) ?? []);
      const isAnswered = replies.length === item.requests.length;
      const judgement = isAnswered ? await item.judge(replies, (request) => answers.get(request)) : undefined;
      if (judgement) outcomes.set(item.id, { ...judgement, item, rewritten: rewritten.has(item.sample) });
      if (!isAnswered) failed++;
      onProgress?.("Scoring", ++done, total);
    }
    judged.set(variant.name, { outcomes, failed });
  }
  return judged;
}
