import { MEMBER } from "../../../program/types";
import type { SyntaxNode } from "../../../syntax/syntax-node";
import { visitCpp } from "../../cpp/visit";
import { builtin, INT, pointerTo, type Type, UNKNOWN } from "../model";
import { noteObserver } from "../observers";
import { visitDeclaration } from "./declarations";
import { visitParameters, visitTypeDescriptor } from "./declarators";
import { SOME_BUILTIN, targetOf, visitBinary, visitCall, visitMember } from "./expressions";
import { visitEnum, visitRecord } from "./records";
import { visitScoped, visitStatementLike } from "./statements";
import { noteMacroCall } from "./unseen-macros";
import { CALLABLE, type Walker } from "./walker";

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
      const { type, text = "1" } = walker.code.tokenOf(node) ?? {};
      if (type === "name") return visitName(walker, node);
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
    case "macro_type_specifier":
      noteMacroCall(walker, walker.code.tokenOf(node), node);
      visitChildren(walker, node);
      break;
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
  return node.type === "identifier" || node.type === "number_literal"
    ? UNKNOWN
    : walker.symbols.foreignType(token.text);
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
