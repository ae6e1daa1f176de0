import type { Wearer } from "../languages/definition";
import type { Binding, Program, Spelling } from "../program/types";

/** Eligible bindings that get one new name. Its spelling rules are those of all its members together. */
export interface Group extends Wearer {
  readonly bindings: Binding[];
  spaces: number;
  spelling?: Spelling | undefined;
}

/** The eligible bindings by spelling and role, in order of first appearance. */
export function groupsOf(program: Program): Group[] {
  return groupBy(program, ({ key, role }) => `${role} ${key}`);
}

export function groupBy({ bindings }: Program, keyOf: (binding: Binding) => string): Group[] {
  const groups = new Map<string, Group>();
  for (const binding of bindings) {
    if (!binding.eligible) continue;
    const { name, role, spaces, spelling } = binding;
    const key = keyOf(binding);
    const group = groups.get(key);
    if (group) {
      group.bindings.push(binding);
      group.spaces |= spaces;
      if (spelling) group.spelling = { ...group.spelling, ...spelling };
    } else {
      groups.set(key, { name, role, spaces, spelling, bindings: [binding] });
    }
  }
  return [...groups.values()];
}
