import { NONE } from "../../../program/types";
import type { Binder } from "../binder";
import { bareMembers, type Tree } from "../parse";
import { evaluate, evaluateAll } from "./evaluate";
import { exposedMethods } from "./exposed-classes";
import { Failures } from "./failures";
import { pinMethods } from "./methods";
import { mayReadErrors, mayShowName, mayShowSource } from "./needs";
import { pinObserved } from "./observed";
import { Tracer } from "./tracer";

/** Pins the methods that cannot be renamed and the names that the program can observe, if there may be any. */
export function pinByValue(binder: Binder, trees: readonly Tree[]): void {
  const { names, seen } = binder;
  const prints = seen.uses.some(({ key, binding }) => binding === NONE && key === "console");
  const readsErrors = mayReadErrors(binder, prints);
  const exposed = seen.methods.length > 0 ? exposedMethods(binder, trees) : [];
  // A forced subject may be any method, and its uses must follow it.
  const hasOpenMethods = seen.methods.length > (names.settings.forceSubject ? 0 : exposed.length);
  // A text that prints or has tests is a whole program, in which any `+` may be what shows a function.
  const isWhole = prints || seen.writesOut || trees.length > 1;
  if (hasOpenMethods || readsErrors || mayShowName(binder, prints) || mayShowSource(binder, isWhole)) {
    followValues(new Tracer(binder, hasOpenMethods ? seen.methods : []), trees, readsErrors);
  }
  for (const [site, reason] of exposed) names.pin(site, reason);
}

function followValues(tracer: Tracer, trees: readonly Tree[], readsErrors: boolean): void {
  const { binder } = tracer;
  if (readsErrors) tracer.failures = new Failures(tracer);
  connectVariables(tracer);
  for (const tree of trees) {
    binder.tree = tree;
    const members = bareMembers(tree);
    if (members) tracer.flow.escape(evaluate(tracer, members));
    else evaluateAll(tracer, tree.program.body);
  }
  for (const state of tracer.afterWalk) state();
  tracer.flow.solve();
  pinMethods(tracer);
  pinObserved(tracer);
}

/** A variable that stays because code out of sight uses it also trades values with that code. */
function connectVariables(tracer: Tracer): void {
  const { flow } = tracer;
  const { names, seen } = tracer.binder;
  for (const [site, reason] of names.pins) {
    if (reason === "field" || reason === "observed" || reason === "override" || reason === "protocol") continue;
    if (reason === "export" && site.home === names.root.id) tracer.export(flow.variable(site));
    else flow.escape(flow.variable(site));
    if (reason !== "export" && reason !== "public") flow.into(flow.unknown, flow.variable(site));
  }
  for (const site of seen.imports) flow.into(flow.unknown, flow.variable(site));
  for (const [inBlock, variable] of seen.hoisted) flow.into(flow.variable(inBlock), flow.variable(variable));
  if (names.pinnedScopes.length > 0) for (const method of seen.methods) names.pin(method, "dynamic-scope");
}
