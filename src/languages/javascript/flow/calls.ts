import type { Node } from "@babel/types";
import { entry } from "../../../collections";
import {
  ANYTHING,
  type Arguments,
  type Label,
  PLAIN,
  type Thing,
  UNKNOWN,
  type Value,
} from "../../../program/flow/things";
import { NONE } from "../../../program/types";
import { type Call, isMember, keyName, lastName, type Member, stringOf, unwrapped } from "../nodes";
import { callCollection, isCollection, reorder } from "./arrays";
import { builtinMember, COLLECTION_METHODS, UNDESCRIBED } from "./builtins";
import { inheritedConstructor } from "./definitions";
import { evaluate } from "./evaluate";
import { callLibrary } from "./library";
import { isLibraryInstance } from "./library-classes";
import { evaluateReceiver, labelOf, readComputed, readMember, readPrivate } from "./members";
import { prototypeOf, restoresPrototype } from "./prototypes";
import type { Tracer } from "./tracer";

export function evaluateCall(tracer: Tracer, node: Call): Value {
  if (restoresPrototype(tracer, node)) return tracer.activation.self;
  const args = evaluateArguments(tracer, node.arguments);
  const result = call(tracer, node, args);
  if (node.typeParameters) for (const value of [result, ...allOf(args)]) tracer.fit(value, node.typeParameters);
  return result;
}

function call(tracer: Tracer, node: Call, args: Arguments): Value {
  const { flow, activation } = tracer;
  const callee = unwrapped(node.callee);
  if (callee.type === "Super") {
    const { owner } = activation;
    return flow.call(owner ? inheritedConstructor(tracer, owner) : flow.unknown, args);
  }
  if (callee.type === "Import" && node.arguments.some(isOwnUrl)) return tracer.exports;
  const known = callLibrary(tracer, node, args);
  if (known) return known;
  // As in `Reflect.get(f, "name")`.
  if (node.arguments.some((argument) => stringOf(argument) === "name")) tracer.named.push(...args.positional);

  if (isMember(callee) && node.type !== "NewExpression") return invoke(tracer, callee, args);
  const value = evaluate(tracer, callee);
  tracer.failures?.called(node, value);
  return node.type === "NewExpression" ? construct(tracer, value, args) : flow.call(value, args);
}

/** `import.meta.url`. */
function isOwnUrl(node: Node): boolean {
  return isMember(node) && node.object.type === "MetaProperty";
}

function escapeAll({ flow }: Tracer, args: Arguments): void {
  for (const argument of allOf(args)) flow.escape(argument);
}

function evaluateArguments(tracer: Tracer, nodes: readonly Node[]): Arguments {
  const values = nodes.map((node) => evaluate(tracer, node));
  const spreadAt = nodes.findIndex(({ type }) => type === "SpreadElement");
  if (spreadAt < 0) return { positional: values };
  return { positional: values.slice(0, spreadAt), spread: tracer.flow.either(...values.slice(spreadAt)) };
}

export function allOf({ positional, spread }: Arguments): Value[] {
  return spread ? [...positional, spread] : [...positional];
}

function construct(tracer: Tracer, callee: Value, args: Arguments): Value {
  const { flow } = tracer;
  return flow.map(callee, (thing) => {
    if (thing.kind === "class") return flow.either(thing.instance, flow.call(tracer.constructorOf(thing), args));
    if (thing.kind !== "function") return flow.call(flow.constant(thing), args);
    const maker = tracer.bound.get(thing) ?? thing;
    const object = prototypeOf(tracer, maker);
    if (maker !== thing) callOn(tracer, maker, object, { positional: [] });
    return flow.either(object, callOn(tracer, thing, object, args));
  });
}

function callOn({ flow, receivers }: Tracer, callee: Thing, receiver: Value, args: Arguments): Value {
  const self = receivers.get(callee);
  if (self) flow.into(receiver, self);
  return flow.call(flow.constant(callee), args);
}

function invoke(tracer: Tracer, callee: Member, args: Arguments): Value {
  const { flow } = tracer;
  const { property } = callee;
  const receiver = evaluateReceiver(tracer, callee);
  const name = keyName(property, callee.computed);
  if (property.type === "PrivateName") return callEach(tracer, readPrivate(tracer, receiver, property), receiver, args);
  if (name === undefined) {
    flow.each(receiver, (thing) => {
      if (thing === ANYTHING) flow.reflect(flow.anything);
      if (thing.kind !== "container" || !isCollection(tracer, thing)) return;
      // The key may also be that of a builtin method, such as `push`.
      escapeAll(tracer, args);
      reorder(tracer, thing, undefined);
    });
    return callEach(tracer, readComputed(tracer, receiver, property), receiver, args);
  }
  if (name === "constructor") return flow.call(readMember(tracer, receiver, name, property), args);
  noteObserver(tracer, callee, name, receiver, args);
  if (!isPromiseMethod(name)) tracer.failures?.invoked(callee, receiver, name);

  const label = labelOf(tracer, receiver, name, property);
  if (name === "call" || name === "apply" || name === "bind") {
    const others = flow.select(receiver, ({ kind }) => kind !== "function");
    const functions = flow.select(receiver, ({ kind }) => kind === "function");
    const indirect = callIndirectly(tracer, name, functions, args);
    const direct = flow.whenAny(others, () => flow.invoke(others, label, args));
    return flow.either(indirect, direct);
  }
  // What these do depends on whether the text has a member of the name, which is known only when all of it is read.
  if (isPromiseMethod(name) || callsBack(name) || (receiver.constant && receiver !== flow.unknown)) {
    return tracer.later(() => invokeNamed(tracer, receiver, label, args));
  }
  return invokeNamed(tracer, receiver, label, args);
}

