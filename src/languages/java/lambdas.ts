import { wordSet } from "../../collections";
import type { OpenScope } from "../../program/open-scope";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { elementOf, handedBy, type Type } from "./type";
import type { Types } from "./typing";

/** Their leading type arguments are the types of their parameters. */
const FUNCTIONS = wordSet(`Function BiFunction Consumer BiConsumer Predicate BiPredicate ToIntFunction ToLongFunction
  ToDoubleFunction`);
/** All their parameters have the first type argument. */
const OPERATORS = wordSet("Comparator UnaryOperator BinaryOperator");
const SORTED_CONTAINERS = /^(?:PriorityQueue|TreeSet|TreeMap)<>$/;

/** The type of a parameter that a lambda leaves to be inferred from where it stands. */
export function inferredParameter(
  types: Types,
  lambda: SyntaxNode,
  position: number,
  scope: OpenScope,
): Type | undefined {
  const target = assignedType(types, lambda, scope);
  if (target) {
    if (OPERATORS.has(target.name)) return target.args[0];
    return FUNCTIONS.has(target.name) ? target.args[position] : undefined;
  }

  const call = lambda.parent?.type === "argument_list" ? lambda.parent.parent : undefined;
  if (!call) return undefined;
  if (SORTED_CONTAINERS.test(call.get("type")?.text ?? "")) return assignedType(types, call, scope)?.args[0];
  const receiver = call.get("object") && types.receiverOf(call, scope);
  const method = call.get("name")?.text ?? "";
  if (!receiver || receiver.own) return undefined;
  if (receiver.name === "Comparator" && method.startsWith("comparing")) {
    return lambda.parent?.children[0] === lambda ? inferredParameter(types, call, 0, scope) : undefined;
  }
  if (receiver.name === "Arrays" || receiver.name === "Collections") {
    return /^(?:sort|min|max)$/.test(method) ? elementOf(types.of(lambda.parent?.children[0], scope)) : undefined;
  }
  return handedBy(receiver, method, position);
}

/** The library type of the variable that an expression initialises. */
function assignedType(types: Types, { parent }: SyntaxNode, scope: OpenScope): Type | undefined {
  const type = parent?.type === "variable_declarator" ? types.named(parent.parent?.get("type"), scope) : undefined;
  return type?.own ? undefined : type;
}
