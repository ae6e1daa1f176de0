import type { SyntaxNode } from "./syntax-node";

/** Nodes in which the text between children is content, white space included. */
const TEXTUAL = /^(?!concatenated|chained).*(string|heredoc|regex|format_spec)/;
const TERMINATOR = /^[;\s\0]*$/;

/** A tree without its layout and comments: two texts have the same structure when they differ in nothing else. */
export function treeStructure(root: SyntaxNode, text = root.source.text): string {
  const parts: string[] = [];
  const { shift } = root.source;
  const visit = (node: SyntaxNode): void => {
    if (node.isComment || node.type === "line_continuation" || (!node.named && TERMINATOR.test(node.type))) return;
    parts.push(`(${node.field ?? ""}:${node.type}`);
    const verbatim = node.all.length === 0 ? node.parent !== undefined : TEXTUAL.test(node.type);
    let position = node.start;
    const addTextUpTo = (end: number) => {
      const between = text.slice(position - shift, end - shift);
      const content = verbatim ? between.replaceAll("\r\n", "\n") : between.replace(/[\s;\\]/g, "");
      if (content) parts.push(JSON.stringify(content));
    };
    for (const child of node.all) {
      addTextUpTo(child.start);
      visit(child);
      position = child.end;
    }
    addTextUpTo(node.end);
    parts.push(")");
  };
  visit(root);
  return parts.join("");
}
