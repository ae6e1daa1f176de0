import type {
  CallExpression,
  ClassMethod,
  ClassPrivateMethod,
  MemberExpression,
  NewExpression,
  Node,
  OptionalCallExpression,
  OptionalMemberExpression,
  TSDeclareMethod,
} from "@babel/types";

export type Member = MemberExpression | OptionalMemberExpression;
export type Call = CallExpression | OptionalCallExpression | NewExpression;
export type MethodNode = ClassMethod | ClassPrivateMethod | TSDeclareMethod;

export function isMember(node: Node): node is Member {
  return node.type === "MemberExpression" || node.type === "OptionalMemberExpression";
}

export function isMethod(node: Node): node is MethodNode {
  return node.type === "ClassMethod" || node.type === "ClassPrivateMethod" || node.type === "TSDeclareMethod";
}

export function isFunctionLiteral(node: Node): boolean {
  return node.type === "ArrowFunctionExpression" || node.type === "FunctionExpression";
}

/** An expression without the type assertions around it, which leave no trace at run time. */
export function unwrapped(node: Node): Node {
  switch (node.type) {
    case "TSAsExpression":
    case "TSSatisfiesExpression":
    case "TSNonNullExpression":
    case "TSTypeAssertion":
    case "TSInstantiationExpression":
      return unwrapped(node.expression);
    default:
      return node;
  }
}

/** Whether a value takes the name of the variable that it is first assigned to. */
export function isAnonymous(node: Node): boolean {
  if (node.type === "FunctionExpression" || node.type === "ClassExpression") return !node.id;
  return node.type === "ArrowFunctionExpression";
}

/** The value of a string that has no substitutions. */
export function stringOf(node: Node | undefined): string | undefined {
  if (node?.type === "StringLiteral") return node.value;
  if (node?.type === "TemplateLiteral" && node.expressions.length === 0) return node.quasis[0]?.value.cooked;
  return undefined;
}

/** The name that a key or a member access spells, unless it is computed at run time. */
export function keyName(key: Node, computed: boolean | null | undefined): string | undefined {
  if (key.type === "PrivateName") return `#${key.id.name}`;
  return key.type === "Identifier" && !computed ? key.name : stringOf(key);
}

/** Spells a chain of members, such as `Object.keys`, with `?` for a part that is computed. */
export function spelled(node: Node): string {
  if (!isMember(node)) return node.type === "Identifier" ? node.name : "?";
  return `${spelled(unwrapped(node.object))}.${keyName(node.property, node.computed) ?? "?"}`;
}

/** The `c` of `a.b.c`. */
export function lastName(node: Node): string | undefined {
  return isMember(node) ? keyName(node.property, node.computed) : node.type === "Identifier" ? node.name : undefined;
}

/** The `a` of `a.b.c`. */
export function rootOf(node: Node): Node {
  let root = unwrapped(node);
  while (isMember(root)) root = unwrapped(root.object);
  return root;
}

/** The functions of Node's `util` that show a value as `console.log` does. */
export function isInspector(name: string | undefined): boolean {
  return name === "inspect" || name === "format";
}
