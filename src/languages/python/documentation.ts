import type { Edit } from "../../program/types";
import { removalOf } from "../../syntax/surface";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { literalText } from "./nodes";
import { dialectOf } from "./parse";

/** A shebang, or the declaration of the file's encoding. */
const DIRECTIVES = /^#!|^#.*?coding[:=][ \t]*[-\w.]+/;

/** Removes the strings that stand as statements, and the comments, which the tree does not have. */
export function documentationEdits(root: SyntaxNode): Edit[] {
  const { text, offset } = root.source.unit;
  const edits: Edit[] = dialectOf(root)
    .comments.filter(({ start, end }) => !DIRECTIVES.test(text.slice(start - offset, end - offset)))
    .map(removalOf);
  const visit = (node: SyntaxNode): void => {
    const needsBody = node.type === "block" && node.children.every(isDocumentation);
    for (const child of node.children) {
      if (!isDocumentation(child)) {
        visit(child);
        continue;
      }
      const isBody = needsBody && child === node.children[0];
      const separator = isBody
        ? ""
        : (/^[ \t]*;[ \t]*/.exec(text.slice(child.end - offset, child.end - offset + 80))?.[0] ?? "");
      edits.push({ start: child.start, end: child.end + separator.length, text: isBody ? "pass" : "" });
    }
  };
  visit(root);
  return edits.sort((one, other) => one.start - other.start);
}

function isDocumentation({ type, all }: SyntaxNode): boolean {
  return type === "expression_statement" && all.length === 1 && literalText(all[0]) !== undefined;
}
