import type { Names } from "../../program/names";
import { errorAt } from "../../syntax/parse-tree";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { treeStructure } from "../../syntax/tree-structure";
import { treeSurface } from "../../syntax/tree-surface";
import type { LanguageDefinition } from "../definition";
import { Binder } from "./binder";
import { pinNamesInErrors } from "./error-messages";
import { Facts } from "./facts";
import { followValues, needsFlow } from "./flow/follow";
import { naming } from "./naming";
import { parse } from "./parse";
import { signs } from "./signs";

const MAGIC_COMMENT =
  /^#!|^#.*\b(?:(?:en)?coding|frozen[-_]string[-_]literal|shareable[-_]constant[-_]value|warn[-_]indent)\s*[:=]/i;

export const ruby: LanguageDefinition<SyntaxNode> = {
  name: "ruby",
  extensions: [".rb", ".rake", ".gemspec"],
  grammar: "ruby",
  naming,
  signs,
  parse,
  bind,
  structure: treeStructure,
  surface: (root) => treeSurface(root, ({ text }) => MAGIC_COMMENT.test(text)),
};

function bind(trees: readonly SyntaxNode[], names: Names): void {
  const facts = new Facts(names, (node, message) => {
    throw errorAt(node, message);
  });
  const { constants, hierarchy, methods, reflection, keywordParameters } = facts;
  const binder = new Binder(facts);
  for (const tree of trees) binder.visit(tree);

  hierarchy.conclude();
  constants.resolve();
  names.resolve();
  methods.conclude();
  reflection.conclude();
  if (reflection.hidesKeywords) for (const site of keywordParameters) names.pin(site, "keyword");
  pinNamesInErrors(facts);

  if (needsFlow(facts)) followValues(trees, facts);
}
