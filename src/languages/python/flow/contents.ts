import { getOrCreate } from "../../../collections";
import { type Arguments, type Callable, type Class, type Thing, Value } from "../../../program/flow/things";
import { basesOf } from "../conventions";
import { EXCEPTION_BASES } from "../library";
import { lastName } from "../nodes";
import type { Model } from "./model";

/** What Python's own objects keep of the text's values, and the attributes through which they give them back. */
export class Contents {
  /** A default dictionary's factory, and the arguments of an exception. Both are printed with their holder. */
  private readonly kept = new Map<Thing, Value>();
  private readonly allFactories = new Value();
  /** Holds something once a bound method or an `AttributeError` is asked for its object, which may be any. */
  private readonly asked = new Value();
  private readonly hasExceptions: boolean;

  constructor(private readonly model: Model) {
    this.hasExceptions = model.facts.classes.flatMap(basesOf).some((base) => EXCEPTION_BASES.test(lastName(base)));
  }

  keptBy(holder: Thing): readonly Thing[] {
    return this.kept.get(holder)?.things ?? [];
  }

  keepFactory(dictionary: Value, factory: Value): void {
    for (const thing of dictionary.things) this.kept.set(thing, factory);
    this.model.flow.into(factory, this.allFactories);
  }

  /** An exception keeps its arguments, whatever its `__init__` does with them. */
  keepArguments(classes: Value, { positional, spread }: Arguments): void {
    if (!this.hasExceptions) return;
    const { model } = this;
    model.flow.each(classes, (thing) => {
      if (thing.kind !== "class" || model.kindOf(thing) !== "exception") return;
      for (const value of positional.concat(spread ?? [])) model.flow.into(model.own(value), this.argumentsOf(thing));
    });
  }

  /** Lets out what an attribute may give back. */
  read(receiver: Value, name: string): void {
    const { flow, facts, anyError, quoted } = this.model;
    if (name === "__self__" || name === "im_self") {
      flow.into(flow.plain, this.asked);
    } else if (name === "obj" && facts.boundErrors.has("AttributeError")) {
      flow.each(receiver, (thing) => thing.kind === "instance" && thing.of === anyError && flow.add(this.asked, thing));
    } else if (name === "__closure__") {
      flow.each(receiver, (thing) => thing.kind === "function" && this.openCells(thing));
    } else if (/^(args|keywords|__(kw)?defaults__)$/.test(name)) {
      flow.each(receiver, (thing) => {
        if (thing.kind === "function") for (const { value } of (thing.method ?? thing).parameters) flow.escape(value);
        if (thing.kind !== "instance" || name !== "args") return;
        if (thing.of !== anyError) flow.escape(this.argumentsOf(thing.of));
        else if (facts.boundErrors.has("KeyError")) flow.escape(quoted);
      });
    }
  }

  /** `dictionary.default_factory`. The dictionary may have escaped, and then is not told from others. */
  factories(): Value {
    const { flow } = this.model;
    flow.escape(this.allFactories);
    return flow.unknown;
  }

  /** Runs after the walk, when all classes and functions are known. */
  stateEscapes(): void {
    const { flow, facts, definitions, observations } = this.model;
    this.model.once(this.asked, () => {
      for (const { self, value } of flow.classes) flow.escape(flow.either(self, value));
    });
    if (!facts.boundErrors.has("StopIteration")) return;
    // What a generator or a coroutine returns is the `value` of that exception.
    const generators = new Set(observations.generators.values());
    for (const [callable, { node }] of definitions) {
      if (callable.kind !== "function" || !(generators.has(callable) || node.has("async"))) continue;
      flow.each(callable.result, (thing) => observations.generators.has(thing) || flow.escape(flow.constant(thing)));
    }
  }

  private argumentsOf(owner: Class): Value {
    return getOrCreate(this.kept, owner, () => this.model.flow.value());
  }

  private openCells(callable: Callable): void {
    const { model } = this;
    const definition = model.definitionOf(callable);
    for (const site of definition ? model.facts.freeVariablesOf(definition) : [])
      model.flow.escape(model.variableAt(site));
  }
}
