import type { Node } from "@babel/types";
import { wordSet } from "../../../collections";
import { isOpaque } from "../../../program/flow/graph";
import type { Arguments, Thing, Value } from "../../../program/flow/things";
import { type Call, isMember, keyName, rootOf, stringOf, unwrapped } from "../nodes";
import { allOf } from "./calls";
import { evaluate } from "./evaluate";
import type { Tracer } from "./tracer";

// What the standard library does with values. Whatever is not described here is outside code, to which they escape.

/** These and their members keep nothing that they are given, and give nothing of the text's. */
const PLAIN_GLOBALS = wordSet(`
  BigInt Boolean Date Math Number RegExp String Symbol decodeURI decodeURIComponent encodeURI encodeURIComponent
  isFinite isNaN parseFloat parseInt performance Array.isArray Object.is process.stdout.write process.exit
  Object.prototype.toString.call`);
const TIMERS = wordSet("setTimeout setInterval setImmediate queueMicrotask requestAnimationFrame process.nextTick");
const ERROR_CLASS = /^(?:Eval|Range|Reference|Syntax|Type|URI)?Error$/;
const TYPED_ARRAY = /^(?:Big)?(?:Int|Uint|Float)\d+(?:Clamped)?Array$/;
/** What a failed assertion prints is not behaviour. */
const ASSERTION = /^(?:console\.assert|assert(?:\.strict)?(?:\.(?:ok|\w*[eE]qual))?)$/;
const INSPECTION = /(?:^|\.)inspect$|^(?:util\.)?format$|^util\.formatWithOptions$|\.console\.\w+$/;

export function globalValue(tracer: Tracer, name: string): Value {
  const { flow } = tracer;
  if (name === "undefined") return tracer.nothing;
  if (name === "arguments") return tracer.activation.argumentsObject();
  if (name === "String") return tracer.libraryFunction((args) => observe(tracer, tracer.stringified, [args]));
  if (name === "NaN" || name === "Infinity") return flow.plain;
  if (PLAIN_GLOBALS.has(name)) return tracer.libraryFunction(() => flow.plain);
  if (name !== "console") return flow.unknown;
  const console = tracer.object();
  flow.store(console, printer(tracer));
  return console;
}

export function printer(tracer: Tracer): Value {
  return tracer.libraryFunction((args) => observe(tracer, tracer.printed, [args]));
}

/** As `Math.PI` is. */
export function isPlainConstant(tracer: Tracer, object: Node, member: string): boolean {
  return member !== "prototype" && tracer.isFree(object) && PLAIN_GLOBALS.has(object.name);
}

export function isErrorClass(tracer: Tracer, node: Node): boolean {
  return tracer.isFree(node) && ERROR_CLASS.test(node.name);
}

/** The result of a call of the library, or undefined for any other call. */
export function callLibrary(tracer: Tracer, node: Call, args: Arguments): Value | undefined {
  const { flow, binder } = tracer;
  const callee = unwrapped(node.callee);
  const root = rootOf(callee);
  const path = pathOf(callee);
  const values = allOf(args);
  // The module `util` goes by any name, and is reached through `require` too.
  if (INSPECTION.test(path)) observe(tracer, tracer.printed, values);
  if (root.type !== "Identifier") return undefined;
  const declaration = binder.names.declarationOf(tracer.siteOf(root));
  if (declaration && !tracer.imported.has(declaration.id)) return undefined;
  if (ASSERTION.test(path) || INSPECTION.test(path)) return flow.plain;
  if (declaration) return undefined;

  if (root.name === "console" && isMember(callee) && callee.object === root) {
    if (stringOf(node.arguments[0])?.includes("%s")) observe(tracer, tracer.stringified, values);
    if (callee.computed) evaluate(tracer, callee.property);
    return observe(tracer, tracer.printed, values);
  }
  if (path.includes("?") || path.includes(".prototype.") !== /\.toString\.call$/.test(path)) return undefined;
  if (path === "String" || path === "Function.prototype.toString.call")
    return observe(tracer, tracer.stringified, values);
  if (PLAIN_GLOBALS.has(path) || PLAIN_GLOBALS.has(root.name)) return flow.plain;
  if (ERROR_CLASS.test(path))
    return flow.container([
      observe(tracer, tracer.stringified, values.slice(0, 1)),
      ...values.slice(1).map((options) => contentsOf(tracer, options)),
    ]);
  if (TYPED_ARRAY.test(path)) return flow.container([flow.plain]);
  if (TIMERS.has(path)) {
    flow.call(values[0] ?? flow.plain, { positional: [], spread: flow.either(flow.plain, ...values.slice(1)) });
    return flow.plain;
  }
  return callCollections(tracer, path, values, node.arguments);
}

