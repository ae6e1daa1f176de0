import { toProgram } from "../../analyze/analyze";
import { withinStack } from "../../analyze/limits";
import { checkOptions, FLAG } from "../../analyze/options";
import { applyNaming, NAMING_RULES, type NamingOptions } from "../../conditions/naming";
import { only } from "../../conditions/one";
import { FaceoffError } from "../../errors";
import type { Language, Program, Source } from "../../program/types";
import { type Result, toResult } from "../../rename/result";
import { withAliases } from "./aliased";
import { planJavaScript } from "./javascript";
import type { AliasPlan } from "./plan";
import { planPython } from "./python";

export interface ExternalOptions extends Omit<NamingOptions, "renameImports"> {
  /** Insert the same block as dead code, and leave the body alone. Default: false. */
  control?: boolean | undefined;
  /** Rename the program's own names as well as the aliases. Default: false. */
  ownNames?: boolean | undefined;
}

const { renameImports: _aliasedInstead, ...RULES } = { ...NAMING_RULES, control: FLAG, ownNames: FLAG };

const PLANNERS: Partial<Record<Language, (program: Program) => AliasPlan>> = {
  python: planPython,
  javascript: planJavaScript,
  typescript: planJavaScript,
};

/** Inserts a block that aliases the external functions, variables and attributes of a snippet, and names the aliases. */
export async function renameExternal(source: Source, options: ExternalOptions): Promise<Result> {
  checkOptions(options, RULES);
  const program = toProgram(source, { ...options, renameImports: false });
  const planner = PLANNERS[program.language];
  if (!planner) {
    const supported = Object.keys(PLANNERS).join(", ");
    throw new FaceoffError(
      "not-supported",
      `External identifiers are not supported in ${program.language}, only in ${supported}`,
    );
  }
  const plan = withinStack(() => planner(program));
  // The control is named by the treatment, so that the two blocks are the same whatever a condition looks at.
  const [treated, control] = [false, true].map((isControl) => {
    const aliased = withAliases(program, plan, isControl);
    const aliases = aliased.bindings.slice(0, aliased.bindings.length - program.bindings.length);
    return options.ownNames ? aliased : only(aliased, aliases);
  }) as [Program, Program];

  const result = await applyNaming(treated, options);
  if (!options.control) return result;
  const newNames = new Map(result.renames.map(({ from, to, role }) => [`${role} ${from}`, to]));
  const names = control.bindings.map(({ name, role, eligible }) =>
    eligible ? newNames.get(`${role} ${name}`) : undefined,
  );
  return { ...result, ...toResult(control, names, result.renames) };
}
