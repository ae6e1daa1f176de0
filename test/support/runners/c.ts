import { join } from "node:path";
import { exec, inFolder, type Outcome, onAllCores, type Runner } from "../runner";

interface Toolchain {
  compiler: string;
  language: "c" | "c++";
  flags?: string[];
  libraries?: string[];
  /** Text to put before each program. It is compiled once. */
  prelude?: string;
}

/** Compiles each distinct program by itself, and runs it unless the flags stop the compiler before it links. */
export function gccRunner({ compiler, language, flags = [], libraries = [], prelude = "" }: Toolchain): Runner {
  const runOne = (code: string, header: string) =>
    inFolder({ program: code }, async (cwd): Promise<Outcome> => {
      const args = ["-w", "-pipe", ...flags, "-include", header, `-x${language}`, "program", ...libraries];
      const built = await exec(compiler, args, { cwd });
      return built.ok && !flags.includes("-fsyntax-only") ? exec(join(cwd, "a.out"), [], { cwd }) : built;
    });
  return {
    needs: [compiler],
    run: (submissions) =>
      inFolder({ "prelude.h": prelude }, async (cwd) => {
        const options = flags.filter((flag) => flag !== "-fsyntax-only");
        if (prelude) await exec(compiler, [...options, `-x${language}-header`, "prelude.h"], { cwd });
        const distinct = [...new Set(submissions.map(({ code }) => code))];
        const outcomes = await onAllCores(distinct, (code) => runOne(code, join(cwd, "prelude.h")));
        return submissions.map(({ code }) => outcomes[distinct.indexOf(code)]);
      }),
  };
}

export function including(headers: string): string {
  return headers.replace(/\S+\s*/g, (header) => `#include <${header.trim()}>\n`);
}

export const cRunner = gccRunner({ compiler: "gcc", language: "c", libraries: ["-lm"] });
