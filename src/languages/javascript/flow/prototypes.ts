import { getOrCreate } from "../../../collections";
import { ANYTHING, type Callable, type Value } from "../../../program/flow/things";
import { type Call, isMember, lastName, spelled, unwrapped } from "../nodes";
import type { Tracer } from "./tracer";

// An object is taken for its prototypes: what is read from it may come from any of them, and what it is given goes to all.

/** The `prototype` of a function, and so also what `new` makes of it. */
export function prototypeOf(tracer: Tracer, maker: Callable): Value {
  const { flow } = tracer;
  const self = tracer.receivers.get(maker);
  if (!self) return flow.unknown;
  return getOrCreate(tracer.prototypes, maker, () => {
    const prototype = heirOf(tracer, flow.object());
    for (const own of prototype.things) tracer.makers.set(own, flow.constant(maker));
    // Outside code that holds the function can reach its prototype.
    flow.each(self, (thing) => thing === ANYTHING && flow.escape(prototype));
    return prototype;
  });
}

/** An object that inherits from a value, and from whatever else later flows into the result. */
export function heirOf({ flow, inherited }: Tracer, prototype: Value): Value {
  const heir = flow.value();
  flow.into(prototype, heir);
  flow.each(heir, (thing) => inherited.add(thing));
  return heir;
}

/** `Object.setPrototypeOf(this, Own.prototype)`, which subclasses of `Error` call and which changes nothing. */
export function restoresPrototype(tracer: Tracer, call: Call): boolean {
  const name = tracer.activation.owner?.name;
  if (!name || call.arguments.length !== 2) return false;
  const [target, prototype] = call.arguments;
  if (target?.type !== "ThisExpression" || !prototype || !isMember(prototype)) return false;
  if (spelled(call.callee) !== "Object.setPrototypeOf" || lastName(prototype) !== "prototype") return false;
  const owner = unwrapped(prototype.object);
  return (
    owner.type === "MetaProperty" || (owner.type === "Identifier" && tracer.siteOf(owner)?.binding === name.binding)
  );
}
