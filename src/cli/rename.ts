import { statSync } from "node:fs";
import { type Command, Option } from "commander";
import { NAMINGS, type Naming } from "../conditions/naming";
import type { Suggester } from "../conditions/perturbative/suggester";
import { analyze, type Source } from "../entries/node";
import { misuse } from "../errors";
import { renameDescription } from "../experiments/description";
import { checkOneStandardInput, readSource, STANDARD_OUTPUT } from "../files/read-source";
import { languageOfFile } from "../languages/table";
import type { Seed } from "../random";
import { type ExperimentFlags, transform, withExperimentFlags } from "./experiments";
import { type AnalysisFlags, seedFlag, withAnalysisFlags } from "./flags";
import { blamingFiles, optionsFor, readProgram } from "./inputs";
import { toJson } from "./output";
import { runOnTree } from "./rename-tree";
import { type SuggesterFlags, suggesterFor, withSuggesterFlags } from "./suggester-flags";

interface RenameFlags extends AnalysisFlags, SuggesterFlags, ExperimentFlags {
  naming?: Naming;
  description?: string;
  donor?: string | undefined;
  seed?: Seed;
  output?: string;
  inPlace?: boolean;
}

export function addRename(faceoff: Command): void {
  const command = faceoff
    .command("rename")
    .description("replace the names of a program, or of each source file in a folder")
    .argument("<file>", "the program, - for standard input, or a project's folder")
    .addOption(new Option("-n, --naming <kind>", "the new names").choices(NAMINGS))
    .option("-d, --donor <file>", "the program whose names confusing naming takes")
    .addOption(seedFlag())
    .option("-o, --output <path>", "a file, in place of standard output; for a folder, where its renamed copy goes")
    .option("--in-place", "for a folder: write over its sources")
    .addOption(
      new Option("--description <file>", "a text in which the subject's name follows").implies({ json: true }),
    );
  withAnalysisFlags(withExperimentFlags(withSuggesterFlags(command))).action(run);
}

async function run(path: string, renameFlags: RenameFlags): Promise<void> {
  const { donor: donorFile, suggester: kind, suggesterModel, ...flags } = renameFlags;
  if (donorFile !== undefined && flags.naming !== "confusing") throw misuse("--donor needs --naming confusing");
  const progress = flags.naming === "perturbative" ? (await import("./progress")).modelProgress() : undefined;
  const suggester = suggesterFor({ suggester: kind, suggesterModel }, progress);
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    return runOnTree(path, { ...flags, suggester, donor: await readDonor(donorFile) });
  }

  const { output = STANDARD_OUTPUT, inPlace, ...fileFlags } = flags;
  if (inPlace) throw misuse(`--in-place is for a folder, which ${path} is not; -o writes a new file`);
  const inputs = [path, donorFile, flags.description, ...(flags.companion ?? [])];
  checkOneStandardInput(inputs);
  const text = await renameFile(path, { ...fileFlags, donor: donorFile }, suggester);
  if (output === STANDARD_OUTPUT) return void process.stdout.write(text);
  const { checkNotOverwritten, writeWhole } = await import("../files/staging");
  checkNotOverwritten(inputs, [output]);
  if (statSync(output, { throwIfNoEntry: false })?.isDirectory()) throw misuse(`${output}: a folder, not a file`);
  await writeWhole([[output, text]]);
}

/** Gives the command's output for one file. */
async function renameFile(file: string, renameFlags: RenameFlags, suggester: Suggester): Promise<string> {
  const { donor: donorFile, description: descriptionFile, ...flags } = renameFlags;
  if (flags.naming === "confusing" && donorFile === undefined) throw misuse("--naming confusing needs --donor");
  const code = await readProgram(file, flags);
  const options = { ...(await optionsFor(file, flags)), suggester, donor: await readDonor(donorFile) };

  const files = { code: file, donor: donorFile, companions: flags.companion };
  const result = await blamingFiles(files, () => transform(code, options));
  if (Array.isArray(result)) return toJson(result);
  const description = descriptionFile && renameDescription(await readSource(descriptionFile), result);
  if (flags.json) return toJson({ ...result, description });
  return "prefix" in result ? result.prefix : [result.code, ...result.companions].join("\n");
}

/** A donor whose file name says nothing is left to the library, which tries the code's language first. */
async function readDonor(file: string | undefined): Promise<Source | undefined> {
  if (file === undefined) return undefined;
  const code = await readSource(file);
  return languageOfFile(file) ? blamingFiles({ code: file }, () => analyze(code, { filename: file })) : code;
}
