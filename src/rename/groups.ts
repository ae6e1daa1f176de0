import type { Wearer } from "../languages/definition";
import type { Binding, Program, Spelling } from "../program/types";

/** Eligible bindings that get one new name. Its spelling rules are those of all its members together. */
export interface Group extends Wearer {
  readonly bindings: Binding[];
  spaces: number;
  spelling?: Spelling | undefined;
}

interface Chained extends Group {
  /** The group with the same spelling and another role that came before. */
  readonly namesake: Chained | undefined;
}

/** The eligible bindings that are alike, in order of first appearance. */
export function groupsOf({ bindings }: Program, by: "name and role" | "exact spelling" = "name and role"): Group[] {
  const acrossRoles = by === "exact spelling";
  const groups: Group[] = [];
  const bySpelling = new Map<string, Chained>();
  for (const binding of bindings) {
    if (!binding.eligible) continue;
    const { name, role, spaces, spelling } = binding;
    const key = acrossRoles ? name : binding.key;
    const namesake = bySpelling.get(key);
    let group = namesake;
    while (group && group.role !== role && !acrossRoles) group = group.namesake;
    if (group) {
      group.bindings.push(binding);
      group.spaces |= spaces;
      if (spelling) group.spelling = { ...group.spelling, ...spelling };
    } else {
      group = { name, role, spaces, spelling, bindings: [binding], namesake };
      bySpelling.set(key, group);
      groups.push(group);
    }
  }
  return groups;
}
