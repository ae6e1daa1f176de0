import { toProgram } from "../analyze/analyze";
import { checkOptions, type OptionRules, oneOf, SOURCE } from "../analyze/options";
import { FaceoffError } from "../errors";
import type { Program, Source } from "../program/types";
import { type Result, toResult } from "../rename/result";
import { renameAnonymous } from "./anonymous";
import { renameConfusing } from "./confusing";
import { PERTURBATIVE_RULES, type PerturbativeOptions, renamePerturbative } from "./perturbative/perturbative";
import { renameShuffled } from "./shuffled";

export const NAMINGS = ["original", "perturbative", "anonymous", "confusing", "shuffled"] as const;
export type Naming = (typeof NAMINGS)[number];

export interface NamingOptions extends PerturbativeOptions {
  naming: Naming;
  /** Needed for confusing naming, and ignored by the others. */
  donor?: Source | undefined;
}

export const NAMING_RULES: OptionRules<NamingOptions> = {
  ...PERTURBATIVE_RULES,
  naming: oneOf(NAMINGS),
  donor: SOURCE,
};

/** Applies the condition that `naming` names. "original" changes no name, and is the control for the others. */
export async function renameWith(source: Source, options: NamingOptions): Promise<Result> {
  checkOptions(options, NAMING_RULES);
  return applyNaming(toProgram(source, options), options);
}

/** `renameWith` for a program that is analysed under options that are checked. */
export function applyNaming(program: Program, options: NamingOptions): Result | Promise<Result> {
  const { naming, donor, seed, suggester } = options;
  switch (naming) {
    case "original":
      return toResult(program, []);
    case "perturbative":
      return renamePerturbative(program, { seed, suggester });
    case "anonymous":
      return renameAnonymous(program);
    case "confusing":
      if (donor === undefined) throw new FaceoffError("invalid-option", 'Confusing naming needs the option "donor"');
      return renameConfusing(program, donor);
    case "shuffled":
      return renameShuffled(program, { seed });
    default:
      throw new FaceoffError("invalid-option", `The option "naming" is needed: one of ${NAMINGS.join(", ")}`);
  }
}
