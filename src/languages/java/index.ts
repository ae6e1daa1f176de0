import type { Names } from "../../program/names";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { treeStructure } from "../../syntax/tree-structure";
import { treeSurface } from "../../syntax/tree-surface";
import type { LanguageDefinition } from "../definition";
import { pinContracts } from "./contracts";
import { bindFile } from "./declarations";
import { Facts } from "./facts";
import { Hierarchy } from "./hierarchy";
import { Imports } from "./imports";
import { Instances } from "./instances";
import { naming } from "./naming";
import { parse } from "./parse";
import { Printing } from "./printing";
import { Reflection } from "./reflection";
import { signs } from "./signs";
import { Types } from "./typing";
import { resolveUses } from "./uses";
import { Walker } from "./walker";

export const java: LanguageDefinition<SyntaxNode> = {
  name: "java",
  extensions: [".java"],
  grammar: "java",
  naming,
  signs,
  parse,
  bind,
  structure: treeStructure,
  surface: treeSurface,
};

function bind(trees: readonly SyntaxNode[], names: Names): void {
  const facts = new Facts(trees, names);
  const walker = new Walker(facts);
  for (const tree of trees) bindFile(walker, tree);

  const imports = new Imports(facts);
  const types = new Types(facts, imports.selfContained, (owner) => hierarchy.settle(owner));
  const hierarchy: Hierarchy = new Hierarchy(facts, imports, types);
  for (const owner of facts.classes) hierarchy.settle(owner);

  pinContracts(facts, imports);
  resolveUses(facts, types);
  const instances = new Instances(facts.classes);
  new Reflection(facts, types, instances).pinAll();
  new Printing(facts, types, instances).pinAll();
}
