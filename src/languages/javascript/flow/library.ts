import type { Identifier, Node, ObjectExpression } from "@babel/types";
import { getOrCreate, wordSet } from "../../../collections";
import type { Arguments, Value } from "../../../program/flow/things";
import { type Call, isInspector, isMember, keyName, lastName, rootOf, spelled, stringOf, unwrapped } from "../nodes";
import { itemAt, tuple } from "./arrays";
import { allOf, callEach } from "./calls";
import { evaluate } from "./evaluate";
import { newMap } from "./library-classes";
import { contentsOf } from "./members";
import { heirOf } from "./prototypes";
import { storeField } from "./stores";
import type { Tracer } from "./tracer";

// What the standard library does with values. Whatever is not described here is outside code, to which they escape.

/** These and their members keep nothing that they are given, and give nothing of the text's. */
const PLAIN_GLOBALS = wordSet(`
  BigInt Boolean Date Math Number RegExp String Symbol decodeURI decodeURIComponent encodeURI encodeURIComponent
  isFinite isNaN parseFloat parseInt performance Array.isArray Object.is process.stdout.write process.exit
  Object.prototype.toString.call Error.captureStackTrace`);
/** These give the text of what they are given, in some form. */
const STRINGIFIERS = wordSet("String Symbol encodeURI encodeURIComponent Function.prototype.toString.call");
const TIMERS = wordSet("setTimeout setInterval setImmediate queueMicrotask requestAnimationFrame process.nextTick");
export const ERROR_CLASS = /^(?:Eval|Range|Reference|Syntax|Type|URI)?Error$/;
const TYPED_ARRAY = /^(?:Big)?(?:Int|Uint|Float)\d+(?:Clamped)?Array$/;
/** What a failed assertion prints is not behaviour. */
const ASSERTION = /^(?:console\.assert|assert(?:\.strict)?(?:\.(?:ok|\w*[eE]qual))?)$/;
const OWN_KEY_TEST = /^Object\.(?:hasOwn|prototype\.hasOwnProperty\.call)$/;
const INSPECTION = /(?:^|\.)inspect$|^(?:util\.)?format$|^util\.formatWithOptions$|\.console\.\w+$/;

export function globalValue(tracer: Tracer, name: string): Value {
  if (name === "undefined") return tracer.nothing;
  if (name === "arguments") return tracer.activation.argumentsObject();
  return getOrCreate(tracer.globals, name, () => describeGlobal(tracer, name));
}

function describeGlobal(tracer: Tracer, name: string): Value {
  const { flow } = tracer;
  if (STRINGIFIERS.has(name)) return flow.libraryFunction((args) => observe(tracer, tracer.stringified, [args]));
  if (name === "NaN" || name === "Infinity") return flow.plain;
  if (name === "exports") return tracer.exports;
  if (PLAIN_GLOBALS.has(name)) return flow.libraryFunction(() => flow.plain);
  if (name !== "console" && name !== "module") return flow.unknown;
  const object = flow.object();
  if (name === "console") {
    flow.store(object, printer(tracer));
  } else {
    storeField(tracer, object, "exports", tracer.exports);
    tracer.release(object);
  }
  return object;
}

export function printer(tracer: Tracer): Value {
  return tracer.flow.libraryFunction((args) => observe(tracer, tracer.printed, [args]));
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
  // The module `util` goes by any name, and is reached through `require` too.
  if (mayInspect(callee) && INSPECTION.test(spelled(callee))) observe(tracer, tracer.printed, allOf(args));
  if (root.type !== "Identifier") return undefined;
  const declaration = binder.names.declarationOf(tracer.siteOf(root));
  if (declaration && !tracer.imported.has(declaration.id)) return undefined;
  const path = spelled(callee);
  if (ASSERTION.test(path) || INSPECTION.test(path)) return flow.plain;
  return declaration ? undefined : callGlobal(tracer, node, root, path, args);
}

function callGlobal(tracer: Tracer, node: Call, root: Identifier, path: string, args: Arguments): Value | undefined {
  const { flow } = tracer;
  const callee = unwrapped(node.callee);
  const values = allOf(args);
  if (root.name === "console" && isMember(callee) && callee.object === root) {
    if (stringOf(node.arguments[0])?.includes("%s")) observe(tracer, tracer.stringified, values);
    if (callee.computed) evaluate(tracer, callee.property);
    return observe(tracer, tracer.printed, values);
  }
  if (OWN_KEY_TEST.test(path)) {
    flow.reflectOnClasses(values[0] ?? flow.plain);
    return flow.plain;
  }
  if (path.includes("?") || path.includes(".prototype.") !== /\.toString\.call$/.test(path)) return undefined;
  if (STRINGIFIERS.has(path)) return observe(tracer, tracer.stringified, values);
  if (PLAIN_GLOBALS.has(path) || PLAIN_GLOBALS.has(root.name)) return flow.plain;
  if (ERROR_CLASS.test(path))
    return flow.container([
      observe(tracer, tracer.stringified, values.slice(0, 1)),
      ...values.slice(1).map((options) => contentsOf(tracer, options)),
    ]);
  if (TYPED_ARRAY.test(path)) return flow.container([flow.plain]);
  if (TIMERS.has(path)) {
    flow.call(values[0] ?? flow.plain, { positional: [], spread: flow.union([flow.plain, ...values.slice(1)]) });
    return flow.plain;
  }
  if (args.spread && path !== "Array" && path !== "Array.of") return undefined;
  return callCollections(tracer, path, values, node.arguments) ?? callPromise(tracer, path, values[0] ?? flow.plain);
}

