import { FUNCTION, TYPE } from "../../../program/types";
import type { SyntaxNode } from "../../../syntax/syntax-node";
import type { Binder } from "../binder";
import type { ClassFacts } from "../facts";
import type { Lookups } from "../lookups";
import type { Lineage } from "../methods";
import { CONSTANT } from "../spaces";
import { Evaluator } from "./evaluator";
import { World } from "./world";

/** Whether anything is left that the scopes cannot decide. */
export function needsFlow({ names, facts }: Binder, { declared }: Lookups): boolean {
  const pinned = new Set(names.pins.map(([site]) => site));
  const hasClosures = facts.functions.some(({ site }) => !site);
  if (hasClosures && (facts.observes || names.settings.boundary === "module")) return true;
  if (facts.observes && declared & (TYPE | FUNCTION)) return true;
  if (facts.looksUp && declared & (TYPE | FUNCTION | CONSTANT)) return true;
  if (facts.keywords.size > 0 || facts.spreads || facts.runsUnseenCode) return facts.functions.length > 0;
  return facts.classes.some(({ bare, methods }) => !bare && methods.some(({ site }) => site && !pinned.has(site)));
}

/** The second walk: which method a call means, which parameter a keyword names, and whose name a program can read. */
export function followValues(
  trees: readonly SyntaxNode[],
  binder: Binder,
  lookups: Lookups,
  lineages: ReadonlyMap<ClassFacts, Lineage>,
): void {
  const world = new World(binder, lookups, lineages);
  const evaluator = new Evaluator(world);
  for (const tree of trees) evaluator.evaluate(tree);
  world.solve();
}
