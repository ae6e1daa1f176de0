import type { Flow } from "../../../program/flow/flow";
import { ANYTHING, PLAIN, type Thing, type Value } from "../../../program/flow/things";
import type { Texts } from "./texts";

/** Arrays, of which it matters whether they may have string keys: unpacked into a call, those name parameters. */
export class Arrays {
  private readonly lists = new Set<Thing>();

  constructor(
    private readonly flow: Flow,
    private readonly texts: Texts,
  ) {}

  make(items: readonly Value[], keyed: boolean): Value {
    const array = this.flow.container(items);
    if (!keyed) for (const thing of array.things) this.lists.add(thing);
    return array;
  }

  /** Calls `then` once, as soon as the value may have string keys. */
  ifKeyed(value: Value, then: () => void): void {
    let told = false;
    this.flow.each(value, (thing) => {
      if (told || thing === PLAIN || this.lists.has(thing) || this.texts.has(thing)) return;
      told = true;
      then();
    });
  }

  /** A new array of these items, with string keys if any of the sources has them. */
  derive(items: readonly Value[], sources: readonly Value[]): Value {
    const { flow } = this;
    const array = flow.value();
    flow.into(this.make(items, false), array);
    this.ifKeyed(flow.either(...sources), () => flow.into(this.make(items, true), array));
    return array;
  }

  /** What iterating gives: the elements of an array, or the properties of an object. */
  contents(value: Value): Value {
    const { flow } = this;
    const contents = flow.value();
    flow.into(flow.element(value), contents);
    flow.each(value, (thing) => thing.kind === "instance" && flow.add(contents, ANYTHING));
    return contents;
  }

  /** `$target[...] = $item`, for what the target holds already. */
  store(target: Value, item: Value): void {
    const { flow } = this;
    flow.each(target, (thing) => {
      if (thing !== PLAIN && !this.texts.has(thing)) flow.store(flow.constant(thing), item);
    });
  }
}
