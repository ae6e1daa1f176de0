import { describeError, errorAt, parseTree } from "../../syntax/parse-tree";
import { descendants, type SyntaxNode } from "../../syntax/syntax-node";
import type { Unit } from "../../syntax/unit";
import { abridgeGo } from "./abridge";

const ABRIDGED = { after: "\n", draft: abridgeGo };
const EMPTY_STATEMENT = /(\bif|\bswitch|:)([ \t]*);/g;
const GROUP = /^(?:const_declaration|var_spec_list)$/;
/** A repair can uncover another that it hid, but not without end. */
const MOST_REPAIRS = 4;

/** The grammar takes bare functions and statements as they are, but needs the last line ended. */
export function parse(unit: Unit): SyntaxNode {
  const quick = parseTree("go", unit, ABRIDGED);
  const root = quick.hasError ? parseRepairing(unit) : quick;
  checkTopLevel(root);
  return root;
}

function parseRepairing(unit: Unit): SyntaxNode {
  let { text } = unit;
  for (let repairs = 0; ; repairs++) {
    const root = parseTree("go", unit, { text, after: "\n", disguised: true });
    const error = errorIn(root);
    if (!error) return root;
    const repaired = repairs < MOST_REPAIRS ? repair(root, text) : text;
    if (repaired === text) throw describeError(error);
    text = repaired;
  }
}

/** The innermost node of the first error. The grammar alone wants a `;` before the `)` of `var (a = 1)`. */
function errorIn(node: SyntaxNode): SyntaxNode | undefined {
  if (!node.hasError) return undefined;
  const suspects = node.all.filter((child) => child.hasError);
  for (const suspect of suspects) {
    const error = errorIn(suspect);
    if (error) return error;
  }
  if (GROUP.test(node.type)) return unseparated(node);
  return suspects.length === 0 || node.type === "ERROR" ? node : unseparated(node);
}

/** A statement or spec that follows another with no `;` or line break, which the parser made up. */
function unseparated({ type, children, source: { text, shift } }: SyntaxNode): SyntaxNode | undefined {
  if (!/^(?:source_file|statement_list|const_declaration|var_spec_list)$/.test(type)) return undefined;
  return children.find((child, index) => {
    const previous = children[index - 1];
    return previous && !/[;\n]/.test(text.slice(previous.end - shift, child.start - shift));
  });
}

/**
 * Respells, at the same length, valid Go that the grammar lacks: empty statements as in `if ; ok`, calls of `new`
 * or `make` whose first argument is no type, and `var (a T)`, where so short a spec is dropped and not given its `;`.
 */
function repair(root: SyntaxNode, text: string): string {
  const pieces: string[] = [];
  let position = 0;
  for (const node of descendants(root)
    .flatMap(misreadIn)
    .sort((a, b) => a.start - b.start)) {
    const start = node.start - root.source.shift;
    pieces.push(text.slice(position, start), node.named ? "_" : " ");
    position = start + 1;
  }
  return (pieces.join("") + text.slice(position)).replace(EMPTY_STATEMENT, "$1$2 ");
}

function misreadIn(node: SyntaxNode): SyntaxNode[] {
  const { hasError, type, children } = node;
  if (!hasError) return [];
  if (GROUP.test(type) && children.length === 1 && children[0]?.type === "ERROR") {
    return node.all.filter(({ text }) => text === "(" || text === ")");
  }
  return children.filter(({ type, text }) => type === "identifier" && (text === "new" || text === "make"));
}

function checkTopLevel({ children }: SyntaxNode): void {
  const isFile = children[0]?.type === "package_clause";
  let previous: SyntaxNode | undefined;
  for (const node of children) {
    if (node.type === "block" && previous?.get("parameters") && !previous.get("body")) {
      throw errorAt(node, `a function's "{" must be on the line of its signature`);
    }
    const receiver = node.get("receiver");
    if (receiver && receiver.children.length !== 1) throw errorAt(receiver, "a method must have one receiver");
    if (previous && node.type === "package_clause") throw errorAt(node, "the package clause must come first");
    const isDeclaration = node.type.endsWith("_declaration") && node.type !== "short_var_declaration";
    if (isFile && previous && !isDeclaration) throw errorAt(node, "a statement stands outside any function");
    previous = node;
  }
}
