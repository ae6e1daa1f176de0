import { MEMBER, type ScopeRules } from "../../../program/types";
import type { SyntaxNode } from "../../../syntax/syntax-node";
import { visitCpp } from "../../cpp/visit";
import { builtin, INT, pointerTo, type Type, UNKNOWN } from "../model";
import { noteObserver } from "../observers";
import { visitDeclaration, visitStatementLike } from "./declarations";
import { visitParameters, visitTypeDescriptor } from "./declarators";
import { SOME_BUILTIN, targetOf, visitBinary, visitCall, visitMember } from "./expressions";
import { visitEnum, visitRecord } from "./records";
import { CALLABLE, type Walker } from "./walker";

/** In C++ the body of a loop or branch may not declare a name again that its head declares. */
const BODY: ScopeRules = { unshadowing: true };
const STRING = pointerTo(SOME_BUILTIN);

/** States the facts about a node, and gives its type as far as that is plain. */
export function visit(walker: Walker, node: SyntaxNode): Type {
  switch (node.type) {
    case "identifier":
    case "type_identifier":
    case "namespace_identifier":
    case "primitive_type":
      return visitName(walker, node);
    case "field_identifier":
    case "statement_identifier": {
      const name = walker.code.nameOf(node);
      if (name) walker.symbols.free(name, MEMBER);
      return UNKNOWN;
    }
    case "number_literal": {
      const text = walker.code.tokenOf(node)?.text ?? "1";
      return /^\d{1,9}$/.test(text) ? INT : /_|\d(ms|s|h|i)$/.test(text) ? UNKNOWN : SOME_BUILTIN;
    }
    case "string_literal":
      return walker.code.tokenOf(node)?.text.endsWith('"') ? STRING : UNKNOWN;
    case "sized_type_specifier":
      return visitSizedType(walker, node);
    case "binary_expression":
      return visitBinary(walker, node);
    case "call_expression":
      return visitCall(walker, node);
    case "field_expression":
      return visitMember(walker, node).type;
    case "subscript_expression":
      return targetOf(visitChildren(walker, node), "[");
    case "pointer_expression": {
      const type = visitChildren(walker, node);
      return walker.code.tokenOf(node)?.type === "&" ? pointerTo(type) : targetOf(type, "*");
    }
    case "parenthesized_expression":
    case "cast_expression":
    case "compound_literal_expression":
      return visitChildren(walker, node);
    case "type_descriptor":
      return visitTypeDescriptor(walker, node);
    case "expression_statement":
      visitStatementLike(walker, node);
      break;
    case "compound_statement":
    case "for_statement":
    case "while_statement":
    case "switch_statement":
    case "if_statement":
      visitScoped(walker, node);
      break;
    case "declaration":
    case "field_declaration":
    case "function_definition":
    case "type_definition":
      visitDeclaration(walker, node);
      break;
    case "parameter_list":
      walker.open(node, CALLABLE);
      visitParameters(walker, node, "type");
      walker.names.close();
      break;
    case "struct_specifier":
    case "union_specifier":
    case "class_specifier":
      return visitRecord(walker, node);
    case "enum_specifier":
      return visitEnum(walker, node);
    case "linkage_specification": {
      const { exported } = walker;
      walker.exported = walker.cpp;
      visitChildren(walker, node);
      walker.exported = exported;
      break;
    }
    default: {
      const type = walker.cpp ? visitCpp(walker, node) : undefined;
      if (type) return type;
      visitChildren(walker, node);
    }
  }
  return UNKNOWN;
}

/** Gives the type of the first. */
export function visitChildren(walker: Walker, { children }: SyntaxNode): Type {
  let first: Type | undefined;
  for (const child of children) {
    const type = visit(walker, child);
    first ??= type;
  }
  return first ?? UNKNOWN;
}

function visitName(walker: Walker, node: SyntaxNode): Type {
  const token = walker.code.tokenOf(node);
  if (!token) return UNKNOWN;
  if (token.type === "builtin") return token.text === "int" ? INT : builtin(token.text);
  if (token.type !== "name") {
    walker.rejectKeyword(node);
    return UNKNOWN;
  }
  const entity = walker.symbols.use(token);
  if (entity) return entity.type;
  noteObserver(walker, token);
  return node.type === "identifier" ? UNKNOWN : walker.symbols.foreignType(token.text);
}

function visitSizedType(walker: Walker, node: SyntaxNode): Type {
  visitChildren(walker, node);
  const words = walker.code.tokensOf(node).filter(({ type, text }) => type === "builtin" && text !== "int");
  return builtin(
    words
      .map(({ text }) => text)
      .sort()
      .join(" "),
  );
}

/** Goes down an `else if` ladder without recursion. */
function visitScoped(walker: Walker, first: SyntaxNode): void {
  const { names } = walker;
  const { scope } = names;
  for (let node: SyntaxNode | undefined = first; node; ) {
    const { children }: SyntaxNode = node;
    openScope(walker, node);
    node = undefined;
    for (const child of children) {
      if (child.type === "else_clause" && child.children[0]?.type === "if_statement") node = child.children[0];
      else visit(walker, child);
    }
  }
  names.scope = scope;
}

function openScope(walker: Walker, node: SyntaxNode): void {
  const { names, cpp } = walker;
  if (node.type === "compound_statement") {
    const head = node.parent?.type === "else_clause" ? node.parent.parent : node.parent;
    walker.open(node, cpp && names.scope.declarations && head?.type !== node.type ? BODY : undefined);
  } else if (cpp || node.type === "for_statement") {
    // The steps of a ladder share a scope until one declares something, which keeps lookups short.
    const isShared = cpp && node.parent?.type === "else_clause" && !names.scope.declarations;
    if (!isShared) walker.open(node);
  }
}
