// What the patterns of a `match` statement take from its subject.
import { UNKNOWN, type Value } from "../../../program/flow/things";
import type { SyntaxNode } from "../../../syntax/syntax-node";
import { firstChild, lastChild } from "../nodes";
import { isCapture } from "../targets";
import { assign } from "./assignments";
import { readMember } from "./members";
import { type Model, unspelled } from "./model";
import { matchedFields } from "./records";
import type { Walker } from "./walker";

const SCALARS = /^(int|float|bool|str|bytes)$/;

export function stateMatch(walker: Walker, statement: SyntaxNode): void {
  const { model } = walker;
  const subjects = walker.items(statement.children.slice(0, -1));
  const subject = statement.has(",") ? model.flow.container(subjects) : model.flow.union(subjects);
  for (const clause of lastChild(statement).children) {
    const matched = clause.has(",") ? model.elements(subject) : subject;
    for (const child of clause.children) {
      if (child.type === "case_pattern") capture(walker, child, matched);
      else walker.value(child);
    }
  }
}

function capture(walker: Walker, pattern: SyntaxNode, value: Value): void {
  const { model } = walker;
  const { type, children } = pattern;
  if (type === "identifier") {
    if (pattern.parent?.type !== "keyword_pattern") assign(walker, pattern, value);
  } else if (type === "class_pattern") {
    for (const [position, argument] of children.slice(1).entries()) {
      capture(walker, argument, attributeFor(model, argument, position, value));
    }
  } else if (type !== "dotted_name" || isCapture(pattern)) {
    const isSequence =
      type === "list_pattern" || type === "dict_pattern" || (type === "tuple_pattern" && pattern.has(","));
    const part = isSequence ? model.elements(value) : type === "splat_pattern" ? model.flow.container([value]) : value;
    for (const child of children) capture(walker, child, part);
  }
}

/** What an argument of a class pattern is matched against. */
function attributeFor(model: Model, argument: SyntaxNode, position: number, subject: Value): Value {
  const { flow } = model;
  let head = argument;
  while (/^(case|as)_pattern$/.test(head.type) && head.children.length > 0) head = firstChild(head);
  const className = firstChild(argument.parent as SyntaxNode);
  const name =
    head.type === "keyword_pattern" ? firstChild(head).text : matchedFields(model, className)?.[position]?.key;
  if (name !== undefined) return readMember(model, subject, unspelled(name));

  if (className.children.length > 1 || !SCALARS.test(model.facts.dottedName(firstChild(className)) ?? "")) {
    flow.escape(subject);
    return flow.unknown;
  }
  return model.derive(subject, (thing, result) => {
    if (thing.kind !== "instance" || model.kindOf(thing.of) === "enum") flow.add(result, thing);
    else model.whenOpen(thing.of, () => flow.add(result, UNKNOWN));
  });
}
