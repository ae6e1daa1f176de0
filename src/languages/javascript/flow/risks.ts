import type { Node } from "@babel/types";
import { append } from "../../../collections";
import type { Thing, Value } from "../../../program/flow/things";
import type { Span } from "../../../program/types";
import { spanOf } from "../../../syntax/babel";
import type { Tracer } from "./tracer";

/** A function, known by its result, or else a `try` statement. */
type Place = Value | "try";

/** Tells what makes an expression throw. It is given undefined for an argument that is never passed. */
type Test = (thing: Thing | undefined) => boolean;

/** The expressions that may throw where the program can catch it. */
export class Risks {
  private readonly risks: { node: Node; value: Value; fails: Test; place: Place }[] = [];
  /** In a library: the functions, and the names of the members, that each place calls. */
  private readonly callees = new Map<Place, (Value | string)[]>();
  /** The end of the outermost `try` statement so far. */
  private tryEnd = 0;

  constructor(private readonly tracer: Tracer) {}

  enterTry(node: Node): void {
    this.tryEnd = Math.max(this.tryEnd, spanOf(node).end);
  }

  add(node: Node, value: Value, fails: Test): void {
    const { activation, flow } = this.tracer;
    const place = this.placeOf(node);
    // Nothing catches what fails at the top level outside a `try`.
    const isCaught = place !== flow.unknown || activation.owner;
    if (isCaught && value !== flow.unknown) this.risks.push({ node, value, fails, place });
  }

  called(node: Node, callee: Value | string): void {
    if (!this.tracer.isWhole) append(this.callees, this.placeOf(node), callee);
  }

  /** After solving: the expressions at which something that fails is seen to arrive. */
  realised(): Span[] {
    const tried = this.triedPlaces();
    return this.risks.flatMap(({ node, value, fails, place }) => {
      if (this.tracer.isUpToCallers(value) && !tried.has(place)) return [];
      // A test also notes what the message names, so each thing is put to it.
      const throws = value.things.length === 0 ? fails(undefined) : value.things.filter(fails).length > 0;
      return throws ? spanOf(node) : [];
    });
  }

  private placeOf(node: Node): Place {
    return spanOf(node).start < this.tryEnd ? "try" : this.tracer.activation.result;
  }

  /** The `try` statements, and the functions that they are seen to call, directly or not. */
  private triedPlaces(): Set<Place> {
    const { tracer } = this;
    const places = new Set<Place>(["try"]);
    const followed = new Set<Value | string>();
    for (const place of places) {
      for (const callee of this.callees.get(place) ?? []) {
        if (followed.has(callee)) continue;
        followed.add(callee);
        const values = typeof callee === "string" ? (tracer.keys.get(callee) ?? []) : [callee];
        for (const value of values) if (!tracer.isUpToCallers(value)) addBodies(tracer, value, places);
      }
    }
    return places;
  }
}

function addBodies(tracer: Tracer, { things }: Value, places: Set<Place>): void {
  for (const thing of things) {
    const callables = thing.kind === "class" ? tracer.constructorOf(thing).things : [thing];
    for (const callable of callables) if (callable.kind === "function") places.add(callable.result);
  }
}
