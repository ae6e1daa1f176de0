import type { Node } from "@babel/types";
import type { Arguments, Thing, Value } from "../../../program/flow/things";
import { type Call, isMember, isSpread, stringOf, unwrapped } from "../nodes";
import { inheritedConstructor } from "./definitions";
import { evaluate, evaluateEach } from "./evaluate";
import { invoke } from "./invocations";
import { callLibrary } from "./library";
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
  if (tracer.binder.seen.spellsName && node.arguments.map(stringOf).includes("name"))
    for (const value of args.positional) tracer.named.push(value);

  if (isMember(callee) && node.type !== "NewExpression") return invoke(tracer, callee, args);
  const value = evaluate(tracer, callee);
  tracer.failures?.called(node, value);
  return node.type === "NewExpression" ? construct(tracer, value, args) : flow.call(value, args);
}

/** `import.meta.url`. */
function isOwnUrl(node: Node): boolean {
  return isMember(node) && node.object.type === "MetaProperty";
}

function evaluateArguments(tracer: Tracer, nodes: readonly Node[]): Arguments {
  const values = evaluateEach(tracer, nodes);
  const spreadAt = nodes.findIndex(isSpread);
  if (spreadAt < 0) return { positional: values };
  return { positional: values.slice(0, spreadAt), spread: tracer.flow.union(values.slice(spreadAt)) };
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

export function callEach(tracer: Tracer, callees: Value, receiver: Value, args: Arguments): Value {
  return tracer.flow.map(callees, (callee) => callOn(tracer, callee, receiver, args));
}
