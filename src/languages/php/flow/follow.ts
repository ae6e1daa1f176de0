import { FUNCTION, MEMBER, type Spaces, TYPE } from "../../../program/types";
import type { SyntaxNode } from "../../../syntax/syntax-node";
import type { Binder } from "../binder";
import type { ClassFacts } from "../facts";
import { ARRAY_FUNCTIONS, CALLBACKS } from "../library";
import type { Lookups } from "../lookups";
import type { Lineage } from "../methods";
import { CONSTANT } from "../spaces";
import { Evaluator } from "./evaluator";
import { World } from "./world";

/** Whether a name depends on where values go. The answer must be the same for a renamed text. */
export function needsFlow({ names, facts }: Binder): boolean {
  const { classes, functions } = facts;
  if (facts.namesArguments && functions.some(({ parameters }) => parameters.length > 0)) return true;
  const hasClosures = facts.makesClosures || functions.some(({ site, node }) => !site && !isUsedOnTheSpot(node));
  if (hasClosures && (facts.observes || names.settings.boundary === "module")) return true;

  let doubted: Spaces = classes.some(({ bare }) => !bare) ? MEMBER : 0;
  if (facts.observes) doubted |= TYPE | FUNCTION;
  if (facts.holdsErrors) doubted |= TYPE | FUNCTION | MEMBER;
  if (facts.looksUp) doubted |= TYPE | FUNCTION | CONSTANT;
  const passesAnyName = facts.spreads || facts.runsUnseenCode;
  if (!doubted && !passesAnyName) return false;

  const pinned = new Set(names.pins.map(([site]) => site.binding));
  return names.declarations.some(({ id, role, spaces }) => {
    if (role === null || pinned.has(id)) return false;
    return spaces & doubted || (role === "parameter" && passesAnyName);
  });
}

/** Whether a closure is given straight to a function such as `array_map`, which only calls it. */
function isUsedOnTheSpot({ parent }: SyntaxNode): boolean {
  const callee = parent?.type === "argument" ? parent.parent?.parent?.get("function")?.text : undefined;
  return callee !== undefined && CALLBACKS.has(callee) && ARRAY_FUNCTIONS.test(callee);
}

/** The second walk: which method a call means, which parameter a keyword names, and whose name a program can read. */
export function followValues(
  trees: readonly SyntaxNode[],
  binder: Binder,
  lookups: Lookups,
  lineages: ReadonlyMap<ClassFacts, Lineage>,
): World {
  const world = new World(binder, lookups, lineages);
  const evaluator = new Evaluator(world);
  for (const tree of trees) evaluator.evaluate(tree);
  world.solve();
  return world;
}
