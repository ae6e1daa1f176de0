import { wordSet } from "../../collections";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { classMakerOf } from "./classes";
import { CORE_METHODS, KERNEL_FUNCTIONS, MODULE_METHODS, OBJECT_METHODS } from "./core-names";
import { SETS_VISIBILITY } from "./reflective-names";
import { calleeOf } from "./syntax";

const SEQUENCE = wordSet("begin block_body body_statement do else parenthesized_statements then");
const NO_STATEMENT = wordSet("else empty_statement ensure heredoc_body rescue");
/** These have the value of their body. */
const GIVES_BODY = wordSet(`
  case class elsif if if_modifier module rescue singleton_class unless unless_modifier when
`);

/** Whether nothing can take the value of a `def`, which is its name. */
export function isDiscarded(definition: SyntaxNode): boolean {
  for (let node = definition; node.parent; node = node.parent as SyntaxNode) {
    const { type, children, parent } = node.parent;
    if (type === "program" || type === "ensure") return true;
    if (type === "block" || type === "do_block") return classMakerOf(parent) !== undefined;
    if (SEQUENCE.has(type)) {
      const last = children.findLast((child) => !NO_STATEMENT.has(child.type));
      if (last && node.start < last.start) return true;
    } else if (setsVisibility(node)) {
      // The call gives its argument back.
      node = node.parent;
    } else if (!GIVES_BODY.has(type)) {
      return false;
    }
  }
  return true;
}

/** Value flow matches `&:name` and `private :name` with their methods. */
export function isFollowed(symbol: SyntaxNode): boolean {
  if (symbol.type !== "simple_symbol") return false;
  return symbol.parent?.type === "block_argument" || setsVisibility(symbol);
}

/** Whether a node is an argument of `private` or its like. */
export function setsVisibility(argument: SyntaxNode): boolean {
  return SETS_VISIBILITY.has(calleeOf(argument) ?? "");
}

/** A symbol may be handed on as a method's name, unless it is only a key or is only compared. */
export function mayNameMethod(symbol: SyntaxNode): boolean {
  const type = symbol.parent?.type;
  if (symbol.field === "key" || type === "element_reference" || type === "pattern") return false;
  if (type === "binary") return !/^[=!]=$/.test(symbol.parent?.get("operator")?.type ?? "");
  return !isFollowed(symbol) && !/^attr(?:_reader|_writer|_accessor)?$/.test(calleeOf(symbol) ?? "");
}

/** `inject("plus")` takes the name of a method as a string too. */
export function isInjected(text: SyntaxNode): boolean {
  const callee = calleeOf(text);
  return (callee === "inject" || callee === "reduce") && !text.parent?.parent?.get("block");
}

/** A call such as `send("on_#{event}")`, which can reach only methods of the text, and only those that begin so. */
export function sendsByPrefix(callee: string, name: SyntaxNode | undefined): boolean {
  const start = name?.children[0];
  if (!callee.includes("send") || start?.type !== "string_content" || !start.text.endsWith("_")) return false;
  const prefix = start.text;
  const builtins = [...CORE_METHODS, ...KERNEL_FUNCTIONS, ...MODULE_METHODS, ...OBJECT_METHODS];
  return !builtins.some((builtin) => builtin.startsWith(prefix));
}