function mayInspect(callee: Node): boolean {
  const name = lastName(callee);
  return (
    isInspector(name) ||
    name === "formatWithOptions" ||
    (isMember(callee) && lastName(unwrapped(callee.object)) === "console")
  );
}

function callCollections(tracer: Tracer, path: string, values: Value[], nodes: readonly Node[]): Value | undefined {
  const { flow } = tracer;
  const [first = flow.plain, second] = values;
  switch (path) {
    case "Array":
    case "Array.of":
      return flow.container(values);
    case "Array.from": {
      const items = flow.element(first);
      return flow.container([second ? flow.call(second, { positional: [items, flow.plain] }) : items]);
    }
    case "Set":
    case "WeakSet": {
      const set = flow.container([flow.element(first)]);
      for (const thing of set.things) tracer.sets.add(thing);
      return set;
    }
    case "Map":
    case "WeakMap": {
      const pairs = flow.element(first);
      return newMap(tracer, itemAt(tracer, pairs, 0), itemAt(tracer, pairs, 1));
    }
    case "Object.getOwnPropertyNames":
      flow.reflectOnClasses(first);
      return flow.container([flow.plain]);
    case "Object.create":
      if (nodes[0]?.type === "NullLiteral" && !second) return flow.object();
      return second ? undefined : heirOf(tracer, flow.either(flow.object(), first));
    case "Object.assign":
      for (const source of values.slice(1)) copyProperties(tracer, source, first, nodes[values.indexOf(source)]);
      return first;
    case "Object.keys":
      return flow.container([flow.plain]);
    case "Object.values":
      return flow.container([contentsOf(tracer, first)]);
    case "Object.entries":
      return flow.container([tuple(tracer, [flow.plain, contentsOf(tracer, first)])]);
    case "Object.fromEntries":
      return flow.object(itemAt(tracer, flow.element(first), 1));
    case "Object.freeze":
    case "Object.seal":
    case "Object.preventExtensions":
      tracer.failures?.refusals.frozen.push(first);
      return first;
    case "JSON.stringify":
      tracer.failures?.refusals.serialized.push(first);
      if (second && nodes[1]?.type !== "NullLiteral") showToReplacer(tracer, second, first);
      return flow.plain;
    case "JSON.parse": {
      const data = flow.container([flow.plain]);
      flow.store(data, data);
      return second ? undefined : flow.either(flow.plain, data);
    }
    default:
      return undefined;
  }
}

/** The replacer of `JSON.stringify` is shown all that the data holds, and all that it or a `toJSON` returns. */
function showToReplacer(tracer: Tracer, replacer: Value, data: Value): void {
  const { flow } = tracer;
  const parts = flow.value();
  const holders = flow.select(parts, ({ kind }) => kind !== "function" && kind !== "class");
  const callees = flow.either(replacer, tracer.anyProperty("toJSON"));
  const replaced = callEach(tracer, callees, holders, { positional: [flow.plain, parts] });
  flow.into(flow.either(data, contentsOf(tracer, holders), replaced), parts);
}

/** A literal says which properties an instance is given. Any other source may hide its methods. */
function copyProperties(tracer: Tracer, source: Value, target: Value, node: Node | undefined): void {
  const { flow } = tracer;
  const [literal] = source.things;
  const isNamed = (property: ObjectExpression["properties"][number]) =>
    property.type === "ObjectProperty" && keyName(property.key, property.computed) !== undefined;
  if (literal?.kind === "container" && node?.type === "ObjectExpression" && node.properties.every(isNamed)) {
    for (const [name, value] of literal.fields) storeField(tracer, target, name, value);
  } else {
    flow.store(target, contentsOf(tracer, source));
    flow.escape(flow.select(target, ({ kind }) => kind !== "container"));
  }
}

/** A promise is taken for the value that it holds, and to reject it is to throw. */
function callPromise(tracer: Tracer, path: string, argument: Value): Value | undefined {
  const { flow } = tracer;
  switch (path) {
    case "Promise": {
      const outcome = flow.value();
      const settle = (target: Value) =>
        flow.libraryFunction((given) => {
          flow.into(given, target);
          return flow.plain;
        });
      flow.call(argument, { positional: [settle(outcome), settle(flow.thrown)] });
      return outcome;
    }
    case "Promise.resolve":
    case "Promise.all":
      return argument;
    case "Promise.race":
      return flow.element(argument);
    case "Promise.allSettled": {
      const report = flow.object(flow.plain);
      storeField(tracer, report, "value", flow.element(argument));
      storeField(tracer, report, "reason", tracer.caught);
      return flow.container([report]);
    }
    case "Promise.reject":
      flow.into(argument, flow.thrown);
      return flow.plain;
    case "Promise.any":
      flow.escape(flow.thrown);
      return flow.element(argument);
    default:
      return undefined;
  }
}

function observe({ flow }: Tracer, observed: Value[], values: readonly Value[]): Value {
  for (const value of values) observed.push(value);
  return flow.plain;
}
