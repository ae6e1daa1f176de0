import type { Node } from "@babel/types";
import { append, wordSet } from "../../../collections";

import { ANYTHING, type Label, type Thing, UNKNOWN, type Value } from "../../../program/flow/things";
import { MEMBER, NONE } from "../../../program/types";
import { spanOf } from "../../../syntax/babel";
import { isInspector, isMember, keyName, type Member, stringOf, unwrapped } from "../nodes";
import { evaluate } from "./evaluate";
import { isPlainConstant, printer } from "./library";
import type { Tracer } from "./tracer";

/** Members that hold a number or a string, unless the text itself gives them something else. */
const PLAIN_MEMBERS = wordSet("length size name message stack");

export function evaluateMember(tracer: Tracer, node: Member): Value {
  const { property, computed } = node;
  const name = keyName(property, computed);
  const object = unwrapped(node.object);
  if (name === "name" && isMember(object) && keyName(object.property, object.computed) === "constructor") {
    tracer.classified.push(evaluateReceiver(tracer, object));
    return tracer.flow.plain;
  }
  if (name === "iterator" || name === "asyncIterator") tracer.definesIterator = true;
  if (name !== undefined && isPlainConstant(tracer, object, name)) return tracer.flow.plain;
  const receiver = evaluateReceiver(tracer, node);
  if (property.type === "PrivateName") return tracer.variable(property.id);
  return name === undefined ? readComputed(tracer, receiver, property) : readMember(tracer, receiver, name, property);
}

export function evaluateReceiver(tracer: Tracer, { object }: Member): Value {
  if (object.type !== "Super") return evaluate(tracer, object);
  const { owner, self } = tracer.activation;
  if (owner) return tracer.derive(owner.bases, (base) => (base.kind === "class" ? base.instance : tracer.flow.unknown));
  tracer.flow.escape(self);
  return tracer.flow.unknown;
}

/** A key that cannot follow a rename, such as a string or a shorthand, pins the methods of its name. */
export function labelOf(tracer: Tracer, receiver: Value, name: string, key: Node, follows = true): Label {
  if (tracer.methodNames.has(name)) {
    tracer.memberUses.push([name, receiver, key]);
    if (follows && key.type === "Identifier") return { start: spanOf(key).start, end: spanOf(key).end, name };
    tracer.binder.names.pinNamed(name, key.type === "Identifier" ? "ambiguous" : "reflection", MEMBER);
  }
  return { start: NONE, end: NONE, name };
}

export function readMember(tracer: Tracer, receiver: Value, name: string, key: Node, follows = true): Value {
  const { flow } = tracer;
  if (name === "constructor") {
    tracer.asked.push(receiver);
    return tracer.derive(receiver, (thing) => classOf(tracer, thing) ?? flow.unknown);
  }
  if (name === "prototype" || name === "__proto__") {
    flow.reflect(receiver);
    return flow.unknown;
  }
  if (name === "name") tracer.named.push(receiver);
  if (name === "message" || name === "stack") tracer.failures?.read.push(receiver);
  const label = labelOf(tracer, receiver, name, key, follows);
  if (name === "caller")
    return tracer.later(() =>
      flow.either(flow.member(receiver, label), ...flow.functions.map((callable) => flow.constant(callable))),
    );
  if (isInspector(name)) return flow.either(flow.member(receiver, label), printer(tracer));
  if (tracer.methodNames.has(name) || !PLAIN_MEMBERS.has(name)) return flow.member(receiver, label);
  tracer.binder.names.reserve(name, MEMBER);
  return flow.either(flow.plain, tracer.anyProperty(name));
}

export function classOf({ makers }: Tracer, thing: Thing): Value | undefined {
  return thing.kind === "instance" ? thing.of.value : makers.get(thing);
}

export function readComputed(tracer: Tracer, receiver: Value, key: Node): Value {
  noteKeyLookup(tracer, receiver, key);
  if (tracer.binder.seen.spellsName && !isNumeric(key)) tracer.named.push(receiver);
  return tracer.flow.element(receiver);
}

/** `receiver[key]` or `key in receiver`, which finds methods too. */
export function noteKeyLookup(tracer: Tracer, receiver: Value, key: Node): void {
  const { flow } = tracer;
  const name = stringOf(key);
  if (name !== undefined) {
    tracer.binder.names.pinNamed(name, "reflection", MEMBER);
    return;
  }
  tracer.stringified.push(evaluate(tracer, key));
  const mayNameMethod = !isNumeric(key) && !isSymbol(key);
  flow.each(receiver, (thing) => {
    if (thing === ANYTHING) tracer.indexesAnything ||= mayNameMethod;
    if (thing.kind !== "instance" && thing.kind !== "class") return;
    flow.add((thing.kind === "class" ? thing : thing.of).elements, UNKNOWN);
    if (mayNameMethod) flow.reflect(flow.constant(thing));
    else flow.escape(flow.constant(thing));
  });
}

function isNumeric(key: Node): boolean {
  if (key.type === "BinaryExpression") return key.operator !== "+";
  return key.type === "NumericLiteral" || key.type === "UpdateExpression";
}

function isSymbol(key: Node): boolean {
  return isMember(key) && key.object.type === "Identifier" && key.object.name === "Symbol";
}

export function assignMember(tracer: Tracer, node: Member, value: Value): void {
  const { flow } = tracer;
  const { property } = node;
  const receiver = evaluateReceiver(tracer, node);
  const name = keyName(property, node.computed);
  if (name === undefined) noteKeyLookup(tracer, receiver, property);
  else labelOf(tracer, receiver, name, property);
  if (name === "prototype" || name === "__proto__") flow.reflect(flow.either(receiver, value));
  if (property.type === "PrivateName") flow.into(value, tracer.variable(property.id));
  else storeField(tracer, receiver, name, value);
}

/** Assigning over a method makes a property, whose key the program can list. */
function pinShadowed(tracer: Tracer, thing: Thing, name: string, visited = new Set<Thing>()): void {
  const { binder, flow } = tracer;
  if ((thing.kind !== "class" && thing.kind !== "instance") || visited.has(thing)) return;
  visited.add(thing);
  const owner = thing.kind === "class" ? thing : thing.of;
  flow.each(owner.value, () => {
    for (const { site } of owner.methods.get(name) ?? []) binder.names.pin(site, "override");
  });
  flow.each(owner.bases, (base) => pinShadowed(tracer, base, name, visited));
}

/** Gives an object, a class or its instances a property. */
export function storeField(tracer: Tracer, holder: Value, name: string | undefined, value: Value): void {
  const { flow } = tracer;
  if (name === undefined) {
    flow.store(holder, value);
    return;
  }
  append(tracer.keys, name, value);
  flow.each(holder, (thing) => thing.kind === "function" && append(tracer.attachments, thing, value));
  if (tracer.methodNames.has(name)) flow.each(holder, (thing) => pinShadowed(tracer, thing, name));
  flow.assignMember(holder, { start: NONE, end: NONE, name }, value);
}
