import { isOpaque } from "../../../program/flow/graph";
import { ANYTHING, type Container, type Thing, UNKNOWN, type Value } from "../../../program/flow/things";
import type { Names } from "../../../program/names";
import type { Span } from "../../../program/types";
import { spanOf } from "../../../syntax/babel";
import { isCollection } from "./arrays";
import { classOf } from "./members";
import { isForeign } from "./script-flow";
import type { Tracer } from "./tracer";

/** After solving: pins the names that the program can print or read. */
export function pinObserved(tracer: Tracer): void {
  const { names } = tracer.binder;
  const quoted = tracer.failures?.quoted() ?? [];
  const pinName = (thing: Thing) => {
    if ((thing.kind === "function" || thing.kind === "class") && thing.name) names.pin(thing.name, "observed");
  };
  const pinClassName = (thing: Thing) => {
    classOf(tracer, thing)?.things.forEach(pinName);
    if (thing.kind === "container") thing.fields.get("constructor")?.things.forEach(pinName);
  };

  for (const thing of reach(tracer, tracer.printed, (shown) => shownInside(tracer, shown))) {
    pinName(thing);
    pinClassName(thing);
  }
  for (const thing of reach(tracer, tracer.named)) pinName(thing);
  for (const thing of reach(tracer, tracer.classified)) pinClassName(thing);
  // The constructor of an object from outside is not followed, and may be what is printed or named.
  if (tracer.asked.some(isForeign) && (tracer.named.some(isForeign) || tracer.printed.some(isForeign))) {
    tracer.flow.handedOut().forEach(pinClassName);
  }
  if (names.settings.boundary === "module") exposeConstructors(tracer);

  // Text is made of foreign values all the time, so only a function that is seen to arrive counts.
  // A key that may be a string is taken for one: helpers that accept a key or a callback use only the former as a key.
  const functionKeys = tracer.computedKeys.filter(({ things }) => !things.some(isOpaque));
  const converted = new Set(tracer.stringified.concat(functionKeys));
  for (const value of converted) {
    if (isForeign(value)) continue;
    // The text of an array is that of its items.
    for (const thing of value.things)
      if (isArray(tracer, thing) && !isForeign(thing.elements)) converted.add(thing.elements);
  }
  for (const thing of thingsOf(converted)) {
    const source = tracer.sources.get(thing);
    if (source) quoted.push(spanOf(source));
  }
  pinWithin(names, quoted);
}

/** Other files dispatch on `constructor.name`, and print it with every instance. */
function exposeConstructors({ binder, flow, prototypes }: Tracer): void {
  for (const thing of flow.handedOut()) {
    const constructs = thing.kind === "class" || (thing.kind === "function" && prototypes.has(thing));
    if (constructs && thing.name) binder.names.expose(thing.name);
  }
}

/** What some values may be. A caller from outside can pass only what has escaped. */
function reach({ flow }: Tracer, values: readonly Value[], inside?: (thing: Thing) => Iterable<Value>): Set<Thing> {
  const found = thingsOf(values);
  for (const thing of found) {
    if (thing === ANYTHING) found.add(UNKNOWN);
    else if (thing === UNKNOWN) for (const escaped of flow.handedOut()) found.add(escaped);
    else for (const { things } of inside?.(thing) ?? []) for (const held of things) found.add(held);
  }
  return found;
}

function isArray(tracer: Tracer, thing: Thing): thing is Container {
  return thing.kind === "container" && isCollection(tracer, thing) && !tracer.sets.has(thing);
}

function thingsOf(values: Iterable<Value>): Set<Thing> {
  const found = new Set<Thing>();
  for (const { things } of values) for (const thing of things) found.add(thing);
  return found;
}

function shownInside({ flow }: Tracer, thing: Thing): Iterable<Value> {
  if (thing.kind === "function") return [flow.properties.get(thing) ?? flow.plain];
  if (thing.kind === "container") return [thing.elements];
  if (thing.kind === "class") return [thing.bases, ...thing.fields.values()];
  if (thing.kind !== "instance") return [];
  // An instance of a class without a name is shown under that of its base.
  return thing.of.name ? thing.of.fields.values() : [thing.of.bases, ...thing.of.fields.values()];
}

/** Pins every name that is spelled in these stretches of text. */
function pinWithin(names: Names, spans: readonly Span[]): void {
  if (spans.length === 0) return;
  const shown = new Uint8Array(spans.reduce((last, { end }) => Math.max(last, end), 0));
  for (const { start, end } of spans) shown.fill(1, Math.max(start, 0), end);
  for (const site of names.sites) if (shown[site.start]) names.pin(site, "observed");
}
