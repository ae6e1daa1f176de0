import { type Command, InvalidArgumentError, Option } from "commander";
import type { DatasetOptions, DatasetSummary, Progress } from "../dataset";
import { DATASET_NAMINGS, FORMATS } from "../dataset/choices";
import { BOUNDARIES, ROLES } from "../program/types";
import { commaSeparated } from "./flags";
import { modelProgress } from "./model-progress";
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
    .addOption(
      new Option("--comments <kind>", "default: strip for CodeSearchNet, else keep").choices(["keep", "strip"]),
    )
    .addOption(new Option("--boundary <kind>", "module keeps what other files can see").choices(BOUNDARIES))
    .option("--roles <list>", `rename only these: ${ROLES.join(",")}`, commaSeparated(ROLES))
    .option("--keep <list>", "names to leave alone, separated by commas", commaSeparated())
    .option("--rename-receivers", "also rename Python's self and cls")
    .option("--rename-imports", "also rename the local names of imports")
    .option("--force-subject", "rename the subject even if that may change behaviour")
    .option("--json", "print the summary as JSON");
  withRowFlags(withSuggesterFlags(command)).action(run);
}

function countOf(value: string): number {
  if (!/^[1-9]\d{0,2}$/.test(value)) throw new InvalidArgumentError("It must be a whole number from 1 to 999.");
  return Number(value);
}

async function run(file: string, { json, suggester, suggesterModel, ...options }: DatasetFlags): Promise<void> {
  const { renameDataset } = await import("../dataset");
  const streams = options.output === "-";
  const { onDownload } = options.naming.includes("perturbative") ? await modelProgress() : {};
  const bar = process.stderr.isTTY && !(streams && process.stdout.isTTY) ? await progressBar() : undefined;
  const summary = await renameDataset(file, {
    ...options,
    suggester: suggesterFor({ suggester, suggesterModel }, { onDownload }),
    onProgress: bar?.update,
  }).finally(bar?.stop);

  if (json && !streams) printJson(summary);
  else console.error(json ? JSON.stringify(summary) : describe(summary));
}

async function progressBar(): Promise<{ update(progress: Progress): void; stop(): void }> {
  const { SingleBar } = (await import("cli-progress")).default;
  let bar: InstanceType<typeof SingleBar> | undefined;
  return {
    update({ rows, share }) {
      const format = share === undefined ? "{rows} rows" : "{bar} {percentage}%  {rows} rows  {eta_formatted} left";
      bar ??= new SingleBar({ format, clearOnComplete: true, linewrap: true, etaBuffer: 500 });
      if (!bar.isActive) bar.start(1, 0, { rows });
      bar.update(share ?? 0, { rows });
    },
    stop: () => bar?.stop(),
  };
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
