import { restrict, toProgram } from "../analyze/analyze";
import { checkOptions, OPTION_RULES, type Options, oneOf, SOURCE, TEXT } from "../analyze/options";
import { FaceoffError } from "../errors";
import { type Binding, type Program, ROLES, type Role, type Source } from "../program/types";
import { Random } from "../random";
import { groupsOf } from "../rename/groups";
import { rename } from "../rename/rename";
import type { Result } from "../rename/result";
import { withPlaceholders } from "./anonymous";
import { renameConfusing } from "./confusing";

export interface OneOptions extends Options {
  /** Pick among the names of this role. Default: of any. */
  role?: Role | undefined;
  /** Take the new name from this program. Without `donor` or `name`, it is a placeholder. */
  donor?: Source | undefined;
  /** The new name. */
  name?: string | undefined;
}

export interface OneResult extends Result {
  /** The role of the name that was picked. */
  role: Role;
}

const RULES = { ...OPTION_RULES, role: oneOf(ROLES), donor: SOURCE, name: TEXT };

/** Renames one eligible name, picked by the seed. */
export function renameOne(source: Source, options: OneOptions = {}): OneResult {
  checkOptions(options, RULES);
  const { role, donor, name, seed = 0 } = options;
  if (donor !== undefined && name !== undefined) {
    throw new FaceoffError("invalid-option", 'Give the option "donor" or "name", not both');
  }
  const program = toProgram(source, options);
  const candidates = groupsOf(program).filter((group) => (role ?? group.role) === group.role && group.name !== name);
  const chosen = new Random(seed).pick(candidates);
  if (!chosen) throw new FaceoffError("unknown-name", `The program has no ${role ?? "name"} that can be renamed`);

  const narrowed = only(program, chosen.bindings);
  if (name !== undefined) return { ...rename(narrowed, { [chosen.name]: name }), role: chosen.role };
  return {
    ...(donor === undefined ? withPlaceholders(narrowed, false) : renameConfusing(narrowed, donor)),
    role: chosen.role,
  };
}

/** The same program with nothing eligible but these bindings. */
export function only(program: Program, bindings: readonly Binding[]): Program {
  const chosen = new Set(bindings.map(({ id }) => id));
  return restrict(program, ({ id }) => (chosen.has(id) ? undefined : "not-chosen"));
}
