import { entry, wordSet } from "../../../collections";
import type { SyntaxNode } from "../../../syntax/syntax-node";
import { type Meaning, visitQualified } from "../../cpp/qualified";
import { builtin, INT, isClosed, pointerTo, SOME_CLOSED, type Type, UNKNOWN } from "../model";
import { noteCall } from "../observers";
import type { Token } from "../text/tokens";
import type { Use } from "../uses";
import { mayMisuseArguments } from "./unseen-macros";
import { visit } from "./visit";
import type { Walker } from "./walker";

const SOME_BUILTIN = builtin("?");
const STRING = pointerTo(SOME_BUILTIN);
const ARITHMETIC = wordSet("+ - * / %");
const LOGICAL = wordSet("< > <= >= == != <=> && || & | ^ << >>");
const SEQUENCES = wordSet("vector array deque span valarray list queue stack priority_queue");
const ACCESSORS = wordSet("at front back top");
/** Members that give what a function of the text gives. */
const TAKE_CALLBACKS = wordSet("transform and_then or_else transform_error visit");
const HANDLES = wordSet("unique_ptr shared_ptr optional");

export function literalType({ type, text }: Token): Type {
  if (type === "string") return text.endsWith('"') ? STRING : UNKNOWN;
  return /^\d{1,9}$/.test(text) ? INT : /_|\d(ms|s|h|i)$/.test(text) ? UNKNOWN : SOME_BUILTIN;
}

export function thisType({ symbols: { region } }: Walker): Type {
  return region.kind === "class" ? pointerTo(region.type) : { origin: "foreign", name: "this", depth: 1 };
}

export function unaryType(operator: string, operand: Type): Type {
  if (operator === "&") return pointerTo(operand);
  if (operator === "*") return targetOf(operand, "*");
  return operand.origin === "builtin" && operand.depth === 0 ? SOME_BUILTIN : UNKNOWN;
}

/** A long chain leans to the left, and is visited without recursion. */
export function visitBinary(walker: Walker, outermost: SyntaxNode): Type {
  let node = outermost;
  while (node.type === "binary_expression") node = entry(node.children, 0);
  let type = visit(walker, node);
  while (node !== outermost) {
    node = node.parent as SyntaxNode;
    type = binaryType(type, entry(node.all, 1).type, visit(walker, entry(node.all, 2)));
  }
  return type;
}

export function binaryType(left: Type, operator: string, right: Type): Type {
  if (left.name === "string" && left.closed && operator === "+" && isClosed(right)) return left;
  if (left.origin !== "builtin" || right.origin !== "builtin") return UNKNOWN;
  if (!ARITHMETIC.has(operator)) return LOGICAL.has(operator) ? SOME_BUILTIN : UNKNOWN;
  const keepsType = left.name === right.name && left.depth + right.depth === 0 && /^(|long.*|double)$/.test(left.name);
  return keepsType ? left : SOME_BUILTIN;
}

/** What `*` or `[]` gives. */
export function targetOf(type: Type, operator: "*" | "["): Type {
  if (type.depth > 0) return pointerTo(type, -1);
  const element = type.origin === "foreign" && (operator === "*" ? HANDLES : SEQUENCES).has(type.name) && type.element;
  return element || (type.closed ? SOME_CLOSED : UNKNOWN);
}

export function visitMember(walker: Walker, node: SyntaxNode): Meaning {
  const receiver = receiverOf(visit(walker, entry(node.children, 0)), entry(node.all, 1).type);
  return memberOf(receiver, visitQualified(walker, entry(node.children, 1), receiver));
}

/** The type whose member follows `.` or `->`. */
export function receiverOf(type: Type, operator: string): Type {
  const receiver = operator === "->" ? targetOf(type, "*") : type;
  return receiver.origin === "builtin" ? UNKNOWN : receiver;
}

/** Adds what is known of the library's members. */
export function memberOf(receiver: Type, meaning: Meaning): Meaning {
  const givesElement = receiver.element && SEQUENCES.has(receiver.name) && ACCESSORS.has(meaning.token?.text ?? "");
  if (givesElement) return { ...meaning, type: targetOf(receiver, "[") };
  const staysClosed = receiver.closed && !meaning.argument && !TAKE_CALLBACKS.has(meaning.token?.text ?? "");
  return staysClosed ? { ...meaning, type: SOME_CLOSED } : meaning;
}

export function visitCall(walker: Walker, node: SyntaxNode): Type {
  const callee = entry(node.children, 0);
  const list = entry(node.children, 1);
  const isMember = callee.type === "field_expression";
  const meaning = isMember ? visitMember(walker, callee) : visitQualified(walker, callee);
  const use = walker.symbols.uses.at(-1);
  const args = list.children.map((child) => visit(walker, child));
  return callType(walker, meaning, isMember, use, args, walker.code.indexOf(list));
}

/** `use` was the latest before the arguments were visited, and `open` is the index of their bracket. */
export function callType(
  walker: Walker,
  { token, entity, argument, type }: Meaning,
  isMember: boolean,
  use: Use | undefined,
  args: Type[],
  open: number,
): Type {
  if (use && use.token === token) use.args = args;
  if (entity) return entity.kind === "object" ? UNKNOWN : type;
  if (!token) return UNKNOWN;
  if (isMember || token.type === "builtin") return type;
  const { text } = token;
  noteCall(walker, token, open);
  if (mayMisuseArguments(text)) {
    const { draft } = walker.code;
    walker.symbols.suspects.push({ macro: token, args: draft.tokens.slice(open, draft.after(open)), scope: undefined });
  }
  if (text === "to_string" || text === "string") return args.every(isClosed) ? SOME_CLOSED : UNKNOWN;
  if (argument && token.type === "cast") return argument;
  return argument && /^make_(unique|shared)$/.test(text) ? pointerTo(argument) : UNKNOWN;
}
