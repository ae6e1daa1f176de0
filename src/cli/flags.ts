import { type Command, InvalidArgumentError, Option } from "commander";
import type { Options } from "../analyze/options";
import { BOUNDARIES, LANGUAGES, ROLES } from "../program/types";

/** The library's options as Commander parses them: companions are still paths. */
export interface AnalysisFlags extends Omit<Options, "companions" | "seed"> {
  companion?: string[];
  json?: boolean;
}

/** Parses a flag that may be repeated. */
export function repeated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** Parses a flag that takes a comma-separated list, and may be repeated. */
export function commaSeparated(choices?: readonly string[]) {
  return (value: string, earlier: readonly string[] = []): string[] => {
    const items = value.split(",").map((item) => item.trim());
    if (choices && !items.every((item) => choices.includes(item))) {
      throw new InvalidArgumentError(`Allowed choices are ${choices.join(", ")}.`);
    }
    return [...earlier, ...items];
  };
}

export function languageFlag(otherwise: string): Option {
  return new Option("-l, --language <name>", `default: ${otherwise}`).choices(LANGUAGES);
}

export function seedFlag(): Option {
  return new Option("--seed <value>", "the same seed gives the same output; default: 0").argParser(seedOf);
}

/** A data set records the seed, and 1 should be a number there. Either form gives the same names. */
function seedOf(value: string): number | string {
  return Number.isSafeInteger(Number(value)) && `${Number(value)}` === value ? Number(value) : value;
}

/** Adds the flags that decide which names can be renamed, in one program or in many. */
export function withEligibilityFlags(command: Command, usualComments = "keep"): Command {
  const comments = `strip removes comments and docstrings first; default: ${usualComments}`;
  return command
    .addOption(new Option("--boundary <kind>", "module keeps what other files can see").choices(BOUNDARIES))
    .option("--roles <list>", `rename only these: ${ROLES.join(",")}`, commaSeparated(ROLES))
    .option("--keep <list>", "names to leave alone, separated by commas", commaSeparated())
    .addOption(new Option("--comments <what>", comments).choices(["keep", "strip"]))
    .option("--rename-receivers", "also rename Python's self and cls")
    .option("--rename-imports", "also rename the local names of imports")
    .option("--force-subject", "rename the subject even if that may change behaviour");
}

/** Adds the flags that say how to analyse one program. */
export function withAnalysisFlags(command: Command): Command {
  command
    .addOption(languageFlag("from the file's name, else its text"))
    .option("--filename <name>", "treat the code as a file of this name")
    .option("--companion <file>", "code that uses this code, such as its tests; repeatable", repeated)
    .option("--subject <name>", "the function under study; default: the first");
  return withEligibilityFlags(command).option("--json", "print the result as JSON");
}
