import { type Command, Option } from "commander";
import { LANGUAGES } from "../program/types";

/** Adds the flags that say how to read a data set's rows, and the seed for what is drawn from them. */
export function withRowFlags(command: Command): Command {
  return command
    .option("--seed <value>", "the same seed gives the same output; default: 0", seedOf)
    .option("--code-field <name>", "the field with the code, for a layout that is not recognised")
    .option("--test-field <name>", "the field with code that uses it, such as its tests")
    .option("--text-field <name>", "the field with its description")
    .option("--label-field <name>", "the field with its class; a donor has another")
    .option("--language-field <name>", "the field with its language")
    .option("--id-field <name>", "the field with its id")
    .addOption(new Option("-l, --language <name>", "default: what the row says, else detected").choices(LANGUAGES));
}

/** The output records the seed, and 1 should be a number there. Either form gives the same names. */
function seedOf(value: string): number | string {
  return Number.isSafeInteger(Number(value)) && `${Number(value)}` === value ? Number(value) : value;
}
