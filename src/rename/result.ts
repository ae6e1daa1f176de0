import { entry } from "../collections";
import type { Reason } from "../program/reasons";
import type { Edit, Language, Program, Role } from "../program/types";
import type { NewNames } from "./moves";
import { splice, spliceEdits } from "./splice";

export interface Rename {
  from: string;
  to: string;
  role: Role;
  /** Under confusing and perturbative naming: whether the donor or suggester gave this name, or it had to be coined. */
  origin?: "donor" | "suggester" | "derived";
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
  /** The name of the function under study, before and after. Absent when the code has no named function. */
  subject?: { from: string; to: string };
  /** Present when more than names changed: every pass that leads from the original to `code`. */
  edits?: (readonly Edit[])[];
}

/** Applies names that are known not to conflict. A caller passes the renames, and the sites that change, if it has them at hand. */
export function toResult(
  program: Program,
  newNames: NewNames,
  renames = listRenames(program, newNames),
  sites = program.sites,
): Result {
  const texts = splice(program, newNames, sites);
  const [code, companions] = [entry(texts, 0), texts.slice(1)];
  const { language, preservesBehaviour } = program;
  const result: Result = { code, language, renames, skipped: listSkipped(program), companions, preservesBehaviour };
  if (program.subject !== undefined) {
    const from = entry(program.bindings, program.subject).name;
    result.subject = { from, to: newNames[program.subject] ?? from };
  }
  if (program.edits) result.edits = [...program.edits, spliceEdits(program, newNames)];
  return result;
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
