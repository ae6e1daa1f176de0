import type { SyntaxNode } from "../../syntax/syntax-node";
import { binaryResult, ELEMENTS, FORMS, FUNCTIONS, METHODS, SEQUENCES, type TypeLabel } from "./rules";

/** "pending" is the type of a variable to which nothing has been seen assigned yet; undefined cannot be told. */
export type Inferred = TypeLabel | "pending" | undefined;

export interface Environment {
  typeOfName(identifier: SyntaxNode): Inferred;
  /** The name of the builtin that an expression certainly is. */
  builtinAt(node: SyntaxNode | undefined): string | undefined;
}

/** The type of something that is one or the other. */
export function either(one: Inferred, other: Inferred): Inferred {
  if (one === "pending" || other === "pending") return one === "pending" ? other : one;
  return one === other ? one : undefined;
}

export function typeOf(node: SyntaxNode | undefined, environment: Environment): Inferred {
  if (!node) return undefined;
  const part = (field: string) => typeOf(node.get(field), environment);
  const parts = () => node.children.map((child) => typeOf(child, environment));
  switch (node.type) {
    case "identifier":
      return environment.typeOfName(node);
    case "integer":
    case "float":
      return /j$/i.test(node.text)
        ? "complex"
        : /l$/i.test(node.text)
          ? undefined
          : node.type === "float"
            ? "float"
            : "int";
    case "string":
    case "concatenated_string":
      return /^`/.test(node.text) ? undefined : /^r?b/i.test(node.text) ? "bytes" : "str";
    case "parenthesized_expression":
      return parts()[0];
    case "assignment":
      return part("right");
    case "unary_operator":
      return combine(part("argument"), "int", (operand) => binaryResult("-", operand, "int"));
    case "binary_operator":
      return operate(node.get("operator")?.type ?? "", part("left"), part("right"));
    case "boolean_operator":
      return either(part("left"), part("right"));
    case "conditional_expression":
      return either(parts()[0], parts()[2]);
    case "comparison_operator":
      // Other comparisons give whatever an operand's class likes, such as an array.
      return node.getAll("operators").every(({ type }) => /^(is|in|not)/.test(type)) || !parts().includes(undefined)
        ? "bool"
        : undefined;
    case "subscript":
      return subscriptType(part("value"), node.getAll("subscript"), environment);
    case "call":
      return callType(node, environment);
    default:
      return FORMS.get(node.type);
  }
}

export function operate(operator: string, left: Inferred, right: Inferred): Inferred {
  return combine(left, right, (one, other) => binaryResult(operator, one, other));
}

export function elementType(container: Inferred): Inferred {
  return container === "pending" ? container : container && ELEMENTS[container];
}

function combine(left: Inferred, right: Inferred, result: (left: TypeLabel, right: TypeLabel) => Inferred): Inferred {
  if (!left || !right) return undefined;
  return left === "pending" || right === "pending" ? "pending" : result(left, right);
}

function subscriptType(container: Inferred, [index]: SyntaxNode[], environment: Environment): Inferred {
  if (container === "pending" || !container) return container;
  if (index?.type === "slice") return SEQUENCES.has(container) ? container : undefined;
  // An index of unknown type may be a slice object, which changes the answer for all but a string.
  const isNumber = container === "str" || typeOf(index, environment) === "int";
  return isNumber ? elementType(container) : undefined;
}

function callType(call: SyntaxNode, environment: Environment): Inferred {
  const callee = call.get("function");
  if (callee?.type === "attribute") {
    const receiver = typeOf(callee.get("object"), environment);
    return receiver === "pending" ? receiver : receiver && METHODS[receiver]?.get(callee.get("attribute")?.text ?? "");
  }
  const builtin = environment.builtinAt(callee);
  if (builtin !== "min" && builtin !== "max" && builtin !== "abs") return FUNCTIONS.get(builtin ?? "");
  const args = call.get("arguments");
  const types = args?.type === "argument_list" ? args.children.map((argument) => typeOf(argument, environment)) : [];
  if (builtin !== "abs") return types.length > 1 ? types.reduce(either) : undefined;
  return types[0] === "int" || types[0] === "float" || types[0] === "pending" ? types[0] : undefined;
}
