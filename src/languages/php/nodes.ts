import { NO_NODES, type SyntaxNode } from "../../syntax/syntax-node";

export function isName({ type }: SyntaxNode): boolean {
  return type === "name" || type === "qualified_name" || type === "relative_name";
}

/** The node itself, or the last part of a qualified name, or the name of a variable without its `$`. */
export function lastName(node: SyntaxNode): SyntaxNode {
  let name = node;
  for (let last = name.children.at(-1); last; last = name.children.at(-1)) name = last;
  return name;
}

export function isConcatenation(node: SyntaxNode): boolean {
  return node.type === "binary_expression" && node.get("operator")?.type === ".";
}

/** Whether an expression stands in a string without braces around it, where bare words are not constants. */
export function isSimplyInterpolated(node: SyntaxNode): boolean {
  const { parent, source, start } = node;
  if (parent?.type !== "encapsed_string" && parent?.type !== "shell_command_expression") return false;
  return source.text[start - source.shift - 1] !== "{" || parent.all[parent.indexAt(start) - 1]?.type !== "{";
}

export function isText({ type }: SyntaxNode): boolean {
  return type === "string_content" || type === "escape_sequence";
}

/** The value of a string literal without interpolation. Of its escapes, only the doubled backslash is decoded. */
export function literalOf(node: SyntaxNode | undefined): string | undefined {
  if (node?.type !== "string" && node?.type !== "encapsed_string") return undefined;
  let value = "";
  for (const part of node.children) {
    if (!isText(part)) return undefined;
    value += part.text;
  }
  return value.includes("\\") ? value.replaceAll("\\\\", "\\") : value;
}

/** The expression of an argument or an array element. */
export function expressionOf(holder: SyntaxNode | undefined): SyntaxNode | undefined {
  return holder?.children.at(-1);
}

export function argumentsOf(call: SyntaxNode): readonly SyntaxNode[] {
  return call.find("arguments")?.children ?? NO_NODES;
}

export function parametersOf(callable: SyntaxNode): readonly SyntaxNode[] {
  return callable.get("parameters")?.children ?? NO_NODES;
}

export function takesReference(parameter: SyntaxNode): boolean {
  return parameter.get("reference_modifier") !== undefined || parameter.get("name")?.type === "by_ref";
}

export function isPrivate(member: SyntaxNode): boolean {
  return member.find("visibility_modifier")?.text.toLowerCase() === "private";
}

/** `$this`, `self` or `static`. */
export function isSelf(receiver: SyntaxNode | undefined): boolean {
  if (receiver?.type === "variable_name") return receiver.text === "$this";
  return receiver?.type === "relative_scope" && receiver.text.toLowerCase() !== "parent";
}

/** The receiver and method of an array that may be a callable: `[$this, "compare"]`. */
export function callablePair(array: SyntaxNode): [receiver: SyntaxNode, method: SyntaxNode] | undefined {
  if (array.children.length !== 2) return undefined;
  const [receiver, method] = array.children.map(expressionOf);
  return receiver && method && receiver.type !== "integer" ? [receiver, method] : undefined;
}
