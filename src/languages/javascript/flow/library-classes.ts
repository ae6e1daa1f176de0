import type { Class, Thing, Value } from "../../../program/flow/things";
import { tuple } from "./arrays";
import { storeField } from "./stores";
import type { Tracer } from "./tracer";

// Maps and generators are described as classes, since what their methods give is not what iterating them gives.

export function newMap(tracer: Tracer, initialKeys: Value, initialValues: Value): Value {
  const { flow } = tracer;
  const map = flow.class(undefined);
  const [keys, values] = [flow.field(map, "#keys"), flow.field(map, "#values")];
  const pair = tuple(tracer, [keys, values]);
  flow.into(initialKeys, keys);
  flow.into(initialValues, values);
  flow.into(pair, map.elements);
  const callback = flow.value();
  flow.call(callback, { positional: [values, keys, map.instance] });
  define(tracer, map, ["forEach"], flow.plain, callback, flow.unknown);
  define(tracer, map, ["set"], map.instance, keys, values);
  define(tracer, map, ["get"], flow.either(values, tracer.nothing));
  define(tracer, map, ["keys"], flow.container([keys]));
  define(tracer, map, ["values"], flow.container([values]));
  define(tracer, map, ["entries"], flow.container([pair]));
  define(tracer, map, ["has", "delete", "clear"], flow.plain);
  flow.into(flow.plain, flow.field(map, "size"));
  return map.instance;
}

/** A generator of what it `gives`, by yielding or returning. What is sent into it is not followed. */
export function newGenerator(tracer: Tracer, gives: Value): Value {
  const { flow } = tracer;
  const generator = flow.class(undefined);
  const values = flow.field(generator, "#values");
  flow.into(gives, values);
  flow.into(values, generator.elements);
  const step = flow.object(flow.plain);
  storeField(tracer, step, "value", values);
  define(tracer, generator, ["next"], step, flow.unknown);
  define(tracer, generator, ["throw"], step, flow.thrown);
  define(tracer, generator, ["return"], step, values);
  return generator.instance;
}

export function isLibraryInstance(thing: Thing): boolean {
  return thing.kind === "instance" && thing.of.fields.has("#values");
}

function define({ flow }: Tracer, owner: Class, names: readonly string[], result: Value, ...parameters: Value[]): void {
  const method = flow.function(
    undefined,
    parameters.map((value) => ({ takes: "position", value })),
  );
  method.called = true;
  flow.into(result, method.result);
  for (const name of names) flow.add(flow.field(owner, name), method);
}
