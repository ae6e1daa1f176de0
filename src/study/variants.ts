import type { Naming } from "../conditions/naming";
import { renameOne } from "../conditions/one";
import type { Suggester } from "../conditions/perturbative/suggester";
import { renameChecked } from "../dataset/checked-rename";
import { renameExternal } from "../experiments/external/external";
import { SHUFFLED_TOKENS, shuffleTokens } from "../experiments/token-shuffle";
import type { Result } from "../rename/result";
import type { Analysis } from "./choices";
import type { Settings } from "./options";
import type { Sample } from "./samples";

const INTERVENTIONS = { examples: "perturbed examples", anonymise: "anonymise first" } as const;
export type Intervention = keyof typeof INTERVENTIONS;

/** One form in which the model is shown every sample. */
export interface Variant {
  readonly name: string;
  /** Set when it is a naming condition and nothing more. */
  readonly naming?: Naming;
  readonly intervention?: Intervention;
  /** Undefined when the sample has nothing for it to change, such as no parameter. */
  apply(sample: Sample): Promise<Result | undefined>;
}

export interface Contrast {
  readonly analysis: "sensitivity" | Exclude<Analysis, "direction">;
  readonly variant: string;
  readonly baseline: string;
}

/** The variants that the settings ask for, the original first, and which of them are compared. */
export function designOf({ naming, analyses }: Settings, suggester: Suggester) {
  const variants = [namingVariant("original", suggester)];
  const contrasts: Contrast[] = [];
  const add = (analysis: Contrast["analysis"], variant: Variant, ...baselines: string[]) => {
    if (!variants.some(({ name }) => name === variant.name)) variants.push(variant);
    for (const baseline of baselines) contrasts.push({ analysis, variant: variant.name, baseline });
  };

  for (const name of naming.slice(1)) add("sensitivity", namingVariant(name, suggester), "original");
  if (analyses.includes("roles")) {
    for (const role of ["function", "parameter", "variable"] as const) add("roles", roleVariant(role), "original");
  }
  if (analyses.includes("external")) {
    for (const name of ["anonymous", "confusing"] as const) {
      const control = externalVariant(name, true);
      add("external", control, "original");
      add("external", externalVariant(name, false), "original", control.name);
    }
  }
  if (analyses.includes("shuffles")) {
    for (const of of SHUFFLED_TOKENS) {
      for (const share of [0.25, 0.5, 1]) add("shuffles", shuffleVariant(of, share), "original");
    }
  }
  if (analyses.includes("interventions")) {
    add("interventions", namingVariant("confusing"), "original");
    for (const intervention of Object.keys(INTERVENTIONS) as Intervention[]) {
      const [original, confusing] = (["original", "confusing"] as const).map((name) => ({
        name: `${name}, ${INTERVENTIONS[intervention]}`,
        intervention,
        apply: namingVariant(name).apply,
      })) as [Variant, Variant];
      add("interventions", original, "original");
      // Against the original with the same prompt, it is the gap that remains.
      add("interventions", confusing, original.name, "confusing");
    }
  }
  return { variants, contrasts };
}

export function namingVariant(naming: Naming, suggester?: Suggester): Variant {
  return {
    name: naming,
    naming,
    apply: ({ program, donor, seed }) => renameChecked(program, { naming, donor: donor.program, seed, suggester }),
  };
}

function roleVariant(role: "function" | "parameter" | "variable"): Variant {
  return {
    name: `one ${role}`,
    apply: async ({ program, donor, seed }) =>
      program.bindings.some((binding) => binding.eligible && binding.role === role)
        ? renameOne(program, { role, donor: donor.program, seed })
        : undefined,
  };
}

function externalVariant(naming: Naming, control: boolean): Variant {
  return {
    name: `${control ? "dead code" : "external"}, ${naming}`,
    async apply({ program, donor, seed }) {
      const result = await renameExternal(program, { naming, control, donor: donor.program, seed });
      return result.code === program.code ? undefined : result;
    },
  };
}

function shuffleVariant(of: (typeof SHUFFLED_TOKENS)[number], share: number): Variant {
  return {
    name: `${share * 100}% of ${of} shuffled`,
    apply: async ({ program, seed }) => shuffleTokens(program, { of, share, seed }),
  };
}
