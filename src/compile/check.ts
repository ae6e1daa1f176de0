import { analyze } from "../analyze/analyze";
import { checkOptions, listOf, OPTION_RULES, type OptionRules, type Options, TEXT } from "../analyze/options";
import { languageOfFile } from "../languages/table";
import type { Language, Source } from "../program/types";
import type { Verdict } from "../rename/rename";
import { runCompiler } from "./run";
import { TOOLCHAINS } from "./toolchains";

export interface CompileOptions extends Options {
  /** A command that takes the same arguments as the usual one, such as `clang` or `python2`. */
  compiler?: string | undefined;
  /** Further arguments, such as `-std=c++20`. The compiler starts in a temporary folder, so give absolute paths. */
  compilerFlags?: readonly string[] | undefined;
}

export const COMPILE_RULES: OptionRules<CompileOptions> = {
  ...OPTION_RULES,
  compiler: TEXT,
  compilerFlags: listOf(TEXT),
};

/** Whether your own toolchain accepts a program, with its companions appended. The program is never run. */
export async function checkCompiles(source: Source, options: CompileOptions = {}): Promise<Verdict> {
  checkOptions(options, COMPILE_RULES);
  const { compiler, compilerFlags = [], ...analysis } = options;
  const { code, language, companions, filename } = describe(source, analysis);
  // javac refuses a BOM, and no compiler takes one in the middle of a file.
  const text = [code, ...companions].map((part) => part.replace(/^\uFEFF/, "")).join("\n");

  let firstFailure: Verdict | undefined;
  for (const attempt of await TOOLCHAINS[language](text, filename)) {
    const verdict = await runCompiler({ ...attempt, command: compiler || attempt.command }, text, compilerFlags);
    if (verdict.ok) return verdict;
    firstFailure ??= verdict;
  }
  return firstFailure as Verdict;
}

interface Description {
  code: string;
  language: Language;
  companions: readonly string[];
  filename: string | undefined;
}

/** Our own parser has a say only when the language must be detected. */
export function describe(source: Source, options: Options): Description {
  const { filename, companions = [], language = languageOfFile(filename ?? "") } = options;
  if (typeof source === "string" && language) return { code: source, language, companions, filename };
  const program = analyze(source, options);
  return { ...program, filename: program.settings.filename };
}
