import type { Node, PrivateName } from "@babel/types";
import { wordSet } from "../../../collections";
import { isOpaque } from "../../../program/flow/graph";
import { ANYTHING, type Label, type Thing, UNKNOWN, type Value } from "../../../program/flow/things";
import { MEMBER, NONE } from "../../../program/types";
import { spanOf } from "../../../syntax/babel";
import { isInspector, isMember, keyName, lastName, type Member, stringOf, unwrapped } from "../nodes";
import { itemAt } from "./arrays";
import { builtinMember, OBJECT_MEMBERS } from "./builtins";
import { evaluate } from "./evaluate";
import { isPlainConstant, printer } from "./library";
import { prototypeOf } from "./prototypes";
import type { Tracer } from "./tracer";

/** Members that hold a number or a string, unless the text itself gives them something else. */
const PLAIN_MEMBERS = wordSet("length size name message stack");
/** Members whose reading tells something, whatever becomes of the value. */
const TELLING_MEMBERS = wordSet("__proto__ asyncIterator constructor iterator message name prototype stack");
/** The field of a class that pools all the properties of its instances. */
export const OWN_PROPERTIES = "#own";

export function evaluateMember(tracer: Tracer, node: Member): Value {
  const { property } = node;
  const name = keyName(property, node.computed);
  if (name === undefined) return readComputed(tracer, evaluateReceiver(tracer, node), property);
  const object = unwrapped(node.object);
  if (name === "name" && isMember(object) && lastName(object) === "constructor") {
    tracer.classified.push(evaluateReceiver(tracer, object));
    return tracer.flow.plain;
  }
  if (name === "prototype" && tracer.isFree(object)) tracer.reachesPrototypes = true;
  if (name === "iterator" || name === "asyncIterator") tracer.definesIterator = true;
  if (isPlainConstant(tracer, object, name)) return tracer.flow.plain;
  const receiver = evaluateReceiver(tracer, node);
  if (property.type === "PrivateName") return readPrivate(tracer, receiver, property);
  return readMember(tracer, receiver, name, property);
}

/** Follows an expression whose value is only tested or compared. Most members then need not be looked up. */
export function probe(tracer: Tracer, node: Node | null | undefined): void {
  if (!node || node.type === "Identifier") return;
  if (node.type === "MemberExpression" && !node.computed && node.property.type === "Identifier") {
    const { name } = node.property;
    if (!tracer.methodNames.has(name) && !TELLING_MEMBERS.has(name) && node.object.type !== "Super") {
      tracer.probed.add(name);
      probe(tracer, node.object);
      return;
    }
  }
  evaluate(tracer, node);
}

export function readPrivate(tracer: Tracer, receiver: Value, key: PrivateName): Value {
  tracer.failures?.readPrivately(key, receiver);
  return tracer.variable(key.id);
}

export function evaluateReceiver(tracer: Tracer, { object }: Member): Value {
  return object.type === "Super" ? evaluateSuper(tracer) : evaluate(tracer, object);
}

function evaluateSuper({ flow, activation: { owner, self } }: Tracer): Value {
  if (owner) return flow.map(owner.bases, (base) => (base.kind === "class" ? base.instance : flow.unknown));
  flow.escape(self);
  return flow.unknown;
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
  if (name === "constructor") return readConstructor(tracer, receiver);
  if (name === "prototype" || name === "__proto__") return readPrototype(tracer, receiver, name);
  if (name === "name") tracer.named.push(receiver);
  if (name === "message" || name === "stack") tracer.failures?.read.push(receiver);
  const label = labelOf(tracer, receiver, name, key, follows);
  if (name === "caller") return flow.either(flow.member(receiver, label), tracer.anyFunction());
  if (isInspector(name)) return flow.either(flow.member(tracer.holderOf(receiver, name), label), printer(tracer));
  if (tracer.methodNames.has(name)) return flow.member(tracer.holderOf(receiver, name), label);
  if (builtinMember(name)) return readLikeBuiltin(tracer, tracer.holderOf(receiver, name), label);
  if (!PLAIN_MEMBERS.has(name)) return tracer.read(receiver, name);
  tracer.probed.add(name);
  return tracer.anyProperty(name);
}

function readConstructor(tracer: Tracer, receiver: Value): Value {
  const { flow } = tracer;
  tracer.asked.push(receiver);
  return flow.map(receiver, (thing) => {
    const given = thing.kind === "container" ? flow.field(thing, "constructor") : flow.plain;
    return flow.either(classOf(tracer, thing) ?? flow.unknown, given);
  });
}

function readPrototype(tracer: Tracer, receiver: Value, name: string): Value {
  const { flow } = tracer;
  return flow.map(receiver, (thing) => {
    if (thing.kind === "function" && name === "prototype") return prototypeOf(tracer, thing);
    flow.reflect(flow.constant(thing));
    return flow.unknown;
  });
}

/** A property such as `values` of a plain object is not the method of arrays, with which anything might be done. */
function readLikeBuiltin(tracer: Tracer, receiver: Value, label: Label): Value {
  const { flow } = tracer;
  return flow.map(receiver, (thing) => {
    if (thing.kind !== "container" || !flow.objects.has(thing) || OBJECT_MEMBERS.has(label.name))
      return flow.member(flow.constant(thing), label);
    return flow.either(flow.field(thing, label.name), thing.unnamed);
  });
}

export function classOf({ makers }: Tracer, thing: Thing): Value | undefined {
  return thing.kind === "instance" ? thing.of.value : makers.get(thing);
}

export function readComputed(tracer: Tracer, receiver: Value, key: Node): Value {
  noteKeyLookup(tracer, receiver, key);
  if (tracer.binder.seen.spellsName && !isNumeric(key)) tracer.named.push(receiver);
  return key.type === "NumericLiteral" ? itemAt(tracer, receiver, key.value) : tracer.flow.element(receiver);
}

/** `receiver[key]` or `key in receiver`, which finds methods too. */
export function noteKeyLookup(tracer: Tracer, receiver: Value, key: Node): void {
  const { flow } = tracer;
  const name = stringOf(key);
  if (name !== undefined) {
    tracer.binder.names.pinNamed(name, "reflection", MEMBER);
    return;
  }
  tracer.computedKeys.push(evaluate(tracer, key));
  if (receiver === flow.unknown) return;
  const mayNameMethod = !isNumeric(key) && !isSymbol(key);
  flow.each(receiver, (thing) => {
    if (thing === ANYTHING) tracer.indexesAnything ||= mayNameMethod;
    if (thing.kind === "function") flow.escape(flow.propertiesOf(thing));
    if (thing.kind !== "instance" && thing.kind !== "class") return;
    flow.add((thing.kind === "class" ? thing : thing.of).elements, UNKNOWN);
    flow.index(thing, mayNameMethod);
  });
}

function isNumeric(key: Node): boolean {
  if (key.type === "BinaryExpression") return key.operator !== "+";
  return key.type === "NumericLiteral" || key.type === "UpdateExpression";
}

function isSymbol(key: Node): boolean {
  return isMember(key) && key.object.type === "Identifier" && key.object.name === "Symbol";
}

/** The values of an object's own properties. */
export function contentsOf(tracer: Tracer, object: Value): Value {
  const { flow } = tracer;
  return flow.map(object, (thing) => {
    if (thing.kind === "container") return thing.elements;
    if (thing.kind === "instance") return flow.field(thing.of, OWN_PROPERTIES);
    if (isOpaque(thing)) return flow.constant(thing);
    flow.escape(flow.constant(thing));
    return flow.unknown;
  });
}
