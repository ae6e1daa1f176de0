import type { Command } from "commander";
import { analyze, type Program, REASONS } from "../entries/node";
import { offsetsThrough } from "../experiments/offsets";
import { checkOneStandardInput } from "../files/read-source";
import { NONE } from "../program/types";
import { type AnalysisFlags, withAnalysisFlags } from "./flags";
import { blamingFiles, optionsFor, readProgram } from "./inputs";
import { printJson, printTable } from "./output";

export function addCheck(faceoff: Command): void {
  const command = faceoff
    .command("check")
    .description("show each name, its role, and why it stays if it does")
    .argument("<file>", "the program, or - for standard input");
  withAnalysisFlags(command).action(run);
}

async function run(file: string, flags: AnalysisFlags): Promise<void> {
  checkOneStandardInput([file, ...(flags.companion ?? [])]);
  const code = await readProgram(file, flags);
  const options = await optionsFor(file, flags);
  const program = await blamingFiles({ code: file, companions: flags.companion }, () => analyze(code, options));

  const lineOf = lineFinder(code, program);
  const names = program.bindings.map(({ name, role, occurrences, eligible, reason }) => {
    return { name, role, line: lineOf(occurrences[0]?.start ?? 0), eligible, reason };
  });
  const external = [...externalNames(program)].map(([name, start]) => ({ name, line: lineOf(start) }));
  if (flags.json) return printJson({ language: program.language, names, external });

  printTable([
    ["line", "name", "role", "status"],
    ...names.map(({ line, name, role, reason }) => {
      return [`${line}`, name, role, reason ? `stays (${reason}): ${REASONS[reason]}` : "can be renamed"];
    }),
    ...external.map(({ line, name }) => [`${line}`, name, "-", "stays (external): is not declared in the code"]),
  ]);
}

/** The names that the code uses but does not declare, each with the offset of its first use. */
function externalNames({ code, sites }: Program): Map<string, number> {
  const firstUses = new Map<string, number>();
  for (const { binding, start, end } of sites) {
    const name = code.slice(start, end);
    if (binding === NONE && end <= code.length && !firstUses.has(name)) firstUses.set(name, start);
  }
  return firstUses;
}

/** From an offset in the analysed code, which may have lost its comments, to the line in the file. */
function lineFinder(text: string, { code, edits }: Program): (offset: number) => number {
  const lines = new Uint32Array(code.length + 1);
  const moved = offsetsThrough(edits);
  let line = 1;
  for (const { index, 0: whole } of text.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
    lines.fill(line++, moved(index), moved(index + whole.length));
  }
  return (offset) => lines[offset] ?? line;
}
