import { type Command, Option } from "commander";
import { lexiconSuggester } from "../conditions/perturbative/lexicon-suggester";
import { DEFAULT_MODEL, type ModelSuggesterOptions, modelSuggester } from "../conditions/perturbative/model-suggester";
import type { Suggester } from "../conditions/perturbative/suggester";
import { misuse } from "../errors";

export interface SuggesterFlags {
  suggester?: "model" | "lexicon" | undefined;
  suggesterModel?: string | undefined;
}

/** Adds the flags that say where perturbative naming finds its near-synonyms. */
export function withSuggesterFlags(command: Command): Command {
  const kind = new Option("--suggester <kind>", "for perturbative naming; default: model, which needs a download");
  return command
    .addOption(kind.choices(["model", "lexicon"]))
    .option("--suggester-model <name>", `a masked language model's hub name or folder; default: ${DEFAULT_MODEL}`);
}

/** `hooks` go to the model's suggester, which loads nothing until it is used. */
export function suggesterFor(
  { suggester, suggesterModel: model }: SuggesterFlags,
  hooks?: ModelSuggesterOptions,
): Suggester {
  if (suggester !== "lexicon") return modelSuggester({ ...hooks, model });
  if (model !== undefined) throw misuse("--suggester lexicon takes no --suggester-model");
  return lexiconSuggester();
}
