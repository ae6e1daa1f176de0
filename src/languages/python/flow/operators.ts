import { PLAIN, UNKNOWN, type Value } from "../../../program/flow/things";
import type { SyntaxNode } from "../../../syntax/syntax-node";
import { firstChild, lastChild, literalText } from "../nodes";
import type { Model } from "./model";
import type { Walker } from "./walker";

/** A chain such as `a + b + c` is walked in a loop, since it can be as long as the tree may be deep. */
export function binaryValue(walker: Walker, node: SyntaxNode): Value {
  let step = node;
  while (firstChild(step).type === "binary_operator") step = firstChild(step);
  let value = walker.value(firstChild(step));
  for (; ; step = step.parent as SyntaxNode) {
    const right = step.children.length > 1 ? walker.value(lastChild(step)) : value;
    value = combine(walker.model, step, value, right);
    if (step === node) return value;
  }
}

function combine(model: Model, node: SyntaxNode, left: Value, right: Value): Value {
  const { flow, observations } = model;
  const operator = node.get("operator")?.type;
  if (operator === "%" || operator === "%=") {
    const template = literalText(firstChild(node));
    const isTuple = lastChild(node).type === "tuple" || lastChild(node).type === "dictionary";
    observations.interpolate(template, isTuple ? model.elements(right) : right);
    if (template !== undefined) return flow.plain;
  }
  if (node.type === "augmented_assignment") {
    flow.each(left, (thing) => thing.kind === "container" && flow.into(model.elements(right), thing.unnamed));
  }
  return operatorValue(model, left === right ? left : flow.either(left, right));
}

/** Containers are joined, and instances answer through their dunder methods. */
export function operatorValue(model: Model, joined: Value): Value {
  const { flow } = model;
  if (joined === flow.plain || joined === flow.unknown) return joined;
  model.operate(joined);
  return model.derive(joined, (thing, result) => {
    if (thing.kind === "instance") {
      flow.into(joined, model.operands);
      flow.into(model.operatorResults, result);
      if (model.kindOf(thing.of) === "enum") flow.add(result, thing);
      model.whenOpen(thing.of, () => flow.add(result, UNKNOWN));
    } else {
      if (thing.kind === "function") flow.escape(flow.constant(thing));
      flow.add(result, thing);
    }
  });
}

export function subscriptValue(walker: Walker, node: SyntaxNode, holder: Value): Value {
  const { model, inAnnotation } = walker;
  const { flow } = model;
  const key = model.own(flow.union(walker.items(node.children.slice(1))));
  if (inAnnotation) flow.into(key, model.annotated);
  model.operate(holder);
  if (holder === flow.plain || (holder === flow.unknown && key === model.none)) return holder;
  const isSlice = node.has("slice");
  return model.derive(holder, (thing, result) => {
    if (thing.kind === "container") {
      // A default dictionary keeps the keys that it is asked for.
      flow.into(key, thing.unnamed);
      flow.into(key, model.quoted);
      flow.into(isSlice ? flow.constant(thing) : thing.elements, result);
    } else if (thing.kind === "instance") {
      flow.into(key, model.operands);
      flow.into(thing.of.elements, result);
    } else if (thing.kind === "class") {
      flow.into(model.kindOf(thing) === "enum" ? thing.instance : thing.value, result);
    } else {
      if (thing === UNKNOWN && !inAnnotation) flow.escape(key);
      flow.add(result, thing.kind === "function" ? UNKNOWN : thing);
    }
  });
}

/** What `with manager as x` binds. */
export function enteredValue(model: Model, manager: Value): Value {
  const { flow } = model;
  model.operate(manager);
  return model.derive(manager, (thing, result) => {
    if (thing.kind === "instance") {
      for (const name of ["__enter__", "__aenter__"])
        flow.into(flow.call(model.methodValues(thing.of, name), { positional: [] }), result);
      model.whenOpen(thing.of, () => flow.add(result, UNKNOWN));
    } else if (thing.kind === "container") {
      // A generator that `contextmanager` wrapped.
      flow.into(thing.elements, result);
    } else {
      flow.add(result, thing.kind === "anything" || thing === PLAIN ? thing : UNKNOWN);
    }
  });
}
