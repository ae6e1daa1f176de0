import type { Node, PrivateName } from "@babel/types";
import { append, wordSet } from "../../../collections";
import { isOpaque } from "../../../program/flow/graph";
import { ANYTHING, type Label, type Thing, UNKNOWN, type Value } from "../../../program/flow/things";
import { MEMBER, NONE } from "../../../program/types";
import { spanOf } from "../../../syntax/babel";
import { isInspector, isMember, keyName, lastName, type Member, stringOf, unwrapped } from "../nodes";
import { itemAt } from "./arrays";
import { builtinMember } from "./builtins";
import { evaluate } from "./evaluate";
import { isPlainConstant, printer } from "./library";
import { prototypeOf } from "./prototypes";
import type { Tracer } from "./tracer";

/** Members that hold a number or a string, unless the text itself gives them something else. */
const PLAIN_MEMBERS = wordSet("length size name message stack");
/** Members whose reading tells something, whatever becomes of the value. */
const TELLING_MEMBERS = wordSet("__proto__ asyncIterator constructor iterator message name prototype stack");
/** The field of a class that pools all the properties of its instances. */
const OWN_PROPERTIES = "#own";

export function evaluateMember(tracer: Tracer, node: Member): Value {
  const { property, computed } = node;
  const name = keyName(property, computed);
  const object = unwrapped(node.object);
  if (name === "name" && isMember(object) && lastName(object) === "constructor") {
    tracer.classified.push(evaluateReceiver(tracer, object));
    return tracer.flow.plain;
  }
  if (name === "prototype" && tracer.isFree(object)) tracer.reachesPrototypes = true;
  if (name === "iterator" || name === "asyncIterator") tracer.definesIterator = true;
  if (name !== undefined && isPlainConstant(tracer, object, name)) return tracer.flow.plain;
  const receiver = evaluateReceiver(tracer, node);
  if (property.type === "PrivateName") return readPrivate(tracer, receiver, property);
  return name === undefined ? readComputed(tracer, receiver, property) : readMember(tracer, receiver, name, property);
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
  if (object.type !== "Super") return evaluate(tracer, object);
  const { owner, self } = tracer.activation;
  if (owner)
    return tracer.flow.map(owner.bases, (base) => (base.kind === "class" ? base.instance : tracer.flow.unknown));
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
    return flow.map(receiver, (thing) => {
      const given = thing.kind === "container" ? flow.field(thing, name) : flow.plain;
      return flow.either(classOf(tracer, thing) ?? flow.unknown, given);
    });
  }
  if (name === "prototype" || name === "__proto__") {
    return flow.map(receiver, (thing) => {
      if (thing.kind === "function" && name === "prototype") return prototypeOf(tracer, thing);
      flow.reflect(flow.constant(thing));
      return flow.unknown;
    });
  }
  if (name === "name") tracer.named.push(receiver);
  if (name === "message" || name === "stack") tracer.failures?.read.push(receiver);
  const label = labelOf(tracer, receiver, name, key, follows);
  if (name === "caller")
    return tracer.later(() =>
      flow.either(flow.member(receiver, label), ...flow.functions.map((callable) => flow.constant(callable))),
    );
  if (isInspector(name)) return flow.either(flow.member(tracer.holderOf(receiver, name), label), printer(tracer));
  if (tracer.methodNames.has(name)) return flow.member(tracer.holderOf(receiver, name), label);
  if (builtinMember(name)) return readLikeBuiltin(tracer, tracer.holderOf(receiver, name), label);
  if (!PLAIN_MEMBERS.has(name)) return flow.member(tracer.holderOf(receiver, name), label);
  tracer.probed.add(name);
  return tracer.anyProperty(name);
}

/** A property such as `values` of a plain object is not the method of arrays, with which anything might be done. */
function readLikeBuiltin(tracer: Tracer, receiver: Value, label: Label): Value {
  const { flow } = tracer;
  return flow.map(receiver, (thing) => {
    if (thing.kind !== "container" || !flow.objects.has(thing) || label.name in Object.prototype)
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

export function assignMember(tracer: Tracer, node: Member, value: Value): void {
  const { flow } = tracer;
  const { property } = node;
  const receiver = evaluateReceiver(tracer, node);
  const name = keyName(property, node.computed);
  if (name === undefined) noteKeyLookup(tracer, receiver, property);
  else labelOf(tracer, receiver, name, property);
  // In sloppy code, the elements of `arguments` are the parameters.
  if (node.object.type === "Identifier" && node.object.name === "arguments") {
    for (const parameter of tracer.activation.parameters)
      if (parameter.takes === "position") flow.into(value, parameter.value);
  }
  tracer.failures?.written(receiver, name);
  if (property.type === "PrivateName") {
    flow.into(value, tracer.variable(property.id));
  } else if (name === "prototype" || name === "__proto__") {
    flow.each(receiver, (thing) => {
      if (name === "prototype" && tracer.receivers.has(thing) && thing.kind === "function") {
        flow.into(value, prototypeOf(tracer, thing));
      } else {
        flow.reflect(flow.either(flow.constant(thing), value));
      }
    });
  } else {
    storeField(tracer, receiver, name, value);
  }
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
  // To await an object with a `then` gives something else, which is not followed.
  if (name === "then") flow.escape(holder);
  flow.each(holder, (thing) => {
    if (thing.kind === "function" && !tracer.attached.has(name)) flow.store(flow.propertiesOf(thing), value);
    if (thing.kind === "instance") flow.into(value, flow.field(thing.of, OWN_PROPERTIES));
    if (tracer.methodNames.has(name)) pinShadowed(tracer, thing, name);
  });
  flow.assignMember(tracer.holderOf(holder, name), { start: NONE, end: NONE, name }, value);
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
