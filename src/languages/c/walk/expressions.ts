import { entry, wordSet } from "../../../collections";
import type { SyntaxNode } from "../../../syntax/syntax-node";
import { type Meaning, visitQualified } from "../../cpp/qualified";
import { builtin, isClosed, pointerTo, SOME_CLOSED, type Type, UNKNOWN } from "../model";
import { noteCall } from "../observers";
import { noteMacroCall } from "./unseen-macros";
import { visit } from "./visit";
import type { Walker } from "./walker";

export const SOME_BUILTIN = builtin("?");
const ARITHMETIC = wordSet("+ - * / %");
const SEQUENCES = wordSet("vector array deque span valarray list queue stack priority_queue");
const ACCESSORS = wordSet("at front back top");
/** Members that give what a function of the text gives. */
const TAKE_CALLBACKS = wordSet("transform and_then or_else transform_error visit");
const HANDLES = wordSet("unique_ptr shared_ptr optional");

/** A long chain leans to the left, and is visited without recursion. */
export function visitBinary(walker: Walker, outermost: SyntaxNode): Type {
  let node = outermost;
  while (node.type === "binary_expression") node = entry(node.children, 0);
  let type = visit(walker, node);
  while (node !== outermost) {
    node = node.parent as SyntaxNode;
    const right = entry(node.children, 1);
    type = binaryType(type, walker.code.typeBefore(right), visit(walker, right));
  }
  return type;
}

function binaryType(left: Type, operator: string, right: Type): Type {
  if (left.name === "string" && left.closed && operator === "+" && isClosed(right)) return left;
  if (left.origin !== "builtin" || right.origin !== "builtin") return UNKNOWN;
  const keepsType = left.name === right.name && left.depth + right.depth === 0 && /^(|long.*|double)$/.test(left.name);
  return keepsType && ARITHMETIC.has(operator) ? left : SOME_BUILTIN;
}

/** What `*` or `[]` gives. */
export function targetOf(type: Type, operator: "*" | "["): Type {
  if (type.depth > 0) return pointerTo(type, -1);
  const element = type.origin === "foreign" && (operator === "*" ? HANDLES : SEQUENCES).has(type.name) && type.element;
  return element || (type.closed ? SOME_CLOSED : UNKNOWN);
}

export function visitMember(walker: Walker, node: SyntaxNode): Meaning {
  const type = visit(walker, entry(node.children, 0));
  const member = entry(node.children, 1);
  const receiver = walker.code.typeBefore(member) === "->" ? targetOf(type, "*") : type;
  const meaning = visitQualified(walker, member, receiver.origin === "builtin" ? UNKNOWN : receiver);
  const givesElement = receiver.element && SEQUENCES.has(receiver.name) && ACCESSORS.has(meaning.token?.text ?? "");
  if (givesElement) return { ...meaning, type: targetOf(receiver, "[") };
  const staysClosed = receiver.closed && !meaning.argument && !TAKE_CALLBACKS.has(meaning.token?.text ?? "");
  return staysClosed ? { ...meaning, type: SOME_CLOSED } : meaning;
}

export function visitCall(walker: Walker, node: SyntaxNode): Type {
  const callee = entry(node.children, 0);
  const list = entry(node.children, 1);
  const isMember = callee.type === "field_expression";
  const { token, entity, argument, type } = isMember ? visitMember(walker, callee) : visitQualified(walker, callee);
  const use = walker.symbols.uses.at(-1);
  const args = list.children.map((child) => visit(walker, child));
  if (use && use.token === token) use.args = args;

  if (entity) return entity.kind === "object" ? UNKNOWN : type;
  if (!token) return UNKNOWN;
  if (isMember || token.type === "builtin") return type;
  const { text } = token;
  noteCall(walker, token, list);
  noteMacroCall(walker, token, list);
  if (text === "to_string" || text === "string") return args.every(isClosed) ? SOME_CLOSED : UNKNOWN;
  if (argument && token.type === "cast") return argument;
  return argument && /^make_(unique|shared)$/.test(text) ? pointerTo(argument) : UNKNOWN;
}
