import { append, entry } from "../../../collections";
import type { Thing, Value } from "../../../program/flow/things";
import { NONE } from "../../../program/types";
import { keyName, type Member } from "../nodes";
import { evaluateReceiver, labelOf, noteKeyLookup, OWN_PROPERTIES } from "./members";
import { prototypeOf } from "./prototypes";
import type { Tracer } from "./tracer";

// Writes to members.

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
  tracer.failures?.refusals.writes.push([receiver, name]);
  if (property.type === "PrivateName") {
    flow.into(value, tracer.variable(property.id));
  } else if (name === "prototype" || name === "__proto__") {
    storePrototype(tracer, receiver, name, value);
  } else {
    storeField(tracer, receiver, name, value);
  }
}

function storePrototype(tracer: Tracer, holder: Value, name: string, value: Value): void {
  const { flow } = tracer;
  flow.each(holder, (thing) => {
    if (name === "prototype" && tracer.receivers.has(thing) && thing.kind === "function") {
      flow.into(value, prototypeOf(tracer, thing));
    } else {
      flow.reflect(flow.either(flow.constant(thing), value));
    }
  });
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
  flow.each(holder, (thing) => storeIn(tracer, thing, name, value));
  if (!tracer.methodNames.has(name)) return;
  flow.each(holder, (thing) => pinShadowed(tracer, thing, name));
  flow.assignMember(tracer.holderOf(holder, name), { start: NONE, end: NONE, name }, value);
}

function storeIn(tracer: Tracer, holder: Thing, name: string, value: Value): void {
  const { flow } = tracer;
  if (holder.kind === "container" || holder.kind === "class") {
    flow.into(value, flow.field(holder, name));
  } else if (holder.kind === "instance") {
    flow.into(value, flow.field(holder.of, name));
    flow.into(value, flow.field(holder.of, OWN_PROPERTIES));
  } else if (holder.kind === "function" && tracer.attached.has(name)) {
    storeIn(tracer, entry(flow.propertiesOf(holder).things, 0), name, value);
  } else {
    if (holder.kind === "function") flow.store(flow.propertiesOf(holder), value);
    flow.escape(value);
  }
}