function callCollections(tracer: Tracer, path: string, values: Value[], nodes: readonly Node[]): Value | undefined {
  const { flow } = tracer;
  const [first = flow.plain, second] = values;
  switch (path) {
    case "Array":
    case "Array.of":
      return flow.container(values);
    case "Array.from":
    case "Set":
    case "WeakSet": {
      const items = flow.element(first);
      return flow.container([second ? flow.call(second, { positional: [items, flow.plain] }) : items]);
    }
    case "Map":
    case "WeakMap":
      return newMap(tracer, flow.element(flow.element(first)));
    case "Object.keys":
      return flow.container([flow.plain]);
    case "Object.values":
      return flow.container([contentsOf(tracer, first)]);
    case "Object.entries":
      return flow.container([flow.container([flow.plain, contentsOf(tracer, first)])]);
    case "Object.fromEntries":
      return flow.container([flow.element(flow.element(first))]);
    case "Object.freeze":
    case "Object.seal":
    case "Promise.resolve":
    case "Promise.all":
      return first;
    case "JSON.stringify":
      return !second || nodes[1]?.type === "NullLiteral" ? flow.plain : undefined;
    case "JSON.parse": {
      const data = flow.container([flow.plain]);
      flow.store(data, data);
      return second ? undefined : flow.either(flow.plain, data);
    }
    default:
      return undefined;
  }
}

/** A map is described as a class of its own, since iterating it gives pairs and `get` does not. */
function newMap(tracer: Tracer, initial: Value): Value {
  const { flow } = tracer;
  const map = flow.class(undefined);
  const [keys, values] = [flow.field(map, "#keys"), flow.field(map, "#values")];
  const pair = flow.container([keys, values]);
  const define = (name: string, result: Value, ...parameters: Value[]) => {
    const method = flow.function(
      undefined,
      parameters.map((value) => ({ takes: "position", value })),
    );
    method.called = true;
    flow.into(result, method.result);
    flow.add(flow.field(map, name), method);
  };
  for (const contents of [keys, values]) flow.into(initial, contents);
  flow.into(pair, map.elements);
  const callback = flow.value();
  flow.call(callback, { positional: [values, keys, map.instance] });
  define("forEach", flow.plain, callback);
  define("set", map.instance, keys, values);
  define("get", values);
  define("keys", flow.container([keys]));
  define("values", flow.container([values]));
  define("entries", flow.container([pair]));
  for (const name of ["has", "delete", "clear"]) define(name, flow.plain);
  flow.into(flow.plain, flow.field(map, "size"));
  return map.instance;
}

export function isMap(thing: Thing): boolean {
  return thing.kind === "instance" && thing.of.fields.has("#keys");
}

/** The values of an object's own properties. */
export function contentsOf(tracer: Tracer, object: Value): Value {
  const { flow } = tracer;
  return tracer.derive(object, (thing) => {
    if (thing.kind === "container") return thing.elements;
    if (isOpaque(thing)) return flow.constant(thing);
    flow.escape(flow.constant(thing));
    return flow.unknown;
  });
}

function observe({ flow }: Tracer, observed: Value[], values: readonly Value[]): Value {
  for (const value of values) observed.push(value);
  return flow.plain;
}

/** Spells a chain of members, such as `Object.keys`, with `?` for a part that is computed. */
function pathOf(node: Node): string {
  if (!isMember(node)) return node.type === "Identifier" ? node.name : "?";
  return `${pathOf(unwrapped(node.object))}.${keyName(node.property, node.computed) ?? "?"}`;
}
