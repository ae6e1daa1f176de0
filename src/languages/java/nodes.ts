import { NO_NODES, type SyntaxNode } from "../../syntax/syntax-node";
import { nameOf } from "./parse";

export function hasModifier(declaration: SyntaxNode, modifier: string): boolean {
  const first = declaration.children[0];
  return first?.type === "modifiers" && first.has(modifier);
}

/** The simple names of the annotations on a declaration. */
export function annotationsOf(declaration: SyntaxNode): string[] {
  return (declaration.find("modifiers")?.children ?? NO_NODES).map((node) => simpleNameOf(node.get("name") ?? node));
}

export function parametersOf(callable: SyntaxNode): SyntaxNode[] {
  return (callable.get("parameters")?.children ?? NO_NODES).filter((parameter) => !isReceiver(parameter));
}

/** The `Type this` that may come first. With an annotation, the grammar takes it for an ordinary parameter. */
export function isReceiver(parameter: SyntaxNode): boolean {
  return parameter.type === "receiver_parameter" || parameter.children.at(-1)?.text === "this";
}

/** Whether a method takes this many arguments. A method reference, which shows none, fits any. */
export function accepts(method: SyntaxNode, args: readonly SyntaxNode[] | undefined): boolean {
  if (!args) return true;
  const parameters = parametersOf(method);
  const variadic = parameters.at(-1)?.text.includes("...");
  return variadic ? args.length >= parameters.length - 1 : args.length === parameters.length;
}

/** The last identifier of a type or dotted name. */
export function lastPartOf(name: SyntaxNode): SyntaxNode {
  const part = name.type === "generic_type" ? name.children[0] : name.children.at(-1);
  return part ? lastPartOf(part) : name;
}

export function simpleNameOf(name: SyntaxNode): string {
  return nameOf(lastPartOf(name));
}

/** A dotted name without layout and comments. */
export function pathOf(name: SyntaxNode): string {
  const [qualifier] = name.children;
  if (!qualifier) return nameOf(name);
  return name.type === "generic_type" ? pathOf(qualifier) : `${pathOf(qualifier)}.${simpleNameOf(name)}`;
}

/** The `outer` of `outer.new Inner()`. */
export function outerInstanceOf(creation: SyntaxNode): SyntaxNode | undefined {
  const [first] = creation.children;
  return first?.start === creation.start ? first : undefined;
}

export function withoutParentheses(expression: SyntaxNode): SyntaxNode {
  const inner = expression.type === "parenthesized_expression" && expression.children[0];
  return inner ? withoutParentheses(inner) : expression;
}

/** The grammar reads `(a) - b` as a cast of `-b`, which only a primitive type can be. */
export function isMisreadCast(cast: SyntaxNode): boolean {
  const type = cast.get("type")?.type;
  if (type !== "type_identifier" && type !== "scoped_type_identifier") return false;
  return /^[+-](?![+-])/.test(cast.get("value")?.text ?? "");
}

/** The words of a string literal that could be names; undefined for any other node. */
export function wordsInLiteral(node: SyntaxNode | undefined): string[] | undefined {
  return node?.type === "string_literal" ? (nameOf(node).match(/\p{ID_Continue}+/gu) ?? []) : undefined;
}
