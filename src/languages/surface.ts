import type { Edit, Language, Span } from "../program/types";
import type { BabelTree } from "../syntax/babel";
import { babelBody, babelTokens } from "../syntax/babel-tokens";
import { parseTree } from "../syntax/parse-tree";
import { SyntaxNode } from "../syntax/syntax-node";
import { type Token, treeBody, treeComments, treeTokens } from "../syntax/tree-tokens";
import { DEFINITIONS } from "./table";

/** What can be asked of a text apart from its names, whichever parser reads it. */
export interface Surface {
  tokens(): Token[];
  /** The comments that only people read. */
  remarks(): Span[];
  /** Edits that remove what documents the code without being a comment. */
  documentation(): Edit[];
  /** The statements of the function whose name is declared at an offset. */
  bodyAt(nameStart: number): Span | undefined;
}

export function surfaceOf(text: string, language: Language, filename?: string): Surface {
  const definition = DEFINITIONS[language];
  const unit = { text, offset: 0, filename };
  const parsed = definition.parse(unit) as SyntaxNode | BabelTree;
  const tree = definition.grammar && !(parsed instanceof SyntaxNode) ? parseTree(definition.grammar, unit) : parsed;
  const isTreeSitter = tree instanceof SyntaxNode;
  const { directives } = definition;
  const isRemark = (comment: Span) =>
    typeof directives === "function"
      ? !directives(comment as SyntaxNode)
      : !directives?.test(text.slice(comment.start, comment.end));
  return {
    tokens: () => (isTreeSitter ? treeTokens(tree) : babelTokens(tree)),
    remarks: () => (isTreeSitter ? treeComments(tree) : (tree.comments as readonly Span[])).filter(isRemark),
    documentation: () => definition.documentation?.(parsed) ?? [],
    bodyAt: (nameStart) => (isTreeSitter ? treeBody(tree, nameStart) : babelBody(tree, nameStart)),
  };
}
