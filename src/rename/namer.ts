import { entry } from "../collections";
import type { NamingRules } from "../languages/definition";
import { DEFINITIONS } from "../languages/table";
import { ALL_SPACES, MEMBER, type Program, type Site, type Spaces } from "../program/types";
import { findClash } from "./clashes";
import type { Group } from "./groups";
import { type Rename, type Result, toResult } from "./result";
import { siteIndex, stayingSites, stays } from "./site-index";
import { conform, spellingFault } from "./spelling";

/**
 * Hands out new names for a condition. No two groups get the same name, and none gets a name that stays in the code,
 * so different names remain different and nothing can be captured. Every eligible binding must get a name.
 */
export class Namer {
  readonly rules: NamingRules;
  readonly newNames: (string | undefined)[];
  /** Indexed by the id of each group's first binding. */
  private readonly renames: Rename[];
  /** The name spaces in which each name is no longer free. */
  private readonly taken = new Map<string, Spaces>();

  constructor(
    private readonly program: Program,
    /** Whether a group may be given the name that it has. */
    private readonly allowsOwnName = false,
  ) {
    this.rules = DEFINITIONS[program.language].naming;
    this.newNames = new Array(program.bindings.length);
    this.renames = new Array(program.bindings.length);
    this.takeStaying(program.sites);
    this.takeStaying(program.claims);
  }

  /** Gives the group this name, adapted to its spelling, unless that conflicts. Returns the rename if it did. */
  offer(group: Group, candidate: string): Rename | undefined {
    const name = conform(candidate, group.spelling, this.rules);
    const key = this.rules.fold?.(name, group.spaces) ?? name;
    if (
      (key === entry(group.bindings, 0).key && !this.allowsOwnName) ||
      !this.isFree(group, key) ||
      (key !== name && !this.isFree(group, name))
    ) {
      return undefined;
    }
    if (!suits(name, group, this.rules)) return undefined;
    if (this.program.companions.length > 0 && clashesWithStaying(this.program, group, name)) return undefined;

    this.taken.set(name, ALL_SPACES);
    if (key !== name) this.take(key, group.spaces);
    for (const { id } of group.bindings) this.newNames[id] = name;
    const rename: Rename = { from: group.name, to: name, role: group.role };
    this.renames[entry(group.bindings, 0).id] = rename;
    return rename;
  }

  /** `groups` gives the order of the renames. */
  result(groups: readonly Group[]): Result {
    return toResult(
      this.program,
      this.newNames,
      groups.map(({ bindings }) => entry(this.renames, entry(bindings, 0).id)),
    );
  }

  private isFree({ spaces }: Group, key: string): boolean {
    const taken = this.taken.get(key);
    // A member such as `x.count` does not stand in the way of a variable `count`.
    return taken === undefined || (taken === MEMBER && !(spaces & MEMBER));
  }

  private takeStaying(sites: readonly Site[]): void {
    const { program } = this;
    for (const site of sites)
      if (site.start < program.code.length && stays(program, site)) this.take(site.key, site.spaces);
  }

  private take(key: string, spaces: Spaces): void {
    const taken = this.taken.get(key);
    if (taken === undefined || spaces & ~taken) this.taken.set(key, spaces | (taken ?? 0));
  }
}

/** Whether a condition may spell all these bindings this way. */
export function suits(name: string, { bindings }: Group, rules: NamingRules): boolean {
  let checked: (typeof bindings)[number] | undefined;
  for (const binding of bindings) {
    const alike = checked?.spaces === binding.spaces && checked.role === binding.role;
    if (alike && checked?.spelling === binding.spelling) continue;
    if (spellingFault(name, binding, rules) || rules.avoids(name, binding)) return false;
    checked = binding;
  }
  return true;
}

/** Whether the scopes forbid the name, given only the names that stay. */
export function clashesWithStaying(program: Program, { bindings }: Group, name: string): boolean {
  const { fold } = DEFINITIONS[program.language].naming;
  const { byBinding } = siteIndex(program);
  return [...new Set(bindings.map(({ spaces }) => fold?.(name, spaces) ?? name))].some((key) => {
    const holders = stayingSites(program, key);
    if (holders.length === 0) return false;
    return findClash(program.scopes, holders.concat(bindings.flatMap(({ id }) => entry(byBinding, id)))) !== undefined;
  });
}
