import { type Command, Option } from "commander";
import { NAMINGS, type Naming } from "../conditions/naming";
import { analyze, FaceoffError, type Source } from "../entries/node";
import { renameDescription } from "../experiments/description";
import { readSource } from "../files/read-source";
import { languageOfFile } from "../languages/table";
import { type ExperimentFlags, transform, withExperimentFlags } from "./experiments";
import { type AnalysisFlags, withAnalysisFlags } from "./flags";
import { blamingFiles, checkOneStandardInput, optionsFor } from "./inputs";
import { modelProgress } from "./model-progress";
import { printJson } from "./output";
import { isTree, runOnTree, type TreeFlags, withTreeFlags } from "./rename-tree";
import { type SuggesterFlags, suggesterFor, withSuggesterFlags } from "./suggester-flags";

interface RenameFlags extends AnalysisFlags, SuggesterFlags, ExperimentFlags, TreeFlags {
  naming?: Naming;
  description?: string;
  donor?: string;
  seed?: string;
}

export function addRename(faceoff: Command): void {
  const command = faceoff
    .command("rename")
    .description("print a program with its names replaced, or copy a project so")
    .argument("<file>", "the program, - for standard input, or a project's folder")
    .addOption(new Option("-n, --naming <kind>", "the new names").choices(NAMINGS))
    .option("-d, --donor <file>", "the program whose names confusing naming takes")
    .option("--seed <value>", "the same seed gives the same output; default: 0")
    .addOption(
      new Option("--description <file>", "a text in which the subject's name follows").implies({ json: true }),
    );
  withAnalysisFlags(withExperimentFlags(withSuggesterFlags(withTreeFlags(command)))).action(run);
}

async function run(file: string, renameFlags: RenameFlags): Promise<void> {
  if (isTree(file, renameFlags)) return runOnTree(file, renameFlags, readDonor);
  const { naming, donor: donorFile, description: descriptionFile, suggester, suggesterModel, ...flags } = renameFlags;
  if ((naming === "confusing") !== (donorFile !== undefined)) {
    const message = donorFile === undefined ? "--naming confusing needs --donor" : "--donor needs --naming confusing";
    throw new FaceoffError("invalid-option", message);
  }
  checkOneStandardInput([file, donorFile, descriptionFile, ...(flags.companion ?? [])]);
  const code = await readSource(file);
  const progress = naming === "perturbative" ? await modelProgress() : undefined;
  const options = {
    ...(await optionsFor(file, flags)),
    suggester: suggesterFor({ suggester, suggesterModel }, progress),
  };
  const donor = donorFile === undefined ? undefined : await readDonor(donorFile);

  const files = { code: file, donor: donorFile, companions: flags.companion };
  const result = await blamingFiles(files, () => transform(code, { ...options, naming, donor }));
  if (Array.isArray(result)) return printJson(result);
  const description = descriptionFile && renameDescription(await readSource(descriptionFile), result);
  if (flags.json) printJson({ ...result, description });
  else process.stdout.write("prefix" in result ? result.prefix : [result.code, ...result.companions].join("\n"));
}

/** A donor whose file name says nothing is left to the library, which tries the code's language first. */
async function readDonor(file: string): Promise<Source> {
  const code = await readSource(file);
  return languageOfFile(file) ? blamingFiles({ code: file }, () => analyze(code, { filename: file })) : code;
}
