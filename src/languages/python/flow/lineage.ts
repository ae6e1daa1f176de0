import type { Class, Method } from "../../../program/flow/things";

/** After solving: a class and its ancestors, nearest first. */
export function lineageOf(owner: Class): Class[] {
  const lineage = new Set([owner]);
  for (const { bases } of lineage) for (const base of bases.things) if (base.kind === "class") lineage.add(base);
  return [...lineage];
}

export function methodsOf(owner: Class, name: string): readonly Method[] {
  return (
    lineageOf(owner)
      .find(({ methods }) => methods.has(name))
      ?.methods.get(name) ?? []
  );
}
