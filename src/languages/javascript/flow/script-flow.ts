import { getOrCreate } from "../../../collections";
import { Flow } from "../../../program/flow/flow";
import { ANYTHING, type Callable, type Thing, UNKNOWN, type Value } from "../../../program/flow/things";
import type { OpenSite } from "../../../program/open-scope";

export function isForeign({ things }: Value): boolean {
  return things.includes(UNKNOWN) || things.includes(ANYTHING);
}

/** The shared flow, with JavaScript's plain objects, thrown values and properties of functions. */
export class ScriptFlow extends Flow {
  readonly thrown = this.value();
  /** The containers that are plain objects, as opposed to arrays and sets. */
  readonly objects = new Set<Thing>();
  /** The properties that each function is given, as an object. */
  readonly properties = new Map<Thing, Value>();
  /** The instances that count as escaped only because the text indexes them. No foreign value is one of them. */
  private readonly onlyIndexed = new Set<Thing>();

  object(...contents: Value[]): Value {
    const object = this.container(contents);
    for (const thing of object.things) this.objects.add(thing);
    return object;
  }

  propertiesOf(callable: Callable): Value {
    return getOrCreate(this.properties, callable, () => {
      const object = this.object();
      if (callable.escaped) this.escape(object);
      return object;
    });
  }

  /** A value with each function replaced by the object of its properties. */
  withProperties(value: Value): Value {
    const result = this.value();
    this.each(value, (thing) => {
      if (thing.kind === "function") this.into(this.propertiesOf(thing), result);
      else this.add(result, thing);
    });
    return result;
  }

  /** A function of the library, described by what it does with its arguments, all taken together. */
  libraryFunction(describe: (args: Value) => Value, name?: OpenSite): Value {
    const args = this.value();
    const callable = this.function(name, [{ takes: "rest", value: args }]);
    callable.called = true;
    this.into(describe(this.element(args)), callable.result);
    return this.constant(callable);
  }

  select(source: Value, accepts: (thing: Thing) => boolean): Value {
    const result = this.value();
    this.each(source, (thing) => accepts(thing) && this.add(result, thing));
    return result;
  }

  /** A value whose things are chosen from those of another. */
  map(source: Value, choose: (thing: Thing) => Value | undefined): Value {
    const result = this.value();
    this.each(source, (thing) => {
      const chosen = choose(thing);
      if (chosen) this.into(chosen, result);
    });
    return result;
  }

  /** Divides a value in two and joins what becomes of the parts. A part that holds nothing is not followed. */
  split(source: Value, isFirst: (thing: Thing) => boolean, follow: (part: Value, first: boolean) => Value): Value {
    const result = this.value();
    const parts: Value[] = [];
    this.each(source, (thing) => {
      const first = isFirst(thing);
      const known = parts[Number(first)];
      const part = known ?? this.value();
      parts[Number(first)] = part;
      this.add(part, thing);
      if (!known) this.into(follow(part, first), result);
    });
    return result;
  }

  /** The own keys of a class name its static methods. Those of an instance name none. */
  reflectOnClasses(value: Value): void {
    this.reflect(this.select(value, ({ kind }) => kind === "class"));
  }

  /** A computed key gives away the members of a class or an instance, and may name its methods. */
  index(thing: Thing, mayNameMethod: boolean): void {
    const staysInside = thing.kind === "instance" && (!thing.of.escaped || this.onlyIndexed.has(thing));
    if (mayNameMethod) this.reflect(this.constant(thing));
    else this.escape(this.constant(thing));
    if (staysInside) this.onlyIndexed.add(thing);
  }

  /** After solving: the things that a value from outside may be. */
  handedOut(): Thing[] {
    return this.escaped.filter((thing) => !this.onlyIndexed.has(thing));
  }

  /** Outside code that holds a function can read its properties, and catch what is thrown. */
  protected override escapeThing(thing: Thing): void {
    const isNewFunction = thing.kind === "function" && !thing.escaped;
    super.escapeThing(thing);
    if (thing.kind === "instance") this.onlyIndexed.delete(thing);
    if (!isNewFunction) return;
    this.escape(this.thrown);
    this.escape(this.properties.get(thing) ?? this.plain);
  }
}
