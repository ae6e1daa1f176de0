import { append, entry } from "../collections";
import { positionAt } from "../errors";
import { DEFINITIONS } from "../languages/table";
import { REASONS } from "../program/reasons";
import { type Binding, NONE, type Program, type Site } from "../program/types";
import { findClash } from "./clashes";
import type { Moves, NewNames } from "./moves";
import { siteIndex } from "./site-index";
import { spellingFault } from "./spelling";

export interface Conflict {
  readonly binding: Binding;
  readonly reason: string;
}

/** The first reason why these bindings cannot all take their new names at once. */
export function findConflict({ program, newNames, sole }: Moves): Conflict | undefined {
  const { naming } = DEFINITIONS[program.language];
  for (const binding of sole ? [sole] : program.bindings) {
    const name = newNames[binding.id];
    if (name === undefined) continue;
    const reason = binding.reason
      ? `"${binding.name}" ${REASONS[binding.reason]}`
      : spellingFault(name, binding, naming);
    if (reason) return { binding, reason };
    // A search loop mostly tries names that the program does not have.
    if (sole && !siteIndex(program).byKey.has(naming.fold?.(name, binding.spaces) ?? name)) return undefined;
  }
  return findClashingTaker(program, newNames);
}

function findClashingTaker(program: Program, newNames: NewNames): Conflict | undefined {
  const { fold } = DEFINITIONS[program.language].naming;
  const { byKey, byBinding } = siteIndex(program);
  const takers = new Map<string, Binding[]>();
  for (const binding of program.bindings) {
    const name = newNames[binding.id];
    if (name !== undefined) append(takers, fold?.(name, binding.spaces) ?? name, binding);
  }

  const isRenamed = (site: Site) => site.binding !== NONE && newNames[site.binding] !== undefined;
  for (const [key, bindings] of takers) {
    const holders = byKey.get(key);
    if (!holders && bindings.length === 1) continue;
    const sites = bindings.flatMap(({ id }) => entry(byBinding, id));
    const clash = findClash(program.scopes, sites.concat(holders?.filter((site) => !isRenamed(site)) ?? []));
    if (!clash) continue;
    const [mover, other] = isRenamed(clash[0]) ? clash : [clash[1], clash[0]];
    const reason = `"${newNames[mover.binding]}" would clash with ${describe(program, other)}`;
    return { binding: entry(program.bindings, mover.binding), reason };
  }
  return undefined;
}

function describe({ code, bindings }: Program, site: Site): string {
  const binding = bindings[site.binding];
  const what = binding ? `the ${binding.role} "${binding.name}"` : `the name "${site.key}"`;
  if (site.start === NONE) return `${what}, which the program also uses`;
  return site.start < code.length ? `${what} on line ${positionAt(code, site.start).line}` : `${what} in a companion`;
}
