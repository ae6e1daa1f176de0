// Reading the nodes of the Go grammar.
import { wordSet } from "../../collections";
import type { SyntaxNode } from "../../syntax/syntax-node";

const CONSTANTS = wordSet(`int_literal float_literal imaginary_literal rune_literal interpreted_string_literal
  raw_string_literal`);
const TYPE_LITERALS = wordSet(`struct_type interface_type array_type implicit_length_array_type slice_type map_type
  channel_type function_type`);

/** The grammar cannot always tell a type from a value, so that any of these may be either. */
export function isName(node: SyntaxNode): boolean {
  const { type } = node;
  return type === "identifier" || type === "type_identifier" || type === "package_identifier" || isValueWord(node);
}

/** The grammar has nodes of their own for these predeclared names, although a program may declare them anew. */
export function isValueWord({ type }: SyntaxNode): boolean {
  return type === "nil" || type === "true" || type === "false" || type === "iota";
}

export function isConstant({ type }: SyntaxNode): boolean {
  return CONSTANTS.has(type);
}

export function isTypeLiteral({ type }: SyntaxNode): boolean {
  return TYPE_LITERALS.has(type);
}

/** For a node that the grammar gives at least one child. */
export function first(node: SyntaxNode): SyntaxNode {
  return node.children[0] as SyntaxNode;
}

export function last(node: SyntaxNode): SyntaxNode {
  return node.children[node.children.length - 1] as SyntaxNode;
}

/** A field that the grammar requires. */
export function part(node: SyntaxNode, field: string): SyntaxNode {
  return node.get(field) as SyntaxNode;
}

export function operatorOf(expression: SyntaxNode): string {
  return part(expression, "operator").type;
}

export function parentOf(node: SyntaxNode): SyntaxNode {
  return node.parent as SyntaxNode;
}

/** Looks through parentheses and pointers, in either of the grammar's readings. */
export function bare(node: SyntaxNode): SyntaxNode {
  while (isWrapper(node)) node = first(node);
  return node;
}

function isWrapper(node: SyntaxNode): boolean {
  switch (node.type) {
    case "parenthesized_type":
    case "parenthesized_expression":
    case "pointer_type":
    case "literal_element":
    case "variadic_argument":
      return true;
    default:
      return node.type === "unary_expression" && operatorOf(node) === "*";
  }
}

/** In a list with names, the grammar may take some of a long run, `a, b, c int`, for parameters that have only a type. */
export function hasNames(parameters: SyntaxNode): boolean {
  return parameters.children.some((parameter) => first(parameter).field === "name");
}

/** The name of an embedded field: `T` for `*pkg.T[int]`. */
export function embeddedName(field: SyntaxNode): SyntaxNode | undefined {
  if (field.get("name")) return undefined;
  const type = part(field, "type");
  const base = type.type === "generic_type" ? first(type) : type;
  return base.type === "qualified_type" ? last(base) : base;
}

export function isFunction({ type }: SyntaxNode): boolean {
  return type === "function_declaration" || type === "method_declaration";
}

export function enclosingFunction(use: SyntaxNode): SyntaxNode | undefined {
  let node = use.parent;
  while (node && !isFunction(node) && node.type !== "func_literal") node = node.parent;
  return node;
}
