/* The nodes that only C++ has. */
import { VALUE } from "../../program/types";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { pointerTo, SOME_CLOSED, TAG, TEMPLATE_PARAMETER, type Type, UNKNOWN } from "../c/model";
import { noteLocalType } from "../c/observers";
import { TRANSPARENT } from "../c/symbols";
import { declareBindings, isDeduced, visitDeclaration } from "../c/walk/declarations";
import { typeOf, unwrap, visitParameter, visitParameters, visitSuffixes } from "../c/walk/declarators";
import { declareName, declareType } from "../c/walk/declare";
import { targetOf } from "../c/walk/expressions";
import { visit, visitChildren } from "../c/walk/visit";
import { CALLABLE, type Walker } from "../c/walk/walker";
import { visitFriend, visitMemberInitializers } from "./classes";
import { visitNamespace, visitUsing } from "./namespaces";
import { peekEntity, visitQualified } from "./qualified";

const CONCEPT = { ...UNKNOWN };
const LIBRARY_CONCEPT = /(integral|floating_point|able|_iterator|range|_as|_from|_to|ordered|regular|predicate)(<.*)?$/;

/** Undefined for a node that is no more than its children. */
export function visitCpp(walker: Walker, node: SyntaxNode): Type | undefined {
  const { names, symbols } = walker;
  const { scope } = names;
  switch (node.type) {
    case "qualified_identifier":
    case "nested_namespace_specifier":
    case "template_type":
    case "template_function":
    case "template_method":
      return visitQualified(walker, node).type;
    case "this":
      return symbols.region.kind === "class"
        ? pointerTo(symbols.region.type)
        : { origin: "foreign", name: "this", depth: 1 };
    case "new_expression": {
      const types = node.children.map((child) => visit(walker, child));
      const type = types[node.children.findIndex(({ field }) => field === "type")];
      return type && !node.get("declarator") ? pointerTo(type) : UNKNOWN;
    }
    case "alias_declaration":
    case "namespace_alias_definition":
    case "concept_definition":
      visitAlias(walker, node);
      break;
    case "template_instantiation":
      visitDeclaration(walker, node);
      break;
    case "template_declaration":
      walker.open(node, TRANSPARENT);
      for (const child of node.children) {
        visit(walker, child);
        if (child.field === "parameters") symbols.templateDepth++;
      }
      symbols.templateDepth--;
      break;
    case "template_parameter_list":
      for (const parameter of node.children) visitTemplateParameter(walker, parameter);
      break;
    case "lambda_expression":
      visitLambda(walker, node);
      break;
    case "for_range_loop":
      visitRangeLoop(walker, node);
      break;
    case "catch_clause":
    case "requires_expression":
      walker.open(node);
      for (const parameter of node.get("parameters")?.children ?? []) visitParameter(walker, parameter, "variable");
      visitChildren(walker, node.children.at(-1) as SyntaxNode);
      break;
    case "field_initializer_list":
      visitMemberInitializers(walker, node);
      break;
    case "friend_declaration":
      visitFriend(walker, node);
      break;
    case "namespace_definition":
      visitNamespace(walker, node);
      break;
    case "using_declaration":
      visitUsing(walker, node);
      break;
    default:
      return undefined;
  }
  names.scope = scope;
  return UNKNOWN;
}

function visitAlias(walker: Walker, node: SyntaxNode): void {
  const name = walker.code.nameOf(node.get("name"));
  const target = node.children.at(-1) as SyntaxNode;
  const isNamespace = node.type === "namespace_alias_definition";
  const type = isNamespace ? visitQualified(walker, target, undefined, TAG).type : visit(walker, target);
  if (name) declareType(walker, name, node.type === "concept_definition" ? CONCEPT : type);
}

function visitTemplateParameter(walker: Walker, node: SyntaxNode): void {
  const { symbols, names, code } = walker;
  let declared = node.children[0];
  if (node.type === "template_template_parameter_declaration") {
    walker.open(node);
    visit(walker, declared as SyntaxNode);
    names.close();
    visitTemplateParameter(walker, node.children[1] as SyntaxNode);
    return;
  }
  if (node.type.includes("type_parameter")) {
    const fallback = node.get("default_type");
    if (fallback) visit(walker, fallback);
    if (declared === fallback) return;
  } else if (isConcept(walker, node.get("type"))) {
    for (const child of node.children) if (child.field !== "declarator") visit(walker, child);
    declared = unwrap(node.get("declarator")).name;
  } else {
    const { type, plain } = visitParameter(walker, node, "parameter", VALUE | TEMPLATE_PARAMETER);
    if (!plain || type.depth > 0 || type.origin === "unknown") symbols.observers.add("addresses");
    return;
  }
  const name = code.nameOf(declared);
  if (name) symbols.describe(symbols.declare(name, "class", VALUE | TAG | TEMPLATE_PARAMETER), name, "type", UNKNOWN);
}

function isConcept(walker: Walker, type: SyntaxNode | undefined): boolean {
  const entity = peekEntity(walker, type);
  if (entity || !type) return entity?.type === CONCEPT;
  const words = walker.code.tokensOf(type).map(({ text }) => text);
  return LIBRARY_CONCEPT.test(words.join(""));
}

/** Captures share the scope of the parameters, since neither may repeat the other. */
function visitLambda(walker: Walker, node: SyntaxNode): void {
  const { code, deferred } = walker;
  noteLocalType(walker);
  walker.open(node, CALLABLE);
  walker.deferred = undefined;
  const captures = node.get("captures")?.children ?? [];
  const types = captures.map((capture) => visit(walker, capture.get("right") ?? capture));
  for (const [index, capture] of captures.entries()) {
    const name = code.nameOf(capture.get("left"));
    if (name) declareName(walker, name, { type: types[index] ?? UNKNOWN, defines: true });
  }
  for (const child of node.children.slice(1)) {
    for (const part of child.field === "declarator" || child.field === "body" ? child.children : [child]) {
      if (part.type === "parameter_list") visitParameters(walker, part, "definition");
      else visit(walker, part);
    }
  }
  walker.deferred = deferred;
}

/** The range cannot see the variable of the loop. */
function visitRangeLoop(walker: Walker, node: SyntaxNode): void {
  walker.open(node);
  const initializer = node.get("initializer");
  if (initializer) visit(walker, initializer);
  const element = targetOf(visit(walker, node.get("right") as SyntaxNode), "[");
  const base = visit(walker, node.get("type") as SyntaxNode);
  const declarator = unwrap(node.get("declarator"));
  const body = node.get("body") as SyntaxNode;
  walker.enter(walker.names.open(), body.start - 1, body.end);
  visitSuffixes(walker, declarator, "prototype");
  const name = walker.code.nameOf(declarator.name);
  if (name) declareName(walker, name, { type: isDeduced(node) ? element : typeOf(base, declarator), defines: true });
  else if (declarator.name) declareBindings(walker, declarator.name, element.closed ? SOME_CLOSED : UNKNOWN);
  visit(walker, body);
}
