import type { Value } from "../../../program/flow/things";
import type { SyntaxNode } from "../../../syntax/syntax-node";
import { exceptParts, firstChild, isStarred, isTrueAlias, lastChild, typeName } from "../nodes";
import { assign } from "./assignments";
import type { Model } from "./model";
import { stateMatch } from "./patterns";
import type { Walker } from "./walker";

/** States what a statement, or any other node that has no value of its own, does with values. */
export function stateStatement(walker: Walker, node: SyntaxNode): void {
  const { model } = walker;
  const { flow, observations } = model;
  const { children } = node;
  switch (node.type) {
    case "for_statement":
    case "for_in_clause":
      loop(walker, node);
      return;
    case "return_statement":
      for (const child of children) flow.into(walker.value(child), walker.running?.callable.result ?? flow.unknown);
      return;
    case "raise_statement":
      raise(walker, children);
      return;
    case "assert_statement":
      walker.value(firstChild(node));
      if (children.length > 1) assertionMessage(model, walker.value(lastChild(node)));
      return;
    case "except_clause":
      handler(walker, node);
      return;
    case "interpolation":
    case "format_expression": {
      const quotes = node.has("=") || /[ra]/.test(node.get("type_conversion")?.text ?? "");
      const value = walker.value(firstChild(node));
      const call = node.parent?.parent?.parent;
      const isPrinted = call?.type === "call" && walker.model.facts.dottedName(firstChild(call)) === "print";
      if (isPrinted && !quotes) observations.print(value);
      else observations.show(value, quotes ? "repr" : "str");
      for (const child of children.slice(1)) walker.value(child);
      return;
    }
    case "print_statement":
      for (const child of children) observations.show(walker.value(child), "str");
      return;
    case "chevron":
    case "exec_statement":
      for (const child of children) flow.escape(walker.value(child));
      return;
    case "match_statement":
      stateMatch(walker, node);
      return;
    case "type":
    case "splat_type":
    case "generic_type":
      for (const child of children) flow.into(walker.value(child), model.annotated);
      return;
    case "type_alias_statement":
      alias(walker, node);
      return;
    case "import_statement":
    case "import_from_statement":
    case "future_import_statement":
      return;
    default:
      walker.visit(children);
  }
}

function raise(walker: Walker, operands: readonly SyntaxNode[]): void {
  const { flow, raised } = walker.model;
  for (const operand of operands.flatMap((item) => (item.type === "expression_list" ? item.children : item))) {
    flow.each(walker.value(operand), (thing) => {
      if (thing.kind === "class") flow.into(thing.instance, raised);
      else if (thing.kind === "instance") flow.add(raised, thing);
    });
  }
}

/** The message goes into the exception, where a handler may find it. */
function assertionMessage({ flow, facts }: Model, message: Value): void {
  const isCaught = ["AssertionError", "Exception", "BaseException"].some((error) => facts.boundErrors.has(error));
  if (isCaught || facts.readsExceptions) flow.escape(message);
}

function loop(walker: Walker, node: SyntaxNode): void {
  const { model } = walker;
  const target = firstChild(node);
  for (const child of node.children.slice(1)) {
    const value = walker.value(child);
    if (child.field !== "right") continue;
    const item = node.has(",") ? value : model.elements(value);
    const isNumbered = child.type === "call" && model.facts.dottedName(firstChild(child)) === "enumerate";
    if (
      isNumbered &&
      target.type === "pattern_list" &&
      target.children.length === 2 &&
      !target.children.some(isStarred)
    ) {
      assign(walker, firstChild(target), model.flow.plain);
      assign(walker, lastChild(target), model.elements(item));
    } else {
      assign(walker, target, item);
    }
  }
}

function handler(walker: Walker, clause: SyntaxNode): void {
  const { model } = walker;
  const { flow, raised, anyError } = model;
  const { caught, target } = exceptParts(clause);
  const types = caught ? walker.value(caught) : flow.plain;
  if (!target) {
    walker.value(lastChild(clause));
    return;
  }
  const classes = caught?.type === "tuple" ? model.elements(types) : types;
  const exception = model.derive(classes, (thing, result) => {
    for (const value of thing.kind === "class" ? [thing.self] : [raised, anyError.instance]) flow.into(value, result);
  });
  // `except*` gives a group, of which the library knows the members.
  if (clause.has("*")) flow.escape(exception);
  const name = target.type === "as_pattern_target" ? firstChild(target) : target;
  assign(walker, name, exception);

  const { handling, running } = walker;
  if (name.type === "identifier") walker.handling = { variable: model.variable(name), exception, running };
  walker.value(lastChild(clause));
  walker.handling = handling;
}

function alias(walker: Walker, statement: SyntaxNode): void {
  if (isTrueAlias(statement)) {
    walker.declareType(typeName(statement));
    walker.typeParameters(firstChild(firstChild(statement)).find("type_parameter"));
    walker.annotation(lastChild(statement));
    return;
  }
  // `type(x).y = z` or `type[x] = y`, which the grammar misreads.
  const { flow } = walker.model;
  flow.escape(walker.model.variable(statement.all[0] as SyntaxNode));
  const target = firstChild(firstChild(statement));
  flow.reflect(walker.value(target.type === "attribute" ? firstChild(target) : target));
  flow.escape(walker.value(firstChild(lastChild(statement))));
}
