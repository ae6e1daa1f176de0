import { toProgram } from "../../analyze/analyze";
import { checkOptions, OPTION_RULES, type OptionRules, type Options } from "../../analyze/options";
import { FaceoffError } from "../../errors";
import type { Source } from "../../program/types";
import { Random } from "../../random";
import { groupsOf } from "../../rename/groups";
import { Namer } from "../../rename/namer";
import type { Result } from "../../rename/result";
import { modelSuggester } from "./model-suggester";
import type { Suggester } from "./suggester";
import { variantsOf } from "./variants";

export interface PerturbativeOptions extends Options {
  /** Where the near-synonyms come from. Default: `modelSuggester()`, which downloads a model on first use. */
  suggester?: Suggester | undefined;
}

export interface PerturbativeResult extends Result {
  /** The name of the suggester that was used. */
  suggester: string;
}

export const PERTURBATIVE_RULES: OptionRules<PerturbativeOptions> = {
  ...OPTION_RULES,
  suggester: {
    expected: "a suggester, such as lexiconSuggester() or modelSuggester()",
    accepts: (value) => typeof (value as Suggester | null)?.suggest === "function",
  },
};

/** The seed picks among this many of the closest suggestions. */
const SAMPLED = 3;

let defaultSuggester: Suggester | undefined;

/** Gives each eligible name a natural near-synonym. */
export async function renamePerturbative(
  source: Source,
  options: PerturbativeOptions = {},
): Promise<PerturbativeResult> {
  checkOptions(options, PERTURBATIVE_RULES);
  const program = toProgram(source, options);
  defaultSuggester ??= modelSuggester();
  const { suggester = defaultSuggester, seed = 0 } = options;

  const groups = groupsOf(program);
  const names = groups.map(({ name, role, bindings }) => ({
    name,
    role,
    occurrences: bindings.flatMap(({ occurrences }) => occurrences).sort((one, other) => one.start - other.start),
  }));
  const suggestions = names.length > 0 ? await suggester.suggest(program.code, names, program.language) : [];
  if (suggestions?.length !== names.length) {
    throw new FaceoffError("invalid-input", `The suggester "${suggester.name}" must give one list for each name`);
  }

  // Another of the program's own names would mislead, which is the business of other conditions.
  const ownNames = new Set(program.bindings.map(({ name }) => name));
  const namer = new Namer(program);
  const random = new Random(seed);
  groups.forEach((group, index) => {
    const giveFirst = (candidates: Iterable<string>, origin: "suggester" | "derived"): boolean => {
      for (const candidate of candidates) {
        const rename = ownNames.has(candidate) ? undefined : namer.offer(group, candidate);
        if (rename) rename.origin = origin;
        if (rename) return true;
      }
      return false;
    };
    const ranked = (suggestions[index] ?? []).filter((candidate) => !ownNames.has(candidate));
    if (giveFirst([...random.shuffled(ranked.slice(0, SAMPLED)), ...ranked.slice(SAMPLED)], "suggester")) return;
    if (giveFirst(variantsOf(group, namer.rules.styles[group.role]), "derived")) return;
    throw new FaceoffError("conflict", `No variant of "${group.name}" is free`);
  });
  return { ...namer.result(groups), suggester: suggester.name };
}
