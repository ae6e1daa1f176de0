import { type Command, InvalidArgumentError, Option } from "commander";
import { NAMINGS, type NamingOptions, renameWith } from "../conditions/naming";
import { renameOne } from "../conditions/one";
import { misuse } from "../errors";
import { type Completion, makeCompletion } from "../experiments/completion";
import { renameExternal } from "../experiments/external/external";
import { SHUFFLED_TOKENS, shuffleTokens } from "../experiments/token-shuffle";
import { makeTypeItems, type TypeItem } from "../experiments/types/items";
import { ROLES, type Role } from "../program/types";
import type { Result } from "../rename/result";

export interface ExperimentFlags {
  one?: Role | "any" | undefined;
  name?: string | undefined;
  external?: "aliases" | "control" | undefined;
  ownNames?: boolean | undefined;
  shuffle?: (typeof SHUFFLED_TOKENS)[number] | undefined;
  completion?: boolean | undefined;
  types?: boolean | undefined;
  share?: number | undefined;
}

export type Request = ExperimentFlags &
  Omit<NamingOptions, "naming"> & { naming?: NamingOptions["naming"] | undefined };

const EXPERIMENTS = ["one", "external", "shuffle", "completion", "types"];

/** Adds the flags that choose a transformation other than renaming every name. */
export function withExperimentFlags(command: Command): Command {
  const experiment = (flags: string, description: string) => {
    const option = new Option(flags, description);
    return option.conflicts(EXPERIMENTS.filter((name) => name !== option.attributeName()));
  };
  return command
    .addOption(experiment("--one <role>", "rename one name, picked by the seed").choices([...ROLES, "any"]))
    .addOption(new Option("--name <name>", "with --one: the new name").conflicts(["naming", "donor"]))
    .addOption(
      experiment("--external <kind>", "alias external identifiers and name the aliases").choices([
        "aliases",
        "control",
      ]),
    )
    .option("--own-names", "with --external: rename the program's own names too")
    .addOption(
      experiment("--shuffle <what>", "move tokens about, which breaks the program")
        .choices(SHUFFLED_TOKENS)
        .conflicts("naming"),
    )
    .addOption(experiment("--completion", "print the prefix of a completion problem; --json adds the rest"))
    .addOption(experiment("--types", "print the items of the type-inference control, as JSON"))
    .option("--share <number>", "of the tokens for --shuffle, of the body for --completion: 0.25 or 25%", parseShare);
}

/** Makes the one library call that the flags ask for. */
export async function transform(code: string, request: Request): Promise<Result | Completion | TypeItem[]> {
  const { one, name, external, ownNames, shuffle, completion, types, share, naming, donor, suggester, ...options } =
    request;
  if (name !== undefined && !one) throw misuse("--name needs --one");
  if (ownNames && !external) throw misuse("--own-names needs --external");
  if (share !== undefined && !shuffle && !completion) throw misuse("--share needs --shuffle or --completion");

  if (shuffle) return shuffleTokens(code, { ...options, of: shuffle, share });
  if (one) {
    if (name === undefined && naming !== "anonymous" && naming !== "confusing") {
      throw misuse("--one needs --name, --naming anonymous or --naming confusing");
    }
    return renameOne(code, { ...options, role: one === "any" ? undefined : one, donor, name });
  }
  if (!naming) throw misuse(`--naming is needed: one of ${NAMINGS.join(", ")}`);
  const named = { ...options, naming, donor, suggester };
  if (external) return renameExternal(code, { ...named, control: external === "control", ownNames });
  if (!completion) return types ? makeTypeItems(code, named) : renameWith(code, named);
  const { comments: _alwaysStripped, ...others } = named;
  return makeCompletion(code, { ...others, share });
}

function parseShare(text: string): number {
  const share = text.endsWith("%") ? Number(text.slice(0, -1)) / 100 : Number(text);
  if (!(share >= 0 && share <= 1)) throw new InvalidArgumentError("Give a number from 0 to 1, or a percentage.");
  return share;
}
