import { existsSync, lstatSync, readdirSync, statSync } from "node:fs";
import { chmod, cp, readFile, stat, writeFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { checkOptions, FLAG, type OptionRules, TEXT } from "../../analyze/options";
import { NAMING_RULES, type NamingOptions } from "../../conditions/naming";
import { FaceoffError, misuse } from "../../errors";
import { readSource } from "../../files/read-source";
import { realPath, Staging } from "../../files/staging";
import { startRuntime } from "../../syntax/grammars";
import type { AnalysisOptions } from "../analyse-row";
import { DonorPool, DonorSample } from "../donors";
import { faultOf } from "../faults";
import { analysisOptions } from "../options";
import { seedFor } from "../row-renamer";
import { addTally, emptyTally, type Tally } from "../tally";
import { Neighbours } from "./neighbours";
import { renameFile } from "./rename-file";
import { findSources, type SourceFile } from "./sources";

export interface TreeOptions extends AnalysisOptions, Pick<NamingOptions, "naming" | "seed" | "suggester"> {
  /** A folder that is new or empty. */
  output?: string | undefined;
  /** Write over the sources instead. */
  inPlace?: boolean | undefined;
  /** Default: for each file, another that the seed draws from the tree. */
  donor?: NamingOptions["donor"];
}

export interface TreeSummary extends Tally {
  /** How many source files were renamed and verified. */
  files: number;
  /** What was left as it is, and why. */
  left: { path: string; cause: string }[];
}

const { language, filename, companions, subject, ...FILE_RULES } = NAMING_RULES;
export const TREE_RULES: OptionRules<TreeOptions> = { ...FILE_RULES, output: TEXT, inPlace: FLAG };

/** Copies a project with its sources renamed, by default under the module boundary. */
export async function renameTree(root: string, options: TreeOptions): Promise<TreeSummary> {
  checkOptions(options, TREE_RULES);
  checkFolders(root, options);
  await startRuntime();
  const { sources, foreign } = await findSources(root);
  if (sources.length === 0) throw new FaceoffError("invalid-input", `${root}: no source file in a known language`);
  const left = foreign.map((path) => ({ path, cause: "It holds other projects' code" }));
  const summary: TreeSummary = { files: 0, left, ...emptyTally() };

  const staging = new Staging();
  try {
    const copy = options.output === undefined ? undefined : staging.stage(options.output);
    if (copy) await copyTree(root, copy, summary);
    for await (const { path, code } of renamedFiles(root, sources, options, summary)) {
      const { mode } = await stat(join(root, path));
      const target = copy ? join(copy, path) : staging.stage(join(root, path));
      if (copy) await chmod(target, 0o600);
      await writeFile(target, code);
      await chmod(target, mode);
    }
    const last = summary.left.at(-1);
    if (summary.files === 0) {
      throw new FaceoffError("rejected", `No file could be renamed. ${last?.path}: ${last?.cause}`);
    }
    staging.commit();
    return summary;
  } finally {
    staging.close();
  }
}

function checkFolders(root: string, { naming, output, inPlace = false }: TreeOptions): void {
  if (naming === undefined) throw misuse('The option "naming" is needed');
  if (!statSync(root, { throwIfNoEntry: false })?.isDirectory()) throw misuse(`${root} is not a folder`);
  if (inPlace === Boolean(output)) throw misuse("A folder needs either an output folder (-o) or --in-place");
  if (!output) return;
  if ((realPath(output) + sep).startsWith(join(realPath(root), sep))) {
    throw misuse(`The output must be outside ${root}; --in-place writes over the sources`);
  }
  if (existsSync(output) && (!statSync(output).isDirectory() || readdirSync(output).length > 0)) {
    throw misuse(`${output} exists and is not an empty folder`);
  }
}

function copyTree(root: string, copy: string, { left }: TreeSummary): Promise<void> {
  const from = realPath(root);
  const filter = (path: string) => {
    const stats = lstatSync(path);
    const canCopy = stats.isFile() || stats.isDirectory() || stats.isSymbolicLink();
    if (!canCopy) left.push({ path: relative(from, path), cause: "A pipe, socket or device cannot be copied" });
    return canCopy;
  };
  return cp(from, copy, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true, filter });
}

/** Reads every file twice: first for what it means to the others, then to rename it. Yields those that changed. */
async function* renamedFiles(root: string, sources: SourceFile[], options: TreeOptions, summary: TreeSummary) {
  const { naming, seed = 0, suggester } = options;
  const analysis = { ...analysisOptions(options), boundary: options.boundary ?? "module" };
  const asDonor = ({ path: id, language }: SourceFile, code: string) => ({ layout: "file", id, language, code });
  const neighbours = new Neighbours();
  const sample = new DonorSample(seed);
  const readable: SourceFile[] = [];
  for (const file of sources) {
    try {
      const text = await readSource(join(root, file.path));
      sample.add(asDonor(file, text));
      // Under the snippet boundary each file is a whole program.
      if (analysis.boundary === "module") neighbours.add(file, text);
      readable.push(file);
    } catch (error) {
      summary.left.push({ path: file.path, cause: faultOf(error).cause.replace(`${join(root, file.path)}: `, "") });
      // A header in another encoding still defines its macros.
      neighbours.add(file, await readFile(join(root, file.path), "latin1"));
    }
  }

  const pool = new DonorPool(sample.donors(), seed);
  for (const file of readable) {
    const text = await readSource(join(root, file.path));
    let code = text;
    try {
      const donor = naming === "confusing" ? (options.donor ?? pool.draw(asDonor(file, text)).program) : undefined;
      const renamed = await renameFile(file, text, neighbours, analysis, {
        naming,
        seed: seedFor(seed, text),
        donor,
        suggester,
      });
      addTally(summary, renamed.tally);
      summary.files++;
      code = renamed.code;
    } catch (error) {
      summary.left.push({ path: file.path, cause: faultOf(error).cause });
    }
    if (code !== text) yield { path: file.path, code };
  }
}
