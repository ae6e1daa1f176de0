import { entry, getOrCreate } from "../../collections";
import {
  ANYTHING,
  type Callable,
  type Class,
  type Container,
  Edge,
  PLAIN,
  type Thing,
  UNKNOWN,
  Value,
  type Watcher,
} from "./things";

/** Past this many things a value stops telling them apart, which keeps solving linear in the size of the text. */
const MOST_THINGS = 48;

const ONLY_PLAIN: readonly Thing[] = [PLAIN];
const ONLY_UNKNOWN: readonly Thing[] = [UNKNOWN];

/** Values, the edges between them, and what happens to a thing that leaves the text. */
export class Graph {
  readonly plain = this.constant(PLAIN);
  readonly unknown = this.constant(UNKNOWN);
  readonly anything = this.constant(ANYTHING);
  /** All that code outside the text may hold. */
  readonly escaped: Thing[] = [];

  /** Stands for every container that has escaped: they all hold what is unknown, and let out what is put in. */
  private readonly outsideContainer: Container = {
    kind: "container",
    fields: new Map(),
    unnamed: this.unknown,
    elements: this.unknown,
    escaped: true,
  };
  private readonly changed: Value[] = [];
  private readonly watched: Value[] = [];
  private released = 0;

  /** A value that holds nothing yet. */
  value(): Value {
    return new Value();
  }

  constant(thing: Thing): Value {
    const value = new Value();
    value.things = appended(value.things, thing);
    value.delivered = 1;
    value.constant = true;
    return value;
  }

  add(value: Value, thing: Thing): void {
    if (thing.kind === "container" && thing.escaped && thing.pooled) thing = this.outsideContainer;
    const { things } = value;
    if (holds(things, thing)) return;
    if (value.constant || (things.length >= MOST_THINGS && !isOpaque(thing))) {
      this.escapeThing(thing);
      if (!value.constant) this.add(value, UNKNOWN);
      return;
    }
    if (things.length === value.delivered) this.changed.push(value);
    value.things = appended(things, thing);
    if (value.escapes) this.escapeThing(thing);
  }

  /** Calls `watcher` once for each thing that the value holds, now or later. */
  each(value: Value, watcher: (thing: Thing) => void): void {
    this.watch(value, watcher);
    for (let index = 0, known = value.delivered; index < known; index++) watcher(entry(value.things, index));
  }

  /** Whatever `from` holds, `to` may hold: an assignment, an argument, a return. */
  into(from: Value, to: Value): void {
    if (from === to || from.watchers?.watcher === to) return;
    this.watch(from, to);
    for (let index = 0; index < from.delivered; index++) this.add(to, entry(from.things, index));
  }

  either(...values: Value[]): Value {
    return this.union(values);
  }

  /** `either` for a list of any length, which as arguments could overflow the stack. */
  union(values: readonly Value[]): Value {
    const [first] = values;
    if (first && values.every((value) => value === first)) return first;
    const union = new Value();
    for (const value of values) this.into(value, union);
    return union;
  }

  /** Hands a value to code that the text does not show, or to a construct that the binder does not follow. */
  escape(value: Value): void {
    if (value.escapes) return;
    value.escapes = true;
    for (const thing of value.things) this.escapeThing(thing);
  }

  /** A new list or dictionary of these items. */
  container(items: readonly Value[] = []): Value {
    const [unnamed, elements] = [new Value(), new Value()];
    this.into(unnamed, elements);
    for (const item of items) this.into(item, unnamed);
    return this.constant({ kind: "container", fields: new Map(), unnamed, elements, escaped: false, pooled: true });
  }

  /** What iterating or indexing a value gives. */
  element(value: Value): Value {
    if (value === this.plain || value === this.unknown || value === this.anything) return value;
    const result = new Value();
    this.each(value, (thing) => {
      if (thing.kind === "container") this.into(thing.elements, result);
      else if (thing.kind === "instance") this.into(thing.of.elements, result);
      else this.add(result, isOpaque(thing) ? thing : UNKNOWN);
    });
    return result;
  }

