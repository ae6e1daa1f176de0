import type { Span } from "../program/types";
import { removalOf, type Surface, type Token } from "./surface";
import type { SyntaxNode } from "./syntax-node";

const IDENTIFIER =
  /identifier$|^(name|constant|variable_name|instance_variable|class_variable|global_variable|label_name)$/;
/** Nodes that are one token although the grammar shows their parts. */
const ATOMIC = /^(?!concatenated|chained).*(string|heredoc|nowdoc|regex|_literal$)|^variable_name$|_symbol$/;
const COMPOUND_LITERAL = /^(composite|func|class|compound)_literal/;

/** `isDirective` tells the comments that a compiler or interpreter reads. */
export function treeSurface(root: SyntaxNode, isDirective?: (comment: SyntaxNode) => boolean): Surface {
  return {
    tokens: () => treeTokens(root),
    documentation: () =>
      treeComments(root)
        .filter((comment) => !isDirective?.(comment))
        .map(removalOf),
    bodyAt: (nameStart) => treeBody(root, nameStart),
  };
}

function treeTokens(root: SyntaxNode): Token[] {
  const tokens: Token[] = [];
  const { length } = root.source.unit.text;
  const visit = (node: SyntaxNode): void => {
    const { type, start, end, all } = node;
    if (node.isComment || type === "line_continuation") return;
    if (all.length > 0 && (!ATOMIC.test(type) || COMPOUND_LITERAL.test(type))) all.forEach(visit);
    else if (start >= 0 && end <= length && node.text.trim()) {
      tokens.push({ start, end, kind: node.named && IDENTIFIER.test(type) ? "identifier" : "other" });
    }
  };
  visit(root);
  return tokens;
}

function treeComments(root: SyntaxNode): SyntaxNode[] {
  const comments: SyntaxNode[] = [];
  const visit = (node: SyntaxNode): void => {
    if (node.isComment) comments.push(node);
    else for (const child of node.made) visit(child);
  };
  visit(root);
  return comments;
}

function treeBody(root: SyntaxNode, nameStart: number): Span | undefined {
  let name = root;
  for (let inner: SyntaxNode | undefined = root; inner; ) {
    name = inner;
    inner = inner.children.find(({ start, end }) => start <= nameStart && nameStart < end);
  }
  let owner = name.parent;
  while (owner && /declarator$|^qualified_identifier$/.test(owner.type)) owner = owner.parent;
  let body = owner?.get("body") ?? owner?.get("right")?.get("body");
  if (body?.children.length === 1 && body.children[0]?.type === "statement_list") body = body.children[0];
  const [first, last] = [body?.children[0], body?.children.at(-1)];
  return first && last ? { start: first.start, end: last.end } : undefined;
}
