import { getOrCreate, wordSet } from "../../../collections";
import { type Class, type Label, UNKNOWN, type Value } from "../../../program/flow/things";
import { NONE } from "../../../program/types";
import type { SyntaxNode } from "../../../syntax/syntax-node";
import { NAME_ATTRIBUTES, SIGNATURE_READERS } from "../library";
import { fold, isDunder } from "../naming";
import type { Model } from "./model";

const HARMLESS = wordSet("__init__ __doc__ __module__ __slots__ __len__ __contains__ __hash__ __eq__ __match_args__");
const REFLECTIVE = wordSet("__dict__ __getattribute__ __getattr__ __setattr__ __dir__ __abstractmethods__");
const REVEALING = wordSet("func_name im_self mro func keywords args obj default_factory");
const RELATIVES = wordSet("__mro__ mro __bases__ __base__ __subclasses__");

export function labelOf(identifier: SyntaxNode): Label {
  return { start: identifier.start, end: identifier.end, name: fold(identifier.text) };
}

export function readMember(model: Model, receiver: Value, label: Label): Value {
  // Where no method has the name, nothing depends on the place of the read.
  const isField = !model.methodNames.has(label.name) && model.facts.bareMethods.size === 0;
  const reads = isField ? getOrCreate(model.fieldReads, label.name, () => new Map<Value, Value>()) : undefined;
  let value = reads?.get(receiver);
  if (value) return value;
  model.use(receiver, label.name, undefined);
  value = specialMember(model, receiver, label);
  value ??= receiver === model.flow.unknown ? receiver : model.flow.member(receiver, label);
  reads?.set(receiver, value);
  return value;
}

export function assignMember(model: Model, receiver: Value, label: Label, value: Value): void {
  const { flow } = model;
  if (label.name === "__class__" || label.name === "__dict__") flow.reflect(flow.either(receiver, value));
  flow.assignMember(receiver, label, value);
  flow.each(receiver, (thing) => thing.kind === "class" && storeInClass(model, thing, label.name, value));
}

/** A function that is stored in a class becomes a method, whose arguments are not followed. */
export function storeInClass({ flow }: Model, owner: Class, name: string, value: Value): void {
  const field = flow.field(owner, name);
  flow.each(value, (thing) => {
    flow.add(field, thing);
    if (thing.kind !== "function") return;
    for (const escaping of [flow.constant(thing), owner.self]) flow.escape(escaping);
    flow.add(field, UNKNOWN);
  });
}

/** States what Python's own attributes reveal. Gives the value of those that need no ordinary lookup. */
export function specialMember(model: Model, receiver: Value, label: Label): Value | undefined {
  const { flow, observations, facts } = model;
  const { name } = label;
  const bareMethod = facts.bareMethods.size > 0 && label.start !== NONE && facts.names.siteAt(label.start);
  if (bareMethod) return model.bind(model.variableAt(bareMethod), [flow.unknown]);

  if (!name.startsWith("__") && !REVEALING.has(name)) return undefined;
  model.contents.read(receiver, name);
  if (NAME_ATTRIBUTES.has(name)) {
    observations.readName(receiver, name === "__qualname__");
    return isDunder(name) ? flow.plain : undefined;
  }
  if (name === "__class__") return model.classOf(receiver);
  if (RELATIVES.has(name) && !model.methodNames.has(name)) return relativesOf(model, receiver, name);
  if (name === "default_factory" && !model.methodNames.has(name) && !model.mayBeField(name))
    return model.contents.factories();
  if (name === "__wrapped__") flow.escape(model.wrappedOriginals);
  // The function inside a `partial`.
  if (name === "func") flow.each(receiver, (thing) => thing.kind === "function" && flow.escape(flow.constant(thing)));
  if (name === "keywords") observations.readSignature(model.own(receiver));
  if (!isDunder(name) || HARMLESS.has(name)) return undefined;

  if (SIGNATURE_READERS.has(name)) {
    observations.readSignature(receiver, name === "__code__" || name === "__closure__");
  } else if (name === "__repr__" || name === "__str__") {
    observations.show(receiver, name === "__repr__" ? "repr" : "str");
  } else if (REFLECTIVE.has(name)) {
    observations.readMembers(receiver);
  } else {
    flow.each(receiver, (thing) => thing.kind !== "instance" && flow.escape(flow.constant(thing)));
  }
  return undefined;
}

function relativesOf(model: Model, receiver: Value, name: string): Value {
  const { flow } = model;
  const relatives = flow.value();
  flow.into(receiver, relatives);
  flow.each(relatives, (thing) => {
    if (thing.kind === "class") flow.into(name === "__subclasses__" ? thing.selfClass : thing.bases, relatives);
  });
  if (name === "__base__") return relatives;
  const list = flow.container([relatives]);
  if (name !== "mro" && name !== "__subclasses__") return list;
  const method = flow.function(undefined, []);
  flow.into(list, method.result);
  return flow.constant(method);
}
