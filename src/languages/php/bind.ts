import type { Names } from "../../program/names";
import { MEMBER } from "../../program/types";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { Binder } from "./binder";
import { holdsErrors, pinCaughtErrors } from "./caught-errors";
import { followValues, needsFlow } from "./flow/follow";
import { pinForCall } from "./library-calls";
import { Lookups } from "./lookups";
import { attachSelfCalls, pinContracts } from "./methods";
import { startsNewFile } from "./parse";
import { NAMEABLE, NAMESPACED } from "./spaces";

const USES_OBJECTS = /->|\$this\b/;

export function bind(trees: readonly SyntaxNode[], names: Names): void {
  const binder = new Binder(names);
  const { facts, namespaces } = binder;
  let previous: SyntaxNode | undefined;
  for (const tree of trees) {
    if (!previous || startsNewFile(previous, tree)) namespaces.enter();
    binder.visit(tree);
    previous = tree;
  }
  names.resolve();
  const lookups = new Lookups(names, facts.strings);
  namespaces.concludeImports();
  attachSelfCalls(binder);
  const lineages = pinContracts(binder);

  for (const call of facts.libraryCalls) {
    const isOwn = (namespaces.meaning(call.site)?.spaces ?? 0) & NAMESPACED;
    if (!isOwn) pinForCall(binder, lookups, call);
  }
  for (const { start } of facts.classNames) {
    const named = namespaces.meaning(names.siteAt(start));
    if (named) names.pin(named.site, "observed");
  }
  lookups.byLiterals();
  for (const name of facts.callableMethods) lookups.byName(name, MEMBER);
  for (const name of facts.aliasedMethods) lookups.byName(name, MEMBER, "override");
  // A program can write the file that it includes.
  if (facts.runsUnseenCode) {
    lookups.byWords(NAMEABLE, "dynamic-scope");
    if (facts.strings.some(({ text }) => /\bglobal\s|GLOBALS/.test(text)))
      binder.variables.reach(undefined, names.root);
  }
  pinCaughtErrors(trees, binder, lookups);

  names.resolve();
  facts.rebinds =
    facts.rebinders.size > 0 && facts.functions.some(({ site, node }) => !site && USES_OBJECTS.test(node.text));
  if (facts.rebinds) for (const name of facts.rebinders) names.pinNamed(name, "ambiguous", MEMBER);
  facts.holdsErrors = holdsErrors(binder);
  const world = needsFlow(binder) ? followValues(trees, binder, lookups, lineages) : undefined;
  if (world?.observations.printsErrors()) {
    facts.readsMessages = facts.readsTraces = true;
    pinCaughtErrors(trees, binder, lookups);
  }

  namespaces.segments.conclude(facts.strings);
}
