import { join } from "node:path";
import { exec, inFolder, type Outcome, onAllCores, type Runner, type Submission } from "../runner";

/** Compiles each distinct program by itself, and runs it unless `flags` stop the compiler before linking. */
export function gccRunner(compiler: string, flags: string[], libraries: string[] = []): Runner {
  const runOne = ({ code }: Submission) =>
    inFolder({ program: code }, async (cwd): Promise<Outcome> => {
      const built = await exec(compiler, ["-w", "-pipe", ...flags, "program", "-o", "a.out", ...libraries], { cwd });
      return built.ok && !flags.includes("-fsyntax-only") ? exec(join(cwd, "a.out"), [], { cwd }) : built;
    });
  return {
    needs: [compiler],
    async run(submissions) {
      const distinct = [...new Map(submissions.map((submission) => [submission.code, submission])).values()];
      const outcomes = await onAllCores(distinct, runOne);
      return submissions.map(({ code }) => outcomes[distinct.findIndex((other) => other.code === code)]);
    },
  };
}

export const cRunner = gccRunner("gcc", ["-xc"], ["-lm"]);
