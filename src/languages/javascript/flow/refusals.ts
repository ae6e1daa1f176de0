import { getOrCreate } from "../../../collections";
import type { Flow } from "../../../program/flow/flow";
import { ANYTHING, type Class, type Thing, UNKNOWN, type Value } from "../../../program/flow/things";

/** The engine names the class of an object that refuses a write, or that JSON cannot hold because it holds itself. */
export class Refusals {
  readonly frozen: Value[] = [];
  readonly serialized: Value[] = [];
  readonly writes: [receiver: Value, name: string | undefined][] = [];
  readonly accessors: [Class, name: string | undefined, kind: "get" | "set"][] = [];

  /** After solving: the objects whose class an error may name. */
  refusers(flow: Flow): Thing[] {
    const frozen = new Set(this.frozen.flatMap(({ things }) => things));
    const settable = new Set(this.accessors.flatMap(([, name, kind]) => (kind === "set" ? name : [])));
    const readOnly = new Map<string | undefined, Set<Thing>>();
    for (const [{ self }, name] of this.accessors) {
      if (!settable.has(name))
        for (const thing of self.things) getOrCreate(readOnly, name, () => new Set<Thing>()).add(thing);
    }
    const written = this.writes.flatMap(([{ things }, name]) =>
      things.filter((thing) => frozen.has(thing) || (thing.kind === "instance" && readOnly.get(name)?.has(thing))),
    );
    const serialized = this.serialized.flatMap(({ things }) => things);
    const circular = onCycles(serialized, (thing) => heldBy(flow, thing));
    return written.concat(circular.filter(({ kind }) => kind === "instance"));
  }
}

function heldBy(flow: Flow, thing: Thing): readonly Thing[] {
  if (thing === UNKNOWN) return flow.escaped;
  if (thing === ANYTHING) return [UNKNOWN, ...flow.classes.flatMap(({ instance }) => instance.things)];
  if (thing.kind === "container") return thing.elements.things;
  return thing.kind === "instance" ? [...thing.of.fields.values()].flatMap(({ things }) => things) : [];
}

/** The things that can be reached from some roots and lead back to themselves, by Tarjan's algorithm. */
function onCycles(roots: readonly Thing[], next: (thing: Thing) => readonly Thing[]): Thing[] {
  const found: Thing[] = [];
  const stack: Thing[] = [];
  /** The place of each thing on the stack, or infinity once it has left it. */
  const places = new Map<Thing, number>();
  /** Gives the lowest place that a thing leads to. */
  const search = (thing: Thing): number => {
    const place = stack.push(thing) - 1;
    places.set(thing, place);
    let lowest = Number.POSITIVE_INFINITY;
    for (const held of next(thing)) lowest = Math.min(lowest, places.get(held) ?? search(held));
    if (lowest < place) return lowest;
    for (const member of stack.splice(place)) {
      places.set(member, Number.POSITIVE_INFINITY);
      if (lowest === place) found.push(member);
    }
    return Number.POSITIVE_INFINITY;
  };
  for (const root of roots) if (!places.has(root)) search(root);
  return found;
}
