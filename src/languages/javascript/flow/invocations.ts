import type { Node } from "@babel/types";
import { entry } from "../../../collections";
import { isOpaque } from "../../../program/flow/graph";
import { ANYTHING, type Arguments, type Label, PLAIN, type Thing, type Value } from "../../../program/flow/things";
import { NONE } from "../../../program/types";
import { isMember, keyName, lastName, type Member, stringOf, unwrapped } from "../nodes";
import { callCollection, isCollection, reorder } from "./arrays";
import { builtinMember, COLLECTION_METHODS, UNDESCRIBED } from "./builtins";
import { allOf, callEach } from "./calls";
import { isLibraryInstance } from "./library-classes";
import { evaluateReceiver, labelOf, readComputed, readMember, readPrivate } from "./members";
import type { Tracer } from "./tracer";

// Calls of members.

export function invoke(tracer: Tracer, callee: Member, args: Arguments): Value {
  const { property } = callee;
  const receiver = evaluateReceiver(tracer, callee);
  if (property.type === "PrivateName") return callEach(tracer, readPrivate(tracer, receiver, property), receiver, args);
  const name = keyName(property, callee.computed);
  if (name === undefined) return invokeComputed(tracer, receiver, property, args);
  if (name === "constructor") return tracer.flow.call(readMember(tracer, receiver, name, property), args);
  noteObserver(tracer, callee, name, receiver, args);
  if (!isPromiseMethod(name)) tracer.failures?.invoked(callee, receiver, name);

  const label = labelOf(tracer, receiver, name, property);
  if (name === "call" || name === "apply" || name === "bind") return invokeIndirectly(tracer, receiver, label, args);
  // What these do depends on whether the text has a member of the name, which is known only when all of it is read.
  if (isPromiseMethod(name) || callsBack(name) || (receiver.constant && receiver !== tracer.flow.unknown)) {
    return invokeLater(tracer, receiver, label, args);
  }
  return invokeMethod(tracer, receiver, label, args);
}

function invokeComputed(tracer: Tracer, receiver: Value, key: Node, args: Arguments): Value {
  const { flow } = tracer;
  flow.each(receiver, (thing) => {
    if (thing === ANYTHING) flow.reflect(flow.anything);
    if (thing.kind !== "container" || !isCollection(tracer, thing)) return;
    // The key may also be that of a builtin method, such as `push`.
    escapeAll(tracer, args);
    reorder(tracer, thing, undefined);
  });
  return callEach(tracer, readComputed(tracer, receiver, key), receiver, args);
}

function invokeIndirectly(tracer: Tracer, receiver: Value, label: Label, args: Arguments): Value {
  const { flow } = tracer;
  const unplaced = stateUse(tracer, receiver, label);
  if (receiver === flow.unknown) return flow.invoke(receiver, unplaced, args);
  return flow.split(
    receiver,
    ({ kind }) => kind === "function",
    (part, areFunctions) =>
      areFunctions ? callIndirectly(tracer, label.name, part, args) : flow.invoke(part, unplaced, args),
  );
}

/** Whether a use means a method depends on all of its receiver. Gives the label for calls on parts of that. */
function stateUse({ flow, methodNames }: Tracer, receiver: Value, label: Label): Label {
  if (methodNames.has(label.name)) flow.invoke(receiver, label, { positional: [] });
  return { start: NONE, end: NONE, name: label.name };
}

function callsBack(method: string): boolean {
  return COLLECTION_METHODS.has(method) || method === "addEventListener";
}

function invokeLater(tracer: Tracer, receiver: Value, label: Label, args: Arguments): Value {
  const { name } = label;
  return tracer.later(() => {
    if (isPromiseMethod(name) && !tracer.keys.has(name)) return settle(tracer, receiver, name, args);
    return (callsBack(name) ? invokeCallingBack : invokeMethod)(tracer, receiver, label, args);
  });
}

function invokeMethod(tracer: Tracer, receiver: Value, label: Label, args: Arguments): Value {
  const { flow } = tracer;
  const { name } = label;
  if (receiver !== flow.unknown) enterEach(tracer, receiver, name, args);
  if (!tracer.methodNames.has(name) && !builtinMember(name)) return flow.call(tracer.read(receiver, name), args);
  return flow.invoke(tracer.holderOf(receiver, name), label, args);
}

function invokeCallingBack(tracer: Tracer, receiver: Value, label: Label, args: Arguments): Value {
  const { flow, keys } = tracer;
  const { name } = label;
  enterEach(tracer, receiver, name, args);
  const holder = tracer.holderOf(receiver, name);
  const unplaced = stateUse(tracer, holder, label);
  return flow.split(
    holder,
    (thing) => isCollection(tracer, thing),
    (part, areCollections) => {
      if (areCollections) return callCollection(tracer, part, name, args);
      // A method of the library calls its callback, and never gives it back.
      const positional = keys.has(name) ? args.positional : args.positional.map((value) => tracer.lend(value));
      return flow.invoke(part, unplaced, { ...args, positional });
    },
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
  } else if (name === "test" || name === "exec" || (name === "concat" && isString(callee.object))) {
    for (const value of args.positional) stringified.push(value);
  } else if (name === "join") {
    stringified.push(flow.element(receiver));
  } else if (name === "hasOwnProperty") {
    flow.reflectOnClasses(receiver);
  }
}

/** A string, with whatever is concatenated to it: compilers write templates as `"".concat(a).concat(b)`. */
function isString(node: Node): boolean {
  if (node.type !== "CallExpression") return stringOf(node) !== undefined;
  return isMember(node.callee) && lastName(node.callee) === "concat" && isString(node.callee.object);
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
  return flow.union(name === "then" && results.length > 0 ? results : [promise, ...results]);
}

/** What calling a member does beyond passing the arguments. */
function enterEach(tracer: Tracer, receiver: Value, name: string, args: Arguments): void {
  tracer.flow.each(receiver, (thing) => {
    if (!isOpaque(thing)) enter(tracer, thing, name);
    // Strings, dates and their like have more methods than are described.
    else if (thing === PLAIN && !builtinMember(name) && !tracer.keys.has(name)) escapeAll(tracer, args);
  });
}

function enter(tracer: Tracer, receiver: Thing, name: string): void {
  const { flow } = tracer;
  const isAttached = receiver.kind === "function" && tracer.attached.has(name);
  const holder = isAttached
    ? entry(flow.propertiesOf(receiver).things, 0)
    : receiver.kind === "instance"
      ? receiver.of
      : receiver;
  const value = flow.constant(receiver);
  if (isPromiseMethod(name)) flow.escape(value);
  if (holder.kind !== "class" && holder.kind !== "container") {
    if (name !== "toString") flow.escape(value);
    return;
  }
  const field = flow.field(holder, name);
  flow.each(field, (member) => {
    const self = tracer.receivers.get(member);
    if (self) flow.add(self, receiver);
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

function callIndirectly(tracer: Tracer, name: string, functions: Value, args: Arguments): Value {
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

function escapeAll({ flow }: Tracer, args: Arguments): void {
  for (const argument of allOf(args)) flow.escape(argument);
}
