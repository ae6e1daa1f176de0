import type { Reason } from "../program/reasons";
import type { Language, Program, Role } from "../program/types";
import type { NewNames } from "./conflicts";
import { splice } from "./splice";

export interface Rename {
  from: string;
  to: string;
  role: Role;
  /** Under confusing naming: whether the donor has this name, or it was coined from the donor's words. */
  origin?: "donor" | "derived";
}

export interface Skipped {
  name: string;
  role: Role;
  reason: Reason;
}

/** Plain JSON. `renames` and `skipped` are in order of first appearance, without repeats. */
export interface Result {
  code: string;
  language: Language;
  renames: Rename[];
  skipped: Skipped[];
  companions: string[];
  /** False only where the caller asked for a change that may alter what the program does. */
  preservesBehaviour: boolean;
}

/** Applies names that are known not to conflict. A caller that has the list of renames at hand passes it. */
export function toResult(program: Program, newNames: NewNames, renames = listRenames(program, newNames)): Result {
  const companions = splice(program, newNames);
  const code = companions.shift() as string;
  const { language, preservesBehaviour } = program;
  return { code, language, renames, skipped: listSkipped(program), companions, preservesBehaviour };
}

function listRenames({ bindings }: Program, newNames: NewNames): Rename[] {
  const renames: Rename[] = [];
  for (const { id, name: from, role } of bindings) {
    const to = newNames[id];
    if (to !== undefined) renames.push({ from, to, role });
  }
  return distinct(renames, ({ from, to, role }) => `${from} ${to} ${role}`);
}

function listSkipped({ bindings }: Program): Skipped[] {
  const skipped: Skipped[] = [];
  for (const { name, role, reason } of bindings) if (reason) skipped.push({ name, role, reason });
  return distinct(skipped, ({ name, role, reason }) => `${name} ${role} ${reason}`);
}

function distinct<Item>(items: Item[], keyOf: (item: Item) => string): Item[] {
  return items.length < 2 ? items : [...new Map(items.map((item) => [keyOf(item), item])).values()];
}
