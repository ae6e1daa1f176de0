import { type Command, InvalidArgumentError, Option } from "commander";
import type { DatasetOptions, DatasetSummary } from "../dataset";
import { DATASET_NAMINGS, FORMATS } from "../dataset/choices";
import { commaSeparated, withEligibilityFlags } from "./flags";
import { printJson } from "./output";
import { withRowFlags } from "./row-flags";
import { type SuggesterFlags, suggesterFor, withSuggesterFlags } from "./suggester-flags";
import { counted, describeCounts, describeTally } from "./summary";

interface DatasetFlags extends Omit<DatasetOptions, "suggester">, SuggesterFlags {
  json?: boolean;
}

export function addDataset(faceoff: Command): void {
  const command = faceoff
    .command("dataset")
    .description("rename every row of a data set: JSON Lines or a JSON array, gzipped or not, or Parquet")
    .argument("<file>", "the data set, or - for standard input")
    .requiredOption("-n, --naming <list>", `any of ${DATASET_NAMINGS.join(",")}`, commaSeparated(DATASET_NAMINGS))
    .option("-o, --output <path>", "a file, a folder for several namings, or - for standard output", "-")
    .addOption(new Option("--format <kind>", "default: by the output's name, else the input's").choices(FORMATS))
    .option("--donors <file>", "the data set whose names confusing naming takes; default: the input")
    .option("-j, --jobs <count>", "default: one for each core", countOf)
    .option("--strict", "fail if any row is rejected")
    .option("--json", "print the summary as JSON");
  withEligibilityFlags(command, "strip for CodeSearchNet, else keep");
  withRowFlags(withSuggesterFlags(command)).action(run);
}

function countOf(value: string): number {
  if (!/^[1-9]\d{0,2}$/.test(value)) throw new InvalidArgumentError("It must be a whole number from 1 to 999.");
  return Number(value);
}

async function run(file: string, { json, suggester, suggesterModel, ...options }: DatasetFlags): Promise<void> {
  const { renameDataset } = await import("../dataset");
  const streams = options.output === "-";
  const { modelProgress, progressBar } = await import("./progress");
  const { onDownload } = modelProgress();
  const bar = streams && process.stdout.isTTY ? undefined : progressBar();
  const summary = await renameDataset(file, {
    ...options,
    suggester: suggesterFor({ suggester, suggesterModel }, { onDownload }),
    onProgress: ({ rows, share }) => bar?.update(counted(rows, "row"), share ?? 0, share === undefined ? undefined : 1),
  }).finally(bar?.stop);

  if (json && !streams) printJson(summary);
  else console.error(json ? JSON.stringify(summary) : describe(summary));
}

function describe({ rowsIn, rowsOut, rowsRejected, layouts, causes, rejected, outputs }: DatasetSummary): string {
  const lines = [
    `${counted(rowsIn, "row")} in, ${rowsOut} out (${Object.keys(layouts).join(", ")}), ${rowsRejected} rejected`,
  ];
  for (const output of outputs) {
    lines.push(
      `${output.naming}: ${output.path === "-" ? "standard output" : output.path}`,
      ...describeTally(output),
      `  descriptions rewritten: ${output.descriptionsRewritten}`,
    );
  }
  if (rowsRejected > 0) {
    lines.push(`Rejected ${counted(rowsRejected, "row")} (${describeCounts(causes)}): see ${rejected ?? "above"}`);
  }
  return lines.join("\n");
}
