import { descendants, type SyntaxNode } from "../../syntax/syntax-node";
import { enclosingFunction, first } from "./nodes";

const PRAGMA = /^\/\/(?:go:|export |line | ?\+build )|^\/\*line /;
const EXPECTED_OUTPUT = /^\/[/*]\s*(?:unordered )?output:/i;

/** Whether the toolchain reads a comment: a pragma, the C source above `import "C"`, or an example's output. */
export function isDirective(comment: SyntaxNode): boolean {
  return PRAGMA.test(comment.text) || isPreamble(comment) || isExampleOutput(comment);
}

function isPreamble({ parent, end }: SyntaxNode): boolean {
  if (parent?.type !== "source_file" && parent?.type !== "import_spec_list") return false;
  if (!parent.source.text.includes('"C"')) return false;
  const next = parent.children.find(({ start }) => start >= end);
  return next?.type.startsWith("import_") === true && next.text.includes('"C"');
}

function isExampleOutput(comment: SyntaxNode): boolean {
  const example = enclosingFunction(comment);
  if (example?.type !== "function_declaration" || !first(example).text.startsWith("Example")) return false;
  return descendants(example).some(({ all }) =>
    all.some((node) => node.isComment && node.start <= comment.start && EXPECTED_OUTPUT.test(node.text)),
  );
}