function callsBack(method: string): boolean {
  return COLLECTION_METHODS.has(method) || method === "addEventListener";
}

function invokeNamed(tracer: Tracer, receiver: Value, label: Label, args: Arguments): Value {
  const { flow, keys } = tracer;
  const { name } = label;
  if (isPromiseMethod(name) && !keys.has(name)) return settle(tracer, receiver, name, args);
  if (receiver !== flow.unknown) flow.each(receiver, (thing) => enter(tracer, thing, name, args));
  const holder = tracer.holderOf(receiver, name);
  if (!callsBack(name)) return flow.invoke(holder, label, args);

  if (tracer.methodNames.has(name)) flow.invoke(holder, label, { positional: [] });
  const collections = flow.select(holder, (thing) => isCollection(tracer, thing));
  const others = flow.select(holder, (thing) => !isCollection(tracer, thing));
  return flow.either(
    flow.whenAny(collections, () => callCollection(tracer, collections, name, args)),
    flow.whenAny(others, () => {
      // A method of the library calls its callback, and never gives it back.
      const positional = keys.has(name) ? args.positional : args.positional.map((value) => tracer.lend(value));
      return flow.invoke(others, { start: NONE, end: NONE, name }, { ...args, positional });
    }),
  );
}

/** Notes the methods of the library that see the spelling of what they are given. */
function noteObserver(tracer: Tracer, callee: Member, name: string, receiver: Value, args: Arguments): void {
  const { flow, stringified } = tracer;
  if (name === "toString" || name === "toLocaleString") {
    // The way to a method may lead through a prototype, which is not followed.
    const object = unwrapped(callee.object);
    const method = isMember(object) ? lastName(object) : undefined;
    stringified.push(receiver, method === undefined ? flow.plain : tracer.anyProperty(method));
  } else if (name === "test" || name === "exec") {
    stringified.push(...args.positional);
  } else if (name === "join") {
    stringified.push(flow.element(receiver));
  } else if (name === "hasOwnProperty") {
    flow.reflect(flow.select(receiver, ({ kind }) => kind === "class"));
  }
}

function isPromiseMethod(name: string): boolean {
  return name === "then" || name === "catch" || name === "finally";
}

/** A promise is taken for its value. What it is rejected with was thrown. */
function settle({ flow, caught }: Tracer, promise: Value, name: string, args: Arguments): Value {
  const results = allOf(args).map((callback, position) => {
    const outcome = name === "then" && position === 0 ? promise : caught;
    return flow.call(callback, { positional: [outcome] });
  });
  return name === "then" && results.length > 0 ? flow.either(...results) : flow.either(promise, ...results);
}

/** What calling a member does beyond passing the arguments. */
function enter(tracer: Tracer, receiver: Thing, name: string, args: Arguments): void {
  const { flow } = tracer;
  if (receiver === UNKNOWN || receiver === ANYTHING) return;
  const isAttached = receiver.kind === "function" && tracer.attached.has(name);
  const holder = isAttached
    ? entry(flow.propertiesOf(receiver).things, 0)
    : receiver.kind === "instance"
      ? receiver.of
      : receiver;
  const value = flow.constant(receiver);
  if (isPromiseMethod(name)) flow.escape(value);
  if (holder.kind !== "class" && holder.kind !== "container") {
    if (holder.kind === "function" && name !== "toString") flow.escape(value);
    // Strings, dates and their like have more methods than are described.
    if (holder === PLAIN && !builtinMember(name) && !tracer.keys.has(name)) escapeAll(tracer, args);
    return;
  }
  const field = flow.field(holder, name);
  flow.each(field, (member) => {
    const self = tracer.receivers.get(member);
    if (self) flow.into(value, self);
  });
  // A method of the library that is not described may do anything.
  if (holder.kind === "class") {
    if (isLibraryInstance(receiver) && field.things.length === 0) flow.escape(value);
  } else if (!flow.objects.has(holder)) {
    if (builtinMember(name)) reorder(tracer, holder, name);
    else if (mayBeUndescribed(tracer, name)) flow.escape(value);
  }
}

/** A name that the text gives to a property of its own is no method of arrays, unless the library has it or gets it. */
function mayBeUndescribed({ keys, reachesPrototypes }: Tracer, name: string): boolean {
  return !keys.has(name) || reachesPrototypes || UNDESCRIBED.has(name);
}

export function callEach(tracer: Tracer, callees: Value, receiver: Value, args: Arguments): Value {
  return tracer.flow.map(callees, (callee) => callOn(tracer, callee, receiver, args));
}

function callIndirectly(tracer: Tracer, name: "call" | "apply" | "bind", functions: Value, args: Arguments): Value {
  const { flow } = tracer;
  const { spread } = args;
  const [receiver = spread ?? flow.plain, ...positional] = args.positional;
  if (name === "call") return callEach(tracer, functions, receiver, { positional, spread });
  if (name === "apply") {
    return callEach(tracer, functions, receiver, {
      positional: [],
      spread: flow.element(positional[0] ?? spread ?? flow.plain),
    });
  }
  callEach(tracer, functions, receiver, { positional, spread });
  if (positional.length === 0 && !spread) return functions;
  // Later arguments arrive at other positions than they are passed in.
  return flow.map(functions, (thing) => {
    if (thing.kind !== "function") return undefined;
    const bound = flow.libraryFunction(
      (later) => flow.call(flow.constant(thing), { positional, spread: later }),
      thing.name,
    );
    for (const made of bound.things) tracer.bound.set(made, thing);
    return bound;
  });
}
