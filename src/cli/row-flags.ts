import type { Command } from "commander";
import { languageFlag, seedFlag } from "./flags";

/** Adds the flags that say how to read a data set's rows, and the seed for what is drawn from them. */
export function withRowFlags(command: Command): Command {
  return command
    .addOption(seedFlag())
    .option("--code-field <name>", "the field with the code, for a layout that is not recognised")
    .option("--test-field <name>", "the field with code that uses it, such as its tests")
    .option("--text-field <name>", "the field with its description")
    .option("--label-field <name>", "the field with its class; a donor has another")
    .option("--language-field <name>", "the field with its language")
    .option("--id-field <name>", "the field with its id")
    .addOption(languageFlag("what the row says, else detected"));
}
