import { statSync } from "node:fs";
import type { Command } from "commander";
import type { TreeOptions } from "../dataset";
import { misuse } from "../errors";
import type { Source } from "../program/types";
import { modelProgress } from "./model-progress";
import { printJson, printTable } from "./output";
import { type SuggesterFlags, suggesterFor } from "./suggester-flags";
import { counted, describeTally } from "./summary";

export type TreeFlags = Pick<TreeOptions, "output" | "inPlace">;

interface AllFlags extends Partial<Omit<TreeOptions, "donor" | "suggester">>, SuggesterFlags {
  donor?: string;
  json?: boolean;
}

export function withTreeFlags(command: Command): Command {
  return command
    .option("-o, --output <folder>", "for a folder: where its renamed copy goes")
    .option("--in-place", "for a folder: write over its sources");
}

/** Whether `faceoff rename` was given a folder, or a flag that needs one. */
export function isTree(path: string, { output, inPlace }: TreeFlags): boolean {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return true;
  if (output === undefined && !inPlace) return false;
  throw misuse(`${path} is not a folder, which --output and --in-place are for`);
}

export async function runOnTree(root: string, flags: AllFlags, readDonor: (file: string) => Promise<Source>) {
  const { json, donor, suggester, suggesterModel, ...options } = flags;
  const { renameTree, TREE_RULES } = await import("../dataset/tree/rename-tree");
  const [stray] = Object.keys(options).filter((name) => !(name in TREE_RULES));
  if (stray) throw misuse(`--${stray} is for one file, not a folder`);
  if (!options.naming) throw misuse("A folder needs --naming");
  if (donor !== undefined && options.naming !== "confusing") {
    throw misuse("--donor needs --naming confusing");
  }
  const progress = options.naming === "perturbative" ? await modelProgress() : undefined;
  const summary = await renameTree(root, {
    ...options,
    naming: options.naming,
    donor: donor === undefined ? undefined : await readDonor(donor),
    suggester: suggesterFor({ suggester, suggesterModel }, progress),
  });
  if (json) return printJson(summary);
  const { files, left } = summary;
  const lines = [`${counted(files, "source file")} renamed, ${left.length} left`, ...describeTally(summary)];
  printTable([...lines, ...left.map(({ path, cause }) => `Left as it is: ${path}: ${cause}`)].map((line) => [line]));
}
