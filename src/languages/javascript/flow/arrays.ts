import { wordSet } from "../../../collections";
import { type Arguments, type Container, PLAIN, type Thing, type Value } from "../../../program/flow/things";
import { callEach } from "./calls";
import type { Tracer } from "./tracer";

/** The positions of a longer array literal are not told apart. */
const LONGEST_TUPLE = 4;
const REORDERING = wordSet("copyWithin reverse shift sort splice unshift");

/** An array whose items keep their positions, so that the key of a pair is not taken for its value. */
export function tuple({ flow }: Tracer, items: readonly Value[]): Value {
  if (items.length < 2 || items.length > LONGEST_TUPLE) return flow.container(items);
  const array = flow.container();
  for (const thing of array.things) {
    if (thing.kind === "container")
      for (const [at, item] of items.entries()) flow.into(item, flow.field(thing, `${at}`));
  }
  return array;
}

export function itemAt(tracer: Tracer, array: Value, position: number): Value {
  const { flow } = tracer;
  const item = flow.value();
  flow.each(array, (thing) => {
    if (thing.kind !== "container") return flow.into(flow.element(flow.constant(thing)), item);
    flow.into(thing.unnamed, item);
    flow.into(flow.field(thing, `${position}`), item);
  });
  return item;
}

/** After a method that may move the items, any of them may be anywhere. */
export function reorder({ flow }: Tracer, array: Container, method: string | undefined): void {
  if (method === undefined || REORDERING.has(method)) flow.into(array.elements, array.unnamed);
}

export function isCollection({ flow }: Tracer, thing: Thing): boolean {
  return thing === PLAIN || (thing.kind === "container" && !flow.objects.has(thing));
}

/** Calls one of the `COLLECTION_METHODS`. */
export function callCollection(
  tracer: Tracer,
  collection: Value,
  name: string,
  { positional, spread }: Arguments,
): Value {
  const { flow } = tracer;
  const [callback = spread ?? flow.plain, second = spread] = positional;
  const items = flow.element(collection);
  const keys = flow.map(collection, (thing) => (tracer.sets.has(thing) ? items : flow.plain));
  const visit = () => callEach(tracer, callback, second ?? flow.plain, { positional: [items, keys, collection] });
  switch (name) {
    case "entries":
      return flow.container([tuple(tracer, [keys, items])]);
    case "flat":
      return flatten(tracer, items);
    case "map":
      return flow.container([visit()]);
    case "flatMap":
      return flatten(tracer, visit());
    case "reduce":
    case "reduceRight": {
      const total = flow.value();
      flow.into(second ?? items, total);
      if (spread) flow.into(items, total);
      flow.into(flow.call(callback, { positional: [total, items, keys, collection] }), total);
      return total;
    }
    case "sort":
    case "toSorted":
      flow.call(callback, { positional: [items, items] });
      return name === "sort" ? collection : flow.container([items]);
    case "replace":
    case "replaceAll":
      flow.call(second ?? flow.plain, { positional: [], spread: flow.plain });
      return flow.plain;
    default:
      visit();
      return name === "filter" ? flow.container([items]) : name === "find" || name === "findLast" ? items : flow.plain;
  }
}

/** An array of these items and of what the arrays among them hold, at any depth. */
function flatten({ flow }: Tracer, items: Value): Value {
  const all = flow.value();
  flow.into(items, all);
  flow.each(all, (thing) => thing.kind === "container" && !flow.objects.has(thing) && flow.into(thing.elements, all));
  return flow.container([all]);
}
