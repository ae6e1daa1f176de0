import { Argument, type Command, InvalidArgumentError, Option } from "commander";
import { NAMINGS } from "../conditions/naming";
import { misuse } from "../errors";
import { readSource } from "../files/read-source";
import type { DryRun, LocalOptions, Model, StudyOptions, StudyResults } from "../study";
import { ANALYSES, DEFAULT_EMBEDDING_MODEL, DEFAULT_NAMINGS, TASKS, type TaskName } from "../study/choices";
import { sectionsOf, warningsOf } from "../study/report/sections";
import { commaSeparated } from "./flags";
import { EXIT, printJson, printTable } from "./output";
import { withRowFlags } from "./row-flags";
import { type SuggesterFlags, suggesterFor, withSuggesterFlags } from "./suggester-flags";
import { counted } from "./summary";

interface ModelFlags {
  model?: string | undefined;
  baseUrl?: string | undefined;
  retries?: number | undefined;
  body?: Record<string, unknown> | undefined;
  dtype?: string | undefined;
}

interface StudyFlags extends Omit<StudyOptions, "task" | "model" | "suggester">, ModelFlags, SuggesterFlags {
  dryRun?: boolean;
  json?: boolean;
}

export function addStudy(faceoff: Command): void {
  const command = faceoff
    .command("study")
    .description("measure how much a model leans on names, and write a report")
    .addArgument(new Argument("<task>").choices(TASKS))
    .requiredOption("--data <file>", "the data set")
    .option("-o, --output <folder>", "for the results and the saved answers; run again to resume")
    .option(
      "-m, --model <name>",
      `a hub name, a folder, or a name on the server; for search: ${DEFAULT_EMBEDDING_MODEL}`,
    )
    .option("--base-url <url>", "an OpenAI-compatible server; its key is read from OPENAI_API_KEY")
    .option(
      "-n, --naming <list>",
      `default: ${DEFAULT_NAMINGS.join(",")}, and perturbative if a suggester is chosen`,
      commaSeparated(NAMINGS),
    )
    .option("-a, --analyses <list>", `any of ${ANALYSES.join(",")}`, commaSeparated(ANALYSES))
    .option("--sample <count>", "evaluate this many rows; default: all", numberOf)
    .option("--train <file>", "the data set of the prompt's examples; default: rows that are set aside")
    .option("--template <file>", "another wording of the question")
    .option("-k <list>", "for recall@k (default: 1,5,10) and pass@k (default: 1)", (list) =>
      list.split(",").map(numberOf),
    )
    .option("--attempts <count>", "completions for each problem; default: the largest k", numberOf)
    .option("--temperature <number>", "default: 0, or 0.8 with several attempts", numberOf)
    .option("--max-tokens <count>", "of an answer; default: by the task", numberOf)
    .option("--test-timeout <seconds>", "for one completion's tests; default: 10", numberOf)
    .option("--concurrency <count>", "requests under way at once; default: 4 for a server, else 1", numberOf)
    .option("--requests-per-minute <count>", "default: no limit", numberOf)
    .option("--retries <count>", "of a request to a server; default: 5", numberOf)
    .option("--body <json>", "further fields of each request to a server; null takes one out", jsonOf)
    .addOption(new Option("--dtype <kind>", "a local model's weights, such as q8; default: fp32").conflicts("baseUrl"))
    .option("--dry-run", "print the prompts and their number, and ask nothing")
    .option("--json", "print the results as JSON");
  withRowFlags(withSuggesterFlags(command)).action(run);
}

function numberOf(text: string): number {
  if (!/^\d*\.?\d+$/.test(text.trim())) throw new InvalidArgumentError("It must be a number.");
  return Number(text);
}

function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InvalidArgumentError("It must be a JSON object.");
  }
}

async function run(task: TaskName, flags: StudyFlags): Promise<void> {
  const { model, baseUrl, retries, body, dtype, suggester, suggesterModel, template, dryRun, json, ...rest } = flags;
  const { output } = rest;
  if (!dryRun && output === undefined) throw misuse("A study needs -o, a folder for its results");
  if (!dryRun && model === undefined && task !== "search") throw misuse(`The task ${task} needs --model`);

  const study = await import("../study");
  const { modelProgress, progressBar } = await import("./progress");
  const bar = progressBar();
  const { onDownload } = modelProgress();
  const options: StudyOptions = {
    ...rest,
    task,
    naming: rest.naming ?? (suggester || suggesterModel ? undefined : DEFAULT_NAMINGS),
    model: await modelFor({ model, baseUrl, retries, body, dtype }, onDownload),
    concurrency: rest.concurrency ?? (baseUrl === undefined ? 1 : 4),
    // Given only a suggester's options, the study saves its suggestions.
    suggester:
      suggester === "lexicon" ? suggesterFor({ suggester, suggesterModel }) : { model: suggesterModel, onDownload },
    template: template === undefined ? undefined : await readSource(template),
    onProgress: bar.update,
  };
  if (dryRun || output === undefined)
    return (json ? printJson : printRequests)(await study.dryRun(options).finally(bar.stop));

  const results = await study.runStudy({ ...options, output }).finally(bar.stop);
  (json ? printJson : printResults)(results);
  console.error(`Wrote results.json and report.html in ${output}`);
  if (results.failures.length > 0) process.exitCode = EXIT.failed;
}

async function modelFor(
  { model, baseUrl, retries, body, dtype }: ModelFlags,
  onDownload: LocalOptions["onDownload"],
): Promise<Model> {
  const { endpointModel, localModel } = await import("../study");
  if (baseUrl !== undefined) {
    if (model === undefined) throw misuse("--base-url needs --model");
    return endpointModel({ model, baseUrl, retries, body });
  }
  if (retries !== undefined || body !== undefined) throw misuse("--retries and --body need --base-url");
  return localModel({ model, dtype, onDownload });
}

function printResults(results: StudyResults): void {
  for (const { title, table } of sectionsOf(results)) {
    printTable([[title]]);
    printTable([...table, []]);
  }
  printTable(warningsOf(results).map((warning) => [warning]));
}

function printRequests({ requests, saved }: DryRun): void {
  for (const [index, request] of requests.entries()) {
    const text =
      typeof request === "string"
        ? request
        : request.messages.map(({ role, content }) => `[${role}]\n${content}`).join("\n");
    // A data set's escape codes must not reach the terminal.
    process.stdout.write(`===== ${index + 1} =====\n${text.replace(/[^\P{Cc}\n\t]/gu, " ")}\n`);
  }
  const noun = typeof requests[0] === "string" ? "text" : "prompt";
  process.stdout.write(`${counted(requests.length, noun)}, of which ${saved} already answered\n`);
}
