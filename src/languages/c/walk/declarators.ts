import type { OpenScope } from "../../../program/open-scope";
import { type Role, VALUE } from "../../../program/types";
import type { SyntaxNode } from "../../../syntax/syntax-node";
import { peekEntity } from "../../cpp/qualified";
import { FUNCTION_TYPE, type Parameter, pointerTo, type Type, UNKNOWN } from "../model";
import { hasCue, MACRO_SPELLING, VOID_MACRO } from "../text/cues";
import { pinArguments } from "./unseen-macros";
import { visit, visitChildren } from "./visit";
import { CALLABLE, type Walker } from "./walker";

/** A declarator taken apart. */
export interface Declarator {
  /** What stands at its core: a plain, qualified or special name, or the names of a structured binding. */
  name: SyntaxNode | undefined;
  /** The brackets of arrays and functions around the name, innermost first. */
  readonly suffixes: SyntaxNode[];
  /** Set when what it declares is a function. */
  call: SyntaxNode | undefined;
  depth: number;
  byReference: boolean;
  value: SyntaxNode | undefined;
}

export interface Signature {
  readonly scope: OpenScope;
  readonly parameters: Parameter[];
  readonly variadic: boolean;
}

export function unwrap(outermost: SyntaxNode | undefined): Declarator {
  const found: Declarator = {
    name: undefined,
    suffixes: [],
    call: undefined,
    depth: 0,
    byReference: false,
    value: undefined,
  };
  for (let node = outermost; node; ) {
    switch (node.type) {
      case "init_declarator":
        found.value = node.get("value");
        break;
      case "function_declarator":
      case "abstract_function_declarator":
        found.suffixes.unshift(node);
        found.call = node;
        break;
      case "array_declarator":
      case "abstract_array_declarator":
      case "pointer_declarator":
      case "abstract_pointer_declarator":
        if (node.type.includes("array")) found.suffixes.unshift(node);
        found.call = undefined;
        found.depth++;
        break;
      case "reference_declarator":
      case "abstract_reference_declarator":
      case "parenthesized_declarator":
      case "abstract_parenthesized_declarator":
      case "variadic_declarator":
        if (node.type.includes("reference")) [found.byReference, found.call] = [true, undefined];
        node = node.children.at(-1);
        continue;
      default:
        found.name = node;
        return found;
    }
    node = node.get("declarator");
  }
  return found;
}

/** The type of what is declared or, for a function, of its result. */
export function typeOf(base: Type, { suffixes, call, depth }: Declarator): Type {
  const pointsToFunction = suffixes.some((suffix) => suffix !== call && suffix.type.includes("function"));
  return pointsToFunction ? pointerTo(FUNCTION_TYPE) : pointerTo(base, depth);
}

/** Visits array bounds and parameter lists. The scope of the function's own parameters lasts to `end`. */
export function visitSuffixes(walker: Walker, declarator: Declarator, form: Form, end = 0): Signature | undefined {
  let signature: Signature | undefined;
  for (const suffix of declarator.suffixes) {
    const list = suffix.get("parameters");
    const { scope: outer } = walker.names;
    if (list) {
      const isOwn = suffix === declarator.call;
      const scope = walker.enter(
        walker.names.open(CALLABLE),
        list.start,
        isOwn ? Math.max(end, suffix.end) : suffix.end,
      );
      const parameters = visitParameters(walker, list, isOwn || form === "type" ? form : "prototype");
      const variadic = list.all.some(({ type }) => type === "..." || type.startsWith("variadic"));
      if (isOwn) signature = { scope, parameters, variadic };
    }
    for (const child of suffix.children) if (child !== list && child.field !== "declarator") visit(walker, child);
    walker.names.scope = outer;
  }
  return signature;
}

/** In a "type", such as a template argument, what looks like parameters may be the arguments of a call. */
type Form = "definition" | "prototype" | "type";

export function visitParameters(walker: Walker, list: SyntaxNode, form: Form): Parameter[] {
  const { code, symbols } = walker;
  const parameters: Parameter[] = [];
  for (const node of list.children) {
    const type = node.get("type") ?? node;
    const bare = node.children.length <= 1 ? code.nameOf(type) : undefined;
    if (type.text === "void" && node.children.length === 1) continue;
    if (
      bare &&
      form === "definition" &&
      !walker.cpp &&
      walker.entityAt(bare)?.kind !== "type" &&
      !(list.children.length === 1 && hasCue(bare, VOID_MACRO))
    ) {
      // A type of that name further out would be the one that is meant.
      symbols.claim(symbols.declare(bare, "parameter", VALUE), VALUE, walker.names.scope);
    } else if (form === "type" && !isSurelyParameter(walker, node)) {
      visitChildren(walker, node);
    } else {
      parameters.push(visitParameter(walker, node));
    }
  }
  return parameters;
}

/** As opposed to `a * b` or `f(x)`. */
export function isSurelyParameter(walker: Walker, node: SyntaxNode): boolean {
  const type = node.get("type");
  const declarator = node.get("declarator");
  if (!type || declarator?.type === "identifier" || node.has("type_qualifier")) return true;
  if (declarator?.type === "abstract_pointer_declarator" || declarator?.type === "abstract_reference_declarator")
    return true;
  const entity = peekEntity(walker, type);
  if (entity) return entity.kind === "type";
  return (
    !/identifier$/.test(type.type) ||
    (type.type === "type_identifier" && /^string$|_t$/.test(walker.code.nameOf(type)?.text ?? ""))
  );
}

export function visitParameter(walker: Walker, node: SyntaxNode, role: Role = "parameter", spaces = VALUE): Parameter {
  const { symbols, code } = walker;
  const typeNode = node.get("type");
  const base = typeNode ? visit(walker, typeNode) : UNKNOWN;
  const declarator = unwrap(node.get("declarator"));
  visitSuffixes(walker, declarator, "prototype");
  const type = declarator.call ? pointerTo(FUNCTION_TYPE) : typeOf(base, declarator);
  const name = code.nameOf(declarator.name);
  if (name) symbols.describe(symbols.declare(name, role, spaces), name, "object", type);
  // As in `int UNUSED(name)`.
  if (name && declarator.call && hasCue(name, MACRO_SPELLING)) pinArguments(walker, declarator.call);
  const value = node.get("default_value");
  if (value) walker.whenComplete(() => visit(walker, value));
  const plain = !declarator.byReference && !(type.depth > 0 && node.has("type_qualifier"));
  return { type, optional: value !== undefined, plain };
}

export function visitTypeDescriptor(walker: Walker, node: SyntaxNode): Type {
  const base = visit(walker, node.get("type") as SyntaxNode);
  const declarator = unwrap(node.get("declarator"));
  visitSuffixes(walker, declarator, "type");
  return declarator.call ? FUNCTION_TYPE : typeOf(base, declarator);
}
