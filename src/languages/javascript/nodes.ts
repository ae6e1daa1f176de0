import type {
  ArrowFunctionExpression,
  CallExpression,
  ClassMethod,
  ClassPrivateMethod,
  FunctionExpression,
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

// Nodes have so many shapes that reading a property of one is slow, so these read `type` once.

export function isMember(node: Node): node is Member {
  const { type } = node;
  return type === "MemberExpression" || type === "OptionalMemberExpression";
}

export function isMethod(node: Node): node is MethodNode {
  return node.type === "ClassMethod" || node.type === "ClassPrivateMethod" || node.type === "TSDeclareMethod";
}

export function isSpread(node: Node | null): boolean {
  return node?.type === "SpreadElement";
}

export function isFunctionLiteral(node: Node): node is ArrowFunctionExpression | FunctionExpression {
  const { type } = node;
  return type === "ArrowFunctionExpression" || type === "FunctionExpression";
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
  const { type } = node;
  return type === "FunctionExpression" || type === "ClassExpression" ? !node.id : type === "ArrowFunctionExpression";
}

/** The value of a string that has no substitutions, or of a sum of such strings. */
export function stringOf(node: Node | undefined): string | undefined {
  if (!node) return undefined;
  const { type } = node;
  if (type === "StringLiteral") return node.value;
  if (type === "BinaryExpression" && node.operator === "+") {
    const right = stringOf(node.right);
    const left = right === undefined ? undefined : stringOf(node.left);
    return left === undefined ? undefined : left + right;
  }
  return type === "TemplateLiteral" && node.expressions.length === 0 ? node.quasis[0]?.value.cooked : undefined;
}

/** The name that a key or a member access spells, unless it is computed at run time. */
export function keyName(key: Node, computed: boolean | null | undefined): string | undefined {
  const { type } = key;
  if (type === "Identifier") return computed ? undefined : key.name;
  return type === "PrivateName" ? `#${key.id.name}` : stringOf(key);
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
