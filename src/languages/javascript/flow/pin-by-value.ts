import { NONE } from "../../../program/types";
import type { Binder } from "../binder";
import { bareMembers, type Tree } from "../parse";
import { evaluate, evaluateAll } from "./evaluate";
import { Failures } from "./failures";
import { pinMethods } from "./methods";
import { pinObserved } from "./observed";
import { Tracer } from "./tracer";

/** Pins the methods that cannot be renamed and the names that the program can observe, if there may be any. */
export function pinByValue(binder: Binder, trees: readonly Tree[]): void {
  const { seen } = binder;
  const prints = seen.uses.some(({ key, binding }) => binding === NONE && key === "console");
  const readsNames = prints || seen.readsNames || seen.spellsName;
  const readsErrors = mayReadErrors(binder, prints);
  // A text that prints or has tests is a whole program, in which any `+` may be what shows a function.
  const readsSource = seen.readsSource || seen.interpolates || prints || trees.length > 1;
  const showsNamed = (readsNames || readsSource) && handsOnNamed(binder);
  const showsLiteral = readsSource && seen.looseLiterals > 0;
  if (seen.methods.length > 0 || readsErrors || showsNamed || showsLiteral || stringifiesFunction(binder)) {
    followValues(binder, trees, readsErrors);
  }
}

/** Whether a variable that is turned into text is a function, or a parameter while functions are passed. */
function stringifiesFunction({ names, seen }: Binder): boolean {
  if (seen.stringified.length === 0 || seen.namers.size === 0) return false;
  const functions = new Set<number>();
  for (const { binding } of seen.namers.values()) if (binding !== NONE) functions.add(binding);
  const passesFunction = seen.handed.some(
    ([callee, argument]) => functions.has(callee.binding) && (!argument || functions.has(argument.binding)),
  );
  return seen.stringified.some(
    (site) => functions.has(site.binding) || (passesFunction && names.declarationOf(site)?.role === "parameter"),
  );
}

function mayReadErrors({ seen }: Binder, prints: boolean): boolean {
  if (seen.catchesUnseen && seen.readsMessages) return true;
  if (seen.caught.length === 0 || !(prints || seen.readsMessages || seen.stringified.length > 0)) return false;
  const caught = new Set(seen.caught.map(({ binding }) => binding));
  return (prints || seen.readsMessages ? seen.uses : seen.stringified).some(({ binding }) => caught.has(binding));
}

/** Whether some named function or class is not just called. */
function handsOnNamed({ names, seen }: Binder): boolean {
  if (seen.namers.size === 0) return false;
  const used = new Uint8Array(names.declarations.length);
  for (const { binding } of seen.uses) if (binding !== NONE) used[binding] = 1;
  for (const [inBlock, variable] of seen.hoisted) if (used[variable.binding]) used[inBlock.binding] = 1;
  return [...seen.namers.values()].some(({ binding }) => binding !== NONE && (seen.readsCallee || used[binding]));
}

function followValues(binder: Binder, trees: readonly Tree[], readsErrors: boolean): void {
  const tracer = new Tracer(binder);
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
