import type { Names } from "../../program/names";
import { ALL_SPACES } from "../../program/types";
import type { LanguageDefinition } from "../definition";
import { findBareMethods, followBareMethods } from "./bare-methods";
import { Binder } from "./binder";
import { exposeInterface, pinConventions } from "./conventions";
import { Facts } from "./facts";
import { followValues } from "./flow";
import { naming } from "./naming";
import { pinEarlyReads, pinLeakedVariables } from "./order";
import { type PythonTree, parsePython, pythonStructure } from "./parse";
import { pinReflection } from "./reflection";
import { Scopes } from "./scopes";
import { signs } from "./signs";
import { pinMangledNames, pinQuotedAnnotations } from "./strings";

export const python: LanguageDefinition<PythonTree> = {
  name: "python",
  extensions: [".py", ".pyi", ".pyw"],
  grammar: "python",
  naming,
  signs,
  parse: parsePython,
  bind,
  structure: pythonStructure,
};

function bind(trees: readonly PythonTree[], names: Names): void {
  const facts = new Facts(names);
  const scopes = new Scopes(facts);
  const python2 = trees.some((tree) => tree.python2);
  for (const [index, tree] of trees.entries()) {
    const bare = index === 0 ? findBareMethods(tree, trees.length > 1) : undefined;
    for (const method of bare?.methods ?? []) facts.bareMethods.add(method);
    if (bare?.certain) scopes.open("class");
    new Binder(scopes, { ...tree, python2 }).visit(tree.root);
    scopes.enter(scopes.module);
  }
  if (python2) for (const keyword of ["print", "exec"]) names.reserve(keyword, ALL_SPACES);
  scopes.resolve();

  if (facts.bareMethods.size > 0) followBareMethods(facts);
  pinConventions(facts);
  pinEarlyReads(facts);
  pinLeakedVariables(facts);
  pinReflection(facts);
  pinQuotedAnnotations(facts);
  pinMangledNames(facts);
  if (names.settings.boundary === "module") exposeInterface(facts);
  names.resolve();
  followValues(facts, trees);
}
