import { getOrCreate } from "../../collections";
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
  // Imports come first, so the search ends with them.
  const next = parent.children.find(({ start, type }) => start >= end || !/^(?:package|import)_/.test(type));
  return next?.type.startsWith("import_") === true && next.text.includes('"C"');
}

/** Where the expected output of each example starts. */
const outputStarts = new WeakMap<SyntaxNode, number>();

function isExampleOutput(comment: SyntaxNode): boolean {
  const example = enclosingFunction(comment);
  if (example?.type !== "function_declaration" || !first(example).text.startsWith("Example")) return false;
  return getOrCreate(outputStarts, example, outputStartIn) <= comment.start;
}

function outputStartIn(example: SyntaxNode): number {
  return descendants(example)
    .flatMap(({ all }) => all.filter((node) => node.isComment && EXPECTED_OUTPUT.test(node.text)))
    .reduce((earliest, { start }) => Math.min(earliest, start), Number.POSITIVE_INFINITY);
}
