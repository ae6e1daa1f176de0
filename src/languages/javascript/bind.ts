import { entry } from "../../collections";
import type { Names } from "../../program/names";
import { TYPE, VALUE } from "../../program/types";
import { Binder, type Dialect } from "./binder";
import { bindBareMembers } from "./classes";
import { pinReachableGlobals } from "./dynamic";
import { pinByValue } from "./flow/pin-by-value";
import { usesStrict } from "./functions";
import { COMMONJS } from "./globals";
import { declareImplicitGlobals } from "./implicit-globals";
import { exposeExportedLiterals, isModule } from "./modules";
import { bareMembers, type Tree } from "./parse";
import { GLOBAL_TYPE, GLOBAL_VALUE } from "./spaces";
import { visitAll } from "./visit";

/** Companions run appended to the code, so all the trees are one script or one module. */
export function bindProgram(trees: readonly Tree[], names: Names, dialectFor?: (binder: Binder) => Dialect): void {
  const first = entry(trees, 0);
  const module = trees.some(isModule);
  const binder = new Binder(names, first, module, module || usesStrict(first.program.directives));
  binder.dialect = dialectFor?.(binder);
  for (const name of COMMONJS) names.reserve(name, VALUE, names.root);
  for (const tree of trees) {
    binder.tree = tree;
    const members = bareMembers(tree);
    if (members) bindBareMembers(binder, members);
    else visitAll(binder, tree.program.body);
  }
  for (const state of binder.deferred) state();
  names.scope = names.root;
  names.resolve();
  declareImplicitGlobals(binder, trees);

  for (const name of COMMONJS) {
    const declared = !module && names.root.own(name, VALUE);
    if (declared) names.pin(declared.site, "external");
  }
  // A companion's imports do not hide the code's top-level names from other files.
  if (!isModule(first)) exposeTopLevel(names);
  if (names.settings.boundary === "module") exposeExportedLiterals(binder, first);
  if (!module) pinReachableGlobals(binder, trees);
  pinByValue(binder, trees);
}

function exposeTopLevel(names: Names): void {
  for (const declaration of names.root.all()) {
    names.expose(declaration.site);
    declaration.spaces |= declaration.spaces & VALUE ? GLOBAL_VALUE : declaration.spaces & TYPE ? GLOBAL_TYPE : 0;
  }
}
