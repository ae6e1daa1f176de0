import { getOrCreate } from "../../../collections";
import type { Flow } from "../../../program/flow/flow";
import { ANYTHING, type Container, PLAIN, type Thing, UNKNOWN, type Value } from "../../../program/flow/things";

/**
 * Arrays. PHP copies them, so none ever changes: writing an element gives the variable another array.
 * It matters whether one may have string keys, since those name parameters when it is unpacked into a call.
 */
export class Arrays {
  readonly generators = new Set<Thing>();
  private readonly withStringKeys = new Set<Thing>();
  private readonly lists = new Map<Value, Value>();
  private readonly maps = new Map<Value, Value>();
  private readonly elements = new Map<Value, Value>();

  constructor(private readonly flow: Flow) {}

  /** The one array of these items. */
  of(items: Value, keyed: boolean): Value {
    const { flow } = this;
    if (items === flow.plain && !keyed) return items;
    return getOrCreate(keyed ? this.maps : this.lists, items, () => {
      const array = this.create(items);
      if (keyed) this.withStringKeys.add(array);
      return flow.constant(array);
    });
  }

  /** A list that can be told from any other. If it escapes, `unnamed` hears of it and its elements stay as they are. */
  create(elements: Value): Container {
    const unnamed = this.flow.value();
    this.flow.into(elements, unnamed);
    return { kind: "container", fields: new Map(), unnamed, elements, escaped: false };
  }

  /** A generator is a list of what it yields, until it escapes. Then so does all that its function gives. */
  generator(items: Value, result: Value): Value {
    const generator = this.create(items);
    this.flow.each(generator.unnamed, (thing) => thing === UNKNOWN && this.flow.escape(result));
    this.generators.add(generator);
    return this.flow.constant(generator);
  }

  /** Calls `then` once, as soon as the value may have string keys. */
  ifKeyed(value: Value, then: () => void): void {
    let told = false;
    this.flow.each(value, (thing) => {
      if (told || thing === PLAIN || (thing.kind === "container" && !this.withStringKeys.has(thing))) return;
      told = true;
      then();
    });
  }

  /** An array of these items, with string keys if any of the sources has them. */
  derive(items: Value, sources: readonly Value[]): Value {
    const { flow } = this;
    const array = flow.value();
    flow.into(this.of(items, false), array);
    for (const source of sources) this.ifKeyed(source, () => flow.into(this.of(items, true), array));
    return array;
  }

  element(value: Value): Value {
    return getOrCreate(this.elements, value, () => this.flow.element(value));
  }

  /** What iterating gives: the elements of an array, or the properties of an object. */
  contents(value: Value): Value {
    const { flow } = this;
    const contents = flow.value();
    flow.into(this.element(value), contents);
    flow.each(value, (thing) => thing.kind === "instance" && flow.add(contents, ANYTHING));
    return contents;
  }

  /** `$target[$key] = $item` hands the key and the item over if the target is an object. */
  offer(target: Value, item: Value): void {
    const { flow } = this;
    if (item === flow.plain) return;
    flow.each(target, (thing) => thing !== PLAIN && thing.kind !== "container" && flow.escape(item));
  }
}
