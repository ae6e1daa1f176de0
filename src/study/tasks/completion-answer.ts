import { analyze } from "../../analyze/analyze";
import { FaceoffError, orError } from "../../errors";
import type { Completion } from "../../experiments/completion";
import type { Binding } from "../../program/types";

/**
 * The whole program that an answer makes, whether it repeats the function or goes on from the prefix.
 * Undefined if neither reading parses and declares the function.
 */
export function programIn(answer: string, problem: Completion): string | undefined {
  const { code, prefix } = problem;
  const written = /```[^\n]*\n([\s\S]*?)(?:```|$)/.exec(answer)?.[1] ?? answer;
  if (!written.trim()) return undefined;

  // What stands before the function, such as imports and helpers, stays.
  const start = entryPointIn(code, problem)?.occurrences[0]?.start ?? 0;
  const before = prefix.slice(0, prefix.lastIndexOf("\n", start) + 1);
  return [`${before}${written}\n`, `${written}\n`, `${prefix}${written}\n`].find((whole) =>
    entryPointIn(whole, problem),
  );
}

function entryPointIn(code: string, { language, entryPoint }: Completion): Binding | undefined {
  const program = orError(() => analyze(code, { language }));
  if (program instanceof FaceoffError) return undefined;
  return program.bindings.find(({ name, role }) => name === entryPoint && role === "function");
}

/** The lines that the model added. Those that it was given hold the donor's names whatever it thinks. */
export function linesAdded(prefix: string, program: string): string {
  const given = new Set(prefix.split("\n").map((line) => line.trim()));
  return program
    .split("\n")
    .filter((line) => !given.has(line.trim()))
    .join("\n");
}