  /** `target[key] = item`. */
  store(target: Value, item: Value): void {
    this.each(target, (thing) => {
      if (thing.kind === "container") this.into(item, thing.unnamed);
      else this.escape(item);
    });
  }

  field(holder: Class | Container, name: string): Value {
    return getOrCreate(holder.fields, name, () => {
      if (holder === this.outsideContainer) return this.unknown;
      const field = new Value();
      if (holder.kind === "container") this.into(field, holder.elements);
      if (holder.escaped) this.share(field);
      return field;
    });
  }

  protected propagate(): void {
    while (this.changed.length > 0 || this.released < this.escaped.length) {
      // What escapes is dealt with first, since containers are no longer told apart afterwards.
      const value = this.released < this.escaped.length ? undefined : this.changed.pop();
      if (!value) this.release(entry(this.escaped, this.released++));
      while (value && value.delivered < value.things.length) {
        const thing = entry(value.things, value.delivered++);
        // A watcher that is added meanwhile has already been told of this thing.
        for (let edge = value.watchers; edge; edge = edge.next) {
          const { watcher } = edge;
          if (typeof watcher === "function") watcher(thing);
          else this.add(watcher, thing);
        }
      }
    }
  }

  /**
   * V8 may put some things straight among its old objects, where even a dead one keeps alive all that it leads to.
   * Through the watchers that would be the whole graph and the syntax tree.
   */
  protected dropWatchers(): void {
    for (const value of this.watched) value.watchers = undefined;
  }

  private watch(value: Value, watcher: Watcher): void {
    if (value.constant) return;
    if (!value.watchers) this.watched.push(value);
    value.watchers = new Edge(watcher, value.watchers);
  }

  /** A function that is called from out of sight may be given anything. */
  protected callBlindly(callable: Callable): void {
    for (const { value } of callable.parameters) this.add(value, ANYTHING);
  }

  protected escapeThing(thing: Thing): void {
    if (isOpaque(thing)) return;
    if (thing.kind === "class") {
      if (thing.classEscaped) return;
      thing.classEscaped = true;
    } else {
      const owner = thing.kind === "instance" ? thing.of : thing;
      if (owner.escaped) return;
      owner.escaped = true;
    }
    this.escaped.push(thing);
  }

  /** Outside code can call a thing that it holds, and read and write all that the thing holds. */
  private release(thing: Thing): void {
    if (thing.kind === "function") {
      this.callBlindly(thing);
      this.escape(thing.result);
    } else if (thing.kind === "class") {
      this.escape(thing.instance);
    } else if (thing.kind === "container") {
      this.share(thing.unnamed);
      for (const field of thing.fields.values()) this.share(field);
    } else if (thing.kind === "instance") {
      for (const field of thing.of.fields.values()) this.share(field);
      for (const methods of thing.of.methods.values()) {
        for (const method of methods) if (!method.sealed) this.escape(method.value);
      }
      this.each(thing.of.bases, (base) => base.kind === "class" && this.escape(base.instance));
    }
  }

  private share(value: Value): void {
    this.escape(value);
    this.add(value, UNKNOWN);
  }
}

export function isOpaque(thing: Thing): thing is typeof PLAIN {
  return thing === PLAIN || thing === UNKNOWN || thing === ANYTHING;
}

/** Most lists stay at one or two things, and `push` would make room for seventeen. */
function appended(things: readonly Thing[], thing: Thing): readonly Thing[] {
  if (things.length === 0) return thing === UNKNOWN ? ONLY_UNKNOWN : thing === PLAIN ? ONLY_PLAIN : [thing];
  if (things.length === 1) return [entry(things, 0), thing];
  (things as Thing[]).push(thing);
  return things;
}

/** On short lists a loop beats the call of `includes`. */
function holds(things: readonly Thing[], thing: Thing): boolean {
  for (let index = things.length - 1; index >= 0; index--) if (things[index] === thing) return true;
  return false;
}
