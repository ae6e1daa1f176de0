import type { OpenSite } from "../../../program/open-scope";
import { MEMBER, NONE } from "../../../program/types";
import type { SyntaxNode } from "../../../syntax/syntax-node";
import type { Facts } from "../facts";
import { LOCAL } from "../naming";
import { Calls } from "./calls";
import { Expressions } from "./expressions";
import { Objects } from "./objects";
import { Observers } from "./observers";

/** Whether a name that is not pinned yet depends on where values go. */
export function needsFlow({ names, constants, reflection, keywordParameters, bodies }: Facts): boolean {
  if (reflection.readsParameters || names.settings.forceSubject) return true;
  // Under the module boundary, classes, methods and keywords stay whatever becomes of their values.
  if (names.settings.boundary === "module") return false;
  if (reflection.makesMethodObjects) return true;
  if (constants.namespaces.length === 1 && keywordParameters.length === 0) return false;

  const pinned = new Set(names.pins.map(([site]) => site.binding));
  const isOpen = ({ binding }: OpenSite) => !pinned.has(binding);
  const isPinnedByName = ({ key, spaces }: OpenSite) => names.pinnedNames.get(key)?.some((pin) => pin.spaces & spaces);
  // A constant gives its name to a class that has none.
  const mayChristen = [...bodies].some(([node, side]) => node.type === "call" && !side.namespace.site);
  return (
    keywordParameters.some(isOpen) ||
    names.declarations.some(
      ({ site, spaces, role }) =>
        spaces & MEMBER && (role !== "variable" || mayChristen) && isOpen(site) && !isPinnedByName(site),
    )
  );
}

/** Matches calls with methods and keywords with parameters, and pins the names that the program can see. */
export function followValues(trees: readonly SyntaxNode[], facts: Facts): void {
  const { names } = facts;
  const objects = new Objects(facts);
  const observers = new Observers(objects);
  const expressions = new Expressions(objects, new Calls(objects, observers), observers);
  const firstFound = names.sites.length;
  for (const tree of trees) expressions.value(tree);
  objects.flow.solve();
  observers.conclude();
  expressions.calls.pinUnanswered();

  for (const found of names.sites.slice(firstFound)) {
    const site = found.start === NONE ? undefined : names.siteAt(found.start);
    if (!site || site === found) continue;
    if (found.spaces === LOCAL) {
      // In `f(size:)` the variable and the parameter now share one name, so the shorthand remains one.
      site.expansion = undefined;
    } else if (site.binding === NONE) {
      // A bare call is looked up in its own scope, where a local variable could capture it.
      site.binding = found.binding;
    }
  }
}
