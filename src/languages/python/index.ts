import type { Names } from "../../program/names";
import { ALL_SPACES } from "../../program/types";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { treeSurface } from "../../syntax/tree-surface";
import type { LanguageDefinition } from "../definition";
import { findBareMethods, followBareMethods } from "./bare-methods";
import { Binder } from "./binder";
import { exposeInterface, pinConventions } from "./conventions";
import { documentationEdits } from "./documentation";
import { Facts } from "./facts";
import { followValues } from "./flow";
import { readHandlers } from "./handlers";
import { naming } from "./naming";
import { noteObservers } from "./observers";
import { pinEarlyReads, pinLeakedVariables } from "./order";
import { dialectOf, parsePython, pythonStructure } from "./parse";
import { pinReflection } from "./reflection";
import { Scopes } from "./scopes";
import { signs } from "./signs";
import { pinMangledNames, pinQuotedAnnotations } from "./strings";

export const python: LanguageDefinition<SyntaxNode> = {
  name: "python",
  extensions: [".py", ".pyi", ".pyw"],
  grammar: "python",
  naming,
  signs,
  parse: parsePython,
  bind,
  hasDocstrings: true,
  surface: (root) => ({ ...treeSurface(root), documentation: () => documentationEdits(root) }),
  structure: pythonStructure,
};

function bind(trees: readonly SyntaxNode[], names: Names): void {
  const facts = new Facts(names);
  const scopes = new Scopes(facts);
  const python2 = trees.some((tree) => dialectOf(tree).python2);
  for (const [index, tree] of trees.entries()) {
    const bare = index === 0 ? findBareMethods(tree, trees.length > 1) : undefined;
    for (const method of bare?.methods ?? []) facts.bareMethods.add(method);
    if (bare?.certain) scopes.open("class");
    new Binder(scopes, { ...dialectOf(tree), python2 }).visit(tree);
    scopes.enter(scopes.module);
  }
  if (python2) {
    names.reserve("print", ALL_SPACES);
    names.pinNamed("exec", "protocol");
  }
  scopes.resolve();

  if (facts.bareMethods.size > 0) followBareMethods(facts);
  pinConventions(facts);
  pinEarlyReads(facts);
  pinLeakedVariables(facts);
  pinReflection(facts);
  noteObservers(facts);
  readHandlers(facts);
  pinQuotedAnnotations(facts);
  pinMangledNames(facts, trees);
  if (names.settings.boundary === "module") exposeInterface(facts);
  names.resolve();
  followValues(facts, trees);
}
