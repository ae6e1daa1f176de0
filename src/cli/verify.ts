import type { Command } from "commander";
import { type Verdict, verify } from "../entries/node";
import { misuse } from "../errors";
import { checkOneStandardInput, STANDARD_INPUT } from "../files/read-source";
import { type AnalysisFlags, repeated, withAnalysisFlags } from "./flags";
import { blamingFiles, optionsFor, readAll, readProgram } from "./inputs";
import { EXIT, printJson, printTable } from "./output";

interface VerifyFlags extends AnalysisFlags {
  renamedCompanion?: string[];
  compile?: boolean;
  compiler?: string;
  compilerFlag?: string[];
}

export function addVerify(faceoff: Command): void {
  const command = faceoff
    .command("verify")
    .description("check that one program is a sound renaming of another; exit with 0 if so, else 1")
    .argument("<original>", "a file, or - for standard input")
    .argument("<renamed>", "a file, or - for standard input");
  withAnalysisFlags(command)
    .option("--renamed-companion <file>", "the renamed form of each --companion, in the same order", repeated)
    .option("--compile", "also compile both with your own toolchain; neither is run")
    .option("--compiler <command>", "use this compiler; implies --compile")
    .option("--compiler-flag <flag>", "pass this to the compiler; repeatable, implies --compile", repeated)
    .action(run);
}

async function run(originalFile: string, renamedFile: string, verifyFlags: VerifyFlags): Promise<void> {
  const { renamedCompanion = [], compile, compiler, compilerFlag: compilerFlags, ...flags } = verifyFlags;
  const { companion = [] } = flags;
  if (companion.length !== renamedCompanion.length) {
    throw misuse("Give one --renamed-companion for each --companion");
  }
  checkOneStandardInput([originalFile, renamedFile, ...companion, ...renamedCompanion]);
  const original = await readProgram(originalFile, flags);
  const renamed = { code: await readProgram(renamedFile, flags), companions: await readAll(renamedCompanion) };
  const options = await optionsFor(originalFile === STANDARD_INPUT ? renamedFile : originalFile, flags);

  const verification =
    compile || compiler || compilerFlags
      ? await (await import("../compile")).verifyCompiled(original, renamed, { ...options, compiler, compilerFlags })
      : await blamingFiles({ code: originalFile }, () => verify(original, renamed, options));

  process.exitCode = verification.ok ? EXIT.ok : EXIT.failed;
  if (flags.json) return printJson(verification);
  const checks = Object.entries<Verdict>(verification.checks);
  printTable(checks.map(([check, verdict]) => [check, verdict.ok ? "ok" : `failed: ${verdict.reason}`]));
}
