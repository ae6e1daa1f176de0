import type { Node } from "@babel/types";
import { ANYTHING, type Arguments, PLAIN, type Thing, type Value } from "../../../program/flow/things";
import { type Call, isMember, keyName, type Member, stringOf, unwrapped } from "../nodes";
import { builtinMember } from "./builtins";
import { inheritedConstructor } from "./definitions";
import { evaluate } from "./evaluate";
import { callLibrary } from "./library";
import { evaluateReceiver, labelOf, readComputed, readMember } from "./members";
import type { Tracer } from "./tracer";

export function evaluateCall(tracer: Tracer, node: Call): Value {
  const { flow, activation } = tracer;
  const callee = unwrapped(node.callee);
  const args = evaluateArguments(tracer, node.arguments);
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
  let object: Value | undefined;
  return tracer.derive(callee, (thing) => {
    if (thing.kind === "class") return flow.either(thing.instance, flow.call(tracer.constructorOf(thing), args));
    if (thing.kind !== "function") return flow.call(flow.constant(thing), args);
    if (!object) {
      // Its prototype is not followed, so anything may be read from it or done to it.
      object = flow.container();
      for (const made of object.things) tracer.makers.set(made, callee);
      flow.escape(object);
    }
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
  if (property.type === "PrivateName") return callEach(tracer, tracer.variable(property.id), receiver, args);
  if (name === undefined) {
    flow.each(receiver, (thing) => thing === ANYTHING && flow.reflect(flow.anything));
    // The key may also be that of a builtin method, such as `push`.
    flow.each(receiver, (thing) => thing.kind === "container" && escapeAll(tracer, args));
    return callEach(tracer, readComputed(tracer, receiver, property), receiver, args);
  }
  if (name === "constructor") return flow.call(readMember(tracer, receiver, name, property), args);
  noteObserver(tracer, callee, name, receiver, args);
  tracer.failures?.invoked(callee, receiver, name);

  const label = labelOf(tracer, receiver, name, property);
  if (name === "call" || name === "apply" || name === "bind") {
    const others = tracer.select(receiver, ({ kind }) => kind !== "function");
    const functions = tracer.select(receiver, ({ kind }) => kind === "function");
    const indirect = callIndirectly(tracer, name, functions, args);
    const direct = whenAny(tracer, others, () => flow.invoke(others, label, args));
    return flow.either(indirect, direct);
  }
  return tracer.later(() => {
    const isLibrarys = !tracer.keys.has(name);
    if (isLibrarys && isPromiseMethod(name)) return settle(tracer, receiver, name, args);
    flow.each(receiver, (thing) => enter(tracer, thing, name, args));
    // A method of the library calls its callback, and never gives it back.
    const lends = isLibrarys && (builtinMember(name)?.callback !== undefined || name === "addEventListener");
    const given = lends ? { ...args, positional: args.positional.map((value) => tracer.lend(value)) } : args;
    return flow.invoke(receiver, label, given);
  });
}

/** Notes the methods of the library that see the spelling of what they are given. */
function noteObserver(tracer: Tracer, callee: Member, name: string, receiver: Value, args: Arguments): void {
  const { flow, stringified } = tracer;
  if (name === "toString" || name === "toLocaleString") {
    const object = unwrapped(callee.object);
    // The way to a method may lead through a prototype, which is not followed.
    const method = isMember(object) ? keyName(object.property, object.computed) : undefined;
    stringified.push(receiver, method === undefined ? flow.plain : tracer.anyProperty(method));
  } else if (name === "test" || name === "exec") {
    stringified.push(...args.positional);
  } else if (name === "join") {
    stringified.push(flow.element(receiver));
  } else if (name === "hasOwnProperty") {
    flow.reflect(tracer.select(receiver, ({ kind }) => kind === "class"));
  }
}

function isPromiseMethod(name: string): boolean {
  return name === "then" || name === "catch" || name === "finally";
}

/** A promise is taken for its value. What it is rejected with was thrown, and so has escaped. */
function settle({ flow, failures }: Tracer, promise: Value, name: string, args: Arguments): Value {
  const results = allOf(args).map((callback, position) => {
    const outcome = name === "then" && position === 0 ? promise : (failures?.caught ?? flow.unknown);
    return flow.call(callback, { positional: [outcome] });
  });
  return name === "then" && results.length > 0 ? flow.either(...results) : flow.either(promise, ...results);
}

/** What calling a member does beyond passing the arguments. */
function enter(tracer: Tracer, receiver: Thing, name: string, args: Arguments): void {
  const { flow } = tracer;
  const holder = receiver.kind === "instance" ? receiver.of : receiver;
  const value = flow.constant(receiver);
  if (isPromiseMethod(name)) flow.escape(value);
  if (holder.kind !== "class" && holder.kind !== "container") {
    if (holder.kind === "function" && name !== "toString") flow.escape(value);
    // Strings, dates and their like have more methods than are described.
    if (holder === PLAIN && !builtinMember(name) && !tracer.keys.has(name)) escapeAll(tracer, args);
    return;
  }
  flow.each(flow.field(holder, name), (member) => flow.into(value, tracer.receivers.get(member) ?? flow.value()));
  if (holder.kind !== "container") return;
  const builtin = builtinMember(name);
  if (!builtin) {
    // A method of arrays that is not described may do anything.
    if (!tracer.objects.has(holder)) flow.escape(value);
  } else if (builtin.callback !== undefined) {
    // The callback is also handed the collection, third or fourth, and a `this`.
    flow.each(args.positional[builtin.callback] ?? flow.plain, (callback) => {
      if (callback.kind !== "function") return;
      const taken = callback.parameters.filter(({ takes }) => takes !== "block");
      for (const parameter of taken.slice(2)) flow.into(value, parameter.value);
      const [self, given] = [tracer.receivers.get(callback), args.positional[1]];
      if (self && given) flow.into(given, self);
    });
  }
}

function callEach(tracer: Tracer, callees: Value, receiver: Value, args: Arguments): Value {
  return tracer.derive(callees, (callee) => callOn(tracer, callee, receiver, args));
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
  flow.escape(functions);
  return flow.unknown;
}

/** States something once, and only if the value holds anything. */
function whenAny(tracer: Tracer, value: Value, state: () => Value): Value {
  let result: Value | undefined;
  return tracer.derive(value, () => {
    result ??= state();
    return result;
  });
}
