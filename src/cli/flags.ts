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

/** Adds the flags that decide which names can be renamed. */
export function withAnalysisFlags(command: Command): Command {
  return command
    .addOption(new Option("-l, --language <name>", "default: from the file's name, else its text").choices(LANGUAGES))
    .option("--filename <name>", "treat the code as a file of this name")
    .addOption(new Option("--boundary <kind>", "module keeps what other files can see").choices(BOUNDARIES))
    .option("--roles <list>", `rename only these: ${ROLES.join(",")}`, commaSeparated(ROLES))
    .option("--keep <list>", "names to leave alone, separated by commas", commaSeparated())
    .option("--companion <file>", "code that uses this code, such as its tests; repeatable", repeated)
    .addOption(
      new Option("--comments <what>", "strip removes comments and docstrings first").choices(["keep", "strip"]),
    )
    .option("--rename-receivers", "also rename Python's self and cls")
    .option("--rename-imports", "also rename the local names of imports")
    .option("--subject <name>", "the function under study; default: the first")
    .option("--force-subject", "rename the subject even if that may change behaviour")
    .option("--json", "print the result as JSON");
}
