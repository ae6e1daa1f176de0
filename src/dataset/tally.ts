import { isOwnName, type Reason } from "../program/reasons";
import type { Program, Role } from "../program/types";
import type { Result } from "../rename/result";

/** Counts the names that code declares, except receivers, fields, imports and `_`. */
export interface Tally {
  names: Partial<Record<Role, number>>;
  renamed: Partial<Record<Role, number>>;
  /** Why names had to stay. */
  skipped: Partial<Record<Reason, number>>;
}

export function emptyTally(): Tally {
  return { names: {}, renamed: {}, skipped: {} };
}

export function tallyOf({ bindings }: Program, { renames, skipped }: Result): Tally {
  const tally = emptyTally();
  const unpartnered = new Set(
    skipped.flatMap(({ name, role, reason }) => (reason === "no-partner" ? role + name : [])),
  );
  for (const binding of bindings.filter(isOwnName)) {
    const { name, role, reason = unpartnered.has(role + name) ? "no-partner" : undefined } = binding;
    increase(tally.names, role);
    if (reason) increase(tally.skipped, reason);
    else if (renames.length > 0) increase(tally.renamed, role);
  }
  return tally;
}

export function addTally(total: Tally, part: Tally): void {
  for (const table of ["names", "renamed", "skipped"] as const) {
    for (const [key, count] of Object.entries(part[table])) increase<string>(total[table], key, count);
  }
}

export function increase<Key extends string>(counts: Partial<Record<Key, number>>, key: Key, by = 1): void {
  counts[key] = (counts[key] ?? 0) + by;
}
