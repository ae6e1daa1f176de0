import type { SyntaxNode } from "../../syntax/syntax-node";
import { treeStructure } from "../../syntax/tree-structure";
import { treeSurface } from "../../syntax/tree-surface";
import type { LanguageDefinition } from "../definition";
import { bind } from "./bind";
import { naming } from "./naming";
import { endOfCode, mayBeMarkup, parse } from "./parse";
import { signs } from "./signs";

/** Test runners read these annotations through reflection. */
const ANNOTATED =
  /^\/\*\*[\s\S]*@(test\w*|dataProvider|depends|before\w*|after\w*|requires|runIn\w+|expectedException\w*)\b/;

export const php: LanguageDefinition<SyntaxNode> = {
  name: "php",
  extensions: [".php", ".phtml"],
  grammar: "php",
  naming,
  signs,
  parse,
  bind,
  structure: (root) => treeStructure(root) + root.source.unit.text.slice(endOfCode(root)),
  surface: (root) => treeSurface(root, (comment) => mayBeMarkup(comment) || ANNOTATED.test(comment.text)),
};
