import type { Names } from "../../program/names";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { treeStructure } from "../../syntax/tree-structure";
import { treeSurface } from "../../syntax/tree-surface";
import type { LanguageDefinition } from "../definition";
import { Binder } from "./binder";
import { Boxing } from "./boxing";
import { pinContracts } from "./contracts";
import { isDirective } from "./directives";
import { checkAllocators } from "./identifiers";
import { Inference } from "./inference";
import { bindKeys } from "./keys";
import { bindMethods } from "./methods";
import { naming } from "./naming";
import { Outline } from "./outline";
import { parse } from "./parse";
import { signs } from "./signs";
import { pinStackObservers } from "./stack-observers";
import { TypeObservers } from "./type-observers";

export const go: LanguageDefinition<SyntaxNode> = {
  name: "go",
  extensions: [".go"],
  grammar: "go",
  naming,
  signs,
  parse,
  bind,
  structure: treeStructure,
  surface: (root) => treeSurface(root, isDirective),
};

/** Go's static types tell what `Flow` works out for other languages, and are looked up only where a name needs them. */
function bind(trees: readonly SyntaxNode[], names: Names): void {
  const outline = new Outline(trees, names);
  const binder = new Binder(outline);
  for (const tree of trees) binder.visit(tree);
  names.resolve();
  checkAllocators(outline);
  pinContracts(outline);

  const types = new Inference(outline);
  const boxing = new Boxing(types);
  if (outline.literals.length > 0) bindKeys(types);
  if (outline.methods.length > 0) bindMethods(types, boxing);
  if (outline.typeNames.length > 0) new TypeObservers(types, boxing).pinAll();
  pinStackObservers(types);
}
