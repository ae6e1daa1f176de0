import type { Callable, Thing, Value } from "../../../program/flow/things";
import type { Names } from "../../../program/names";
import type { Reason } from "../../../program/reasons";
import { sidesOf } from "../classes";
import { CORE_HERITAGE, type Namespace, type Side } from "../namespace";
import type { Objects } from "./objects";

/**
 * - lines: `to_s`, also of the elements of an array, as with `puts` and `join`.
 * - string: `to_s`, which inspects the elements of a collection.
 */
export type Sight = "lines" | "string" | "inspect" | "message" | "class" | "name" | "parameters" | "methods";

export function pinKeywords({ parameters }: Callable, names: Names): void {
  for (const { takes, site } of parameters) if (site && takes === "keyword") names.pin(site, "keyword");
}

/** Collects what the program looks at, and pins the names that it would see there. */
export class Observers {
  /** Errors that are raised or made without a message, and so report the name of their class. */
  readonly wordless: Value;
  private readonly sights = new Map<Sight, Set<Value>>();

  constructor(private readonly objects: Objects) {
    this.wordless = objects.flow.value();
  }

  observe(sight: Sight, value: Value): void {
    if (value === this.objects.flow.plain) return;
    this.sights.set(sight, (this.sights.get(sight) ?? new Set()).add(value));
  }

  /** After the flow is solved. */
  conclude(): void {
    const { objects } = this;
    const { names, constants } = objects.facts;
    // Each sight can lead only to later ones, and a set's iteration visits what is added meanwhile.
    for (const sight of ["lines", "string", "inspect", "message", "class", "name", "methods"] as const) {
      const seen = new Set<Thing>();
      for (const value of this.sights.get(sight) ?? []) {
        for (const thing of value.things) {
          if (!seen.has(thing)) this.look(sight, thing);
          seen.add(thing);
        }
      }
    }
    for (const thing of objects.flow.possible(this.sights.get("parameters") ?? [])) {
      if (thing.kind !== "function") continue;
      for (const { site } of thing.parameters) if (site) names.pin(site, "observed");
    }
    // Outside code that holds a method or block passes keywords by the names that it knows.
    for (const callable of objects.flow.functions) if (callable.escaped) pinKeywords(callable, names);
    for (const side of sidesOf(constants.namespaces)) {
      if (objects.classOf(side).escaped)
        this.pinName(side.namespace, side.inherits("unseen") ? "unseen-base" : "escapes");
      if (side.inherits("test")) this.pinName(side.namespace, "test");
    }
  }

  private look(sight: Sight, thing: Thing): void {
    const isShown = sight === "lines" || sight === "string" || sight === "inspect";
    if (thing.kind === "container" && isShown) this.observe(sight === "lines" ? sight : "inspect", thing.elements);
    // A hash is inspected even by `puts`, and a method object shows its class and parameters.
    if (thing.kind === "container" && isShown && this.objects.hashes.has(thing))
      this.observe("inspect", thing.elements);
    if (thing.kind === "function" && isShown && thing.name) {
      this.observe("parameters", this.objects.flow.constant(thing));
      this.observe("name", this.objects.anyClass);
    }
    const side = this.objects.sideOf(thing);
    if (!side || thing.kind !== "instance") return;

    if (sight === "methods") {
      for (const { methods } of side.namespace.instances.lineage().concat(side.lineage())) {
        this.objects.facts.methods.pinAll("reflection", methods.values());
      }
    } else if (sight === "name" || sight === "class") {
      if (side.isSingleton === (sight === "name")) this.pinName(side.namespace, "observed");
    } else if (sight === "message" || (sight !== "inspect" && side.inherits("error") && !side.isSingleton)) {
      const isWordless = this.wordless.things.includes(thing) && !this.overrides(side, "to_s");
      const isReworded = sight === "message" && this.overrides(side, "message");
      if (isWordless && !isReworded) this.pinName(side.namespace, "observed");
    } else if (!this.overrides(side, sight === "inspect" ? "inspect" : "to_s")) {
      this.pinName(side.namespace, "observed");
      if (sight !== "inspect" && !(side.heritage & CORE_HERITAGE)) return;
      if (side.isSingleton) return;
      for (const [name, field] of thing.of.fields) if (name.startsWith("@")) this.observe("inspect", field);
    }
  }

  /** Has a version of its own of a method that would show its class, and one that does not fall back on that. */
  private overrides(side: Side, name: string): boolean {
    return side.defines(name) && !side.lineage().some((owner) => owner.callsSuper(name));
  }

  /** The name of a class includes those of the modules around it. */
  private pinName(namespace: Namespace | undefined, reason: Reason): void {
    for (; namespace?.site; namespace = namespace.owner) this.objects.facts.names.pin(namespace.site, reason);
  }
}
