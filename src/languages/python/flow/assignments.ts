import type { Value } from "../../../program/flow/things";
import type { SyntaxNode } from "../../../syntax/syntax-node";
import { firstChild, isStarred, lastChild } from "../nodes";
import { assignMember, labelOf } from "./members";
import type { Walker } from "./walker";

export function assignmentValue(walker: Walker, node: SyntaxNode): Value {
  walker.annotation(node.get("type"));
  const source = lastChild(node);
  if (source.field === "type") return walker.model.flow.plain;
  const target = firstChild(node);
  const isParallel =
    target.type === "pattern_list" &&
    source.type === "expression_list" &&
    node.parent?.type !== "assignment" &&
    target.children.length === source.children.length &&
    ![...target.children, ...source.children].some(isStarred);
  if (isParallel) {
    for (const [index, item] of source.children.entries()) {
      assign(walker, target.children[index] as SyntaxNode, walker.value(item));
    }
    return walker.model.flow.plain;
  }
  const value = walker.value(source);
  assign(walker, target, value);
  return value;
}

export function assign(walker: Walker, target: SyntaxNode, value: Value): void {
  const { model } = walker;
  const { flow } = model;
  if (target.type === "identifier") {
    const variable = model.variable(target);
    flow.into(value, variable);
    if (variable === walker.handling?.variable) flow.into(value, walker.handling.exception);
    if (target.parent?.type === "pattern_list") model.observations.unpacked.add(variable);
  } else if (target.type === "attribute") {
    assignMember(model, walker.value(firstChild(target)), labelOf(lastChild(target)), value);
  } else if (target.type === "subscript") {
    store(walker, target, value);
  } else if (target.type === "list_splat_pattern" || target.type === "list_splat") {
    assign(walker, firstChild(target), flow.container([value]));
  } else {
    const isGroup =
      target.children.length === 1 && target.type !== "list_pattern" && target.has("(") && !target.has(",");
    const element = isGroup ? value : model.elements(value);
    for (const child of target.children) assign(walker, child, element);
  }
}

/** `holder[key] = value`. */
function store(walker: Walker, target: SyntaxNode, value: Value): void {
  const { model } = walker;
  const holder = walker.value(firstChild(target));
  const keys = target.children.slice(1).map((child) => walker.value(child));
  model.operate(holder);
  model.flow.store(holder, value);
  if (target.has("slice")) model.flow.store(holder, model.elements(value));
  for (const key of keys) model.flow.store(holder, model.own(key));
}
