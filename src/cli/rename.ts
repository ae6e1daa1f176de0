import { type Command, Option } from "commander";
import { NAMINGS, type Naming, renameWith } from "../conditions/naming";
import { analyze, FaceoffError, type Source } from "../entries/node";
import { readSource } from "../files/read-source";
import { languageOfFile } from "../languages/table";
import { type AnalysisFlags, withAnalysisFlags } from "./flags";
import { blamingFiles, checkOneStandardInput, optionsFor } from "./inputs";
import { printJson } from "./output";
import { type SuggesterFlags, suggesterFor, withSuggesterFlags } from "./suggester-flags";

interface RenameFlags extends AnalysisFlags, SuggesterFlags {
  naming: Naming;
  donor?: string;
  seed?: string;
}

export function addRename(faceoff: Command): void {
  const command = faceoff
    .command("rename")
    .description("print a program with its names replaced")
    .argument("<file>", "the program, or - for standard input")
    .addOption(new Option("-n, --naming <kind>", "the new names").choices(NAMINGS).makeOptionMandatory())
    .option("-d, --donor <file>", "the program whose names confusing naming takes")
    .option("--seed <value>", "the same seed gives the same output; default: 0");
  withAnalysisFlags(withSuggesterFlags(command)).action(run);
}

async function run(file: string, renameFlags: RenameFlags): Promise<void> {
  const { naming, donor: donorFile, seed, suggester, suggesterModel, ...flags } = renameFlags;
  if ((naming === "confusing") !== (donorFile !== undefined)) {
    const message = donorFile === undefined ? "--naming confusing needs --donor" : "--donor needs --naming confusing";
    throw new FaceoffError("invalid-option", message);
  }
  checkOneStandardInput([file, donorFile, ...(flags.companion ?? [])]);
  const code = await readSource(file);
  const options = { ...(await optionsFor(file, flags)), suggester: suggesterFor({ suggester, suggesterModel }) };
  const donor = donorFile === undefined ? undefined : await readDonor(donorFile);

  const files = { code: file, donor: donorFile, companions: flags.companion };
  const result = await blamingFiles(files, () => renameWith(code, { ...options, naming, donor, seed }));
  if (flags.json) printJson(result);
  else process.stdout.write([result.code, ...result.companions].join("\n"));
}

/** A donor whose file name says nothing is left to the library, which tries the code's language first. */
async function readDonor(file: string): Promise<Source> {
  const code = await readSource(file);
  return languageOfFile(file) ? blamingFiles({ code: file }, () => analyze(code, { filename: file })) : code;
}
