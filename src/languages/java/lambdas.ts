import { wordSet } from "../../collections";
import type { OpenScope } from "../../program/open-scope";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { elementOf, functionType, handedBy, OPERATORS } from "./containers";
import { OBJECT_METHODS } from "./naming";
import { hasModifier, parametersOf } from "./nodes";
import { nameOf } from "./parse";
import { arrayOf, PRIMITIVE, type Type } from "./type";
import type { Types } from "./typing";

/** Their leading type arguments are the types of their parameters. */
const FUNCTIONS = wordSet(`Function BiFunction Consumer BiConsumer Predicate BiPredicate ToIntFunction ToLongFunction
  ToDoubleFunction`);
const PRIMITIVE_FUNCTION = /^(?:Int|Long|Double)(?:UnaryOperator|BinaryOperator|Predicate|Consumer|Function)$/;
const SORTED_CONTAINERS = /^(?:PriorityQueue|TreeSet|TreeMap)<>$/;
/** Collectors whose first two arguments, be they functions or collectors, are given the stream's own elements. */
const PASSES_ELEMENTS = /^(?:groupingBy|partitioningBy|filtering|toMap|m..By|(?:summ|averag|summariz)ing\w+)$/;

/** The type of a parameter that a function, comparator or collector leaves to be inferred from where it stands. */
export function inferredParameter(
  types: Types,
  lambda: SyntaxNode,
  position: number,
  scope: OpenScope,
): Type | undefined {
  const target = assignedType(types, lambda, scope);
  if (target?.own) return declaredParameter(types, target, position);
  if (target) {
    if (PRIMITIVE_FUNCTION.test(target.name)) return PRIMITIVE;
    if (OPERATORS.has(target.name)) return target.args[0];
    return FUNCTIONS.has(target.name) ? target.args[position] : undefined;
  }

  const call = lambda.parent?.type === "argument_list" ? lambda.parent.parent : undefined;
  if (!call) return undefined;
  if (SORTED_CONTAINERS.test(call.get("type")?.text ?? "") && !types.created(call, scope)?.own) {
    const container = assignedType(types, call, scope);
    return container?.own ? undefined : container?.args[0];
  }
  const receiver = call.get("object") && types.receiverOf(call, scope);
  if (!receiver || receiver.own || call.get("type_arguments")) return undefined;
  const method = call.get("name")?.text ?? "";
  const args = lambda.parent?.children ?? [];
  const index = args.indexOf(lambda);

  switch (receiver.name) {
    case "Comparator":
      if (index > 0) return undefined;
      if (method.startsWith("thenComparing")) return receiver.args[0];
      return method.startsWith("comparing") ? inferredParameter(types, call, 0, scope) : undefined;
    case "Collectors": {
      const seesElements = PASSES_ELEMENTS.test(method) ? index < 2 || method === "groupingBy" : index === 0;
      return seesElements && method !== "reducing" ? inferredParameter(types, call, 0, scope) : undefined;
    }
    case "Arrays":
    case "Collections":
      return /^(?:sort|min|max)$/.test(method) ? elementOf(types.of(args[0], scope)) : undefined;
    default:
      if (receiver.name === "Stream" && method === "iterate") return types.of(args[0], scope);
      // With three arguments, these gather into another type.
      return args.length < 3 || method === "merge" ? handedBy(receiver, method, position) : undefined;
  }
}

/** The type of a method reference. */
export function referenced(types: Types, reference: SyntaxNode, scope: OpenScope): Type {
  const [[qualifier], label = reference] = [reference.children, reference.all.at(-1)];
  const receiver = label.type === "new" ? types.named(qualifier, scope) : types.of(qualifier, scope);
  if (label.type === "new") {
    // `ArrayList::new` infers its type arguments.
    return functionType(receiver?.args.length === 0 && !receiver.own ? { ...receiver, args: [undefined] } : receiver);
  }
  const overloads = receiver?.own ? types.overloads.candidates(receiver.own, nameOf(label), undefined) : [];
  const [method] = overloads;
  if (!receiver || !method) return functionType(undefined);
  const isGetter = !hasModifier(method.node, "static") && parametersOf(method.node).length === 0;
  return functionType(types.returned(overloads, receiver), isGetter ? receiver : undefined);
}

/** A parameter of the one abstract method of an interface in the text. */
function declaredParameter(types: Types, target: Type, position: number): Type | undefined {
  const method = target.own && types.overloads.functional(target.own);
  if (!method || OBJECT_METHODS.has(method.name)) return undefined;
  const parameter = parametersOf(method.node)[position];
  return arrayOf(types.named(parameter?.get("type"), method.scope, target), parameter?.get("dimensions"));
}

/** The type of the variable that an expression initialises. */
function assignedType(types: Types, { parent }: SyntaxNode, scope: OpenScope): Type | undefined {
  return parent?.type === "variable_declarator" ? types.named(parent.parent?.get("type"), scope) : undefined;
}
