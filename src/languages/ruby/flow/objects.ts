import { getOrCreate } from "../../../collections";
import { Flow } from "../../../program/flow/flow";
import type { Builtin, Callable, Class, Thing, Value } from "../../../program/flow/things";
import { sidesOf } from "../classes";
import { isCoreMethod } from "../core-names";
import type { Facts } from "../facts";
import type { Attribute } from "../methods";
import type { Side } from "../namespace";

/** What core methods do with their values is stated call by call, in `CoreCalls`. */
const STATED_ELSEWHERE: Builtin = { gives: "plain" };

const CONTENTS = "@ contents";

/**
 * The text's classes as value flow sees them. Each side is a class of its own there: a Ruby class is the one instance
 * of its singleton side, which keeps `def self.name` and `def name` apart.
 */
export class Objects {
  readonly flow: Flow;
  /** The value of what gives none, such as `return`. */
  readonly nothing: Value;
  /** Every class and module of the text. */
  readonly anyClass: Value;
  /** Told apart only in a program that shows errors, since calling a method on it raises one that names the method. */
  readonly nil: Value;
  /** The names of methods that objects of any class may have. */
  readonly looseMethods = new Set<string>();
  readonly hashes = new Set<Thing>();

  private readonly classes = new Map<Side, Class>();
  private readonly sides = new Map<Class, Side>();
  private readonly singles = new Map<Thing, Value>();
  private readonly fieldReads = new Map<Value, Map<string, Value>>();
  private readonly namedValues = new Map<string, Value>();

  constructor(readonly facts: Facts) {
    const flow = new Flow(facts.names, {
      builtinMember: (name) => (isCoreMethod(name) ? STATED_ELSEWHERE : undefined),
    });
    this.flow = flow;
    this.anyClass = flow.value();
    this.nothing = flow.value();
    this.nothing.constant = true;
    this.nil = facts.showsErrors ? flow.class(undefined).instance : this.nothing;
    const { namespaces } = facts.constants;
    for (const side of sidesOf(namespaces)) {
      const created = flow.class(side.namespace.site);
      this.classes.set(side, created);
      this.sides.set(created, side);
    }
    for (const [side, created] of this.classes) {
      for (const base of side.bases) flow.into(this.classOf(base).value, created.bases);
      if (side.inherits("unseen")) flow.into(flow.unknown, created.bases);
      if (side.loose) flow.into(flow.anything, created.self);
      created.open ||= side.inherits("dynamic") || facts.methods.top.inherits("dynamic");
    }
    for (const { site, instances, singleton } of namespaces) {
      if (!site) continue;
      flow.into(this.classOf(singleton).instance, flow.variable(site));
      flow.into(this.classOf(singleton).instance, this.anyClass);
      // Whoever holds a class can make instances of it.
      flow.into(this.classOf(instances).instance, flow.field(this.classOf(singleton), "new instance"));
    }
    for (const { name, side } of facts.methods.definitions.values()) if (side.loose) this.looseMethods.add(name);
    for (const name of facts.named.constantNames) {
      for (const site of facts.constants.sitesOf(name)) flow.escape(flow.variable(site));
    }
    for (const attribute of facts.methods.attributes) this.defineAttribute(attribute);
  }

  classOf(side: Side): Class {
    return this.classes.get(side) as Class;
  }

  sideOf(thing: Thing): Side | undefined {
    return thing.kind === "instance" ? this.sides.get(thing.of) : undefined;
  }

  /** The value that holds just this thing. */
  only(thing: Thing): Value {
    return getOrCreate(this.singles, thing, () => this.flow.constant(thing));
  }

  isOpen(side: Side): boolean {
    return side.inherits("unseen") || side.inherits("dynamic") || this.facts.methods.top.inherits("dynamic");
  }

  /** All the methods of a name, in whichever class. */
  methodsNamed(name: string): Value {
    return this.named(`def ${name}`);
  }

  /** All the constants of a name, in whichever class. */
  constantsNamed(name: string): Value {
    const { flow, facts } = this;
    return getOrCreate(this.namedValues, `::${name}`, () =>
      this.union(facts.constants.sitesOf(name).map((site) => flow.variable(site))),
    );
  }

  /** A value that the whole program shares, such as a class variable. */
  named(name: string): Value {
    return getOrCreate(this.namedValues, name, () => this.flow.value());
  }

  addMethod(side: Side, name: string, callable: Callable): void {
    const { flow, facts } = this;
    const value = flow.constant(callable);
    const isTopLevel = side === facts.methods.top;
    flow.into(value, this.methodsNamed(name));
    if (!isTopLevel) flow.into(value, this.ownMethods(side, name));
    if (side.loose || facts.named.methodNames.has(name) || facts.reflection.evaluates) flow.escape(value);
    if (!callable.name) return;
    // A method that is defined again is still one method to its callers.
    const variable = flow.variable(callable.name);
    flow.into(value, variable);
    const owner = this.classOf(side);
    if (!isTopLevel && !owner.methods.has(name)) flow.method(owner, { site: callable.name, value: variable });
  }

  /** The methods of a name that a side defines itself; operators too. */
  ownMethods(side: Side, name: string): Value {
    return this.flow.field(this.classOf(side), `def ${name}`);
  }

  /** What an instance of a struct, or of a subclass of a core class, holds. */
  contents(owner: Class): Value {
    return this.flow.field(owner, CONTENTS);
  }

  /** Whatever any of the values may be. */
  union(values: readonly Value[]): Value {
    const some = values.filter((value) => value !== this.nothing);
    return some.length > 0 ? this.flow.union(some) : this.nothing;
  }

  readContents(self: Value): Value {
    return this.readField(self, CONTENTS);
  }

  writeContents(self: Value, value: Value): void {
    this.writeField(self, CONTENTS, value);
  }

  /** An instance that core methods can store things in. */
  isCollection(thing: Thing): boolean {
    const side = this.sideOf(thing);
    return side !== undefined && (side.inherits("core") || side.inherits("struct"));
  }

  hash(items: readonly Value[]): Value {
    const hash = this.flow.container(items);
    for (const thing of hash.things) this.hashes.add(thing);
    return hash;
  }

  /** One value serves every read of a name on the same `self`. */
  readField(self: Value, name: string): Value {
    const { flow } = this;
    const reads = getOrCreate(this.fieldReads, self, () => new Map<string, Value>());
    const known = reads.get(name);
    if (known) return known;
    const result = flow.value();
    reads.set(name, result);
    flow.each(self, (thing) =>
      flow.into(thing.kind === "instance" ? flow.field(thing.of, name) : flow.unknown, result),
    );
    return result;
  }

  writeField(self: Value, name: string, value: Value): void {
    const { flow } = this;
    flow.each(self, (thing) => {
      if (thing.kind === "instance") flow.into(value, flow.field(thing.of, name));
      else flow.escape(value);
    });
  }

  /** Values and all that their collections hold, at any depth. */
  withContents(...values: Value[]): Value {
    const { flow } = this;
    if (values.every((value) => value === flow.plain)) return flow.plain;
    const all = flow.value();
    for (const value of values) flow.into(value, all);
    flow.each(all, (thing) => {
      if (thing.kind === "container") flow.into(thing.elements, all);
      else if (thing.kind === "instance") flow.into(this.contents(thing.of), all);
    });
    return all;
  }

  /** What taking a value apart gives. Ruby leaves a value that is no array whole. */
  parts(value: Value): Value {
    const { flow } = this;
    if (value === flow.plain || value === flow.unknown) return value;
    const result = flow.value();
    flow.each(value, (thing) => {
      if (thing.kind === "container") {
        flow.into(thing.elements, result);
        flow.into(flow.plain, result);
        return;
      }
      flow.add(result, thing);
      if (thing.kind !== "instance") return;
      flow.into(this.contents(thing.of), result);
      for (const name of ["to_a", "to_ary", "deconstruct", "deconstruct_keys", "to_hash"]) {
        if (!this.sideOf(thing)?.defines(name)) continue;
        flow.into(this.withContents(flow.call(this.methodsNamed(name), { positional: [] })), result);
      }
    });
    return result;
  }

  private defineAttribute({ site, side, writable, ofStruct }: Attribute): void {
    const { flow } = this;
    const field = ofStruct ? CONTENTS : `@${site.key}`;
    const { self } = this.classOf(side);
    const written = flow.value();
    const callable = flow.function(site, writable ? [{ takes: "position", value: written }] : []);
    callable.called = true;
    this.writeField(self, field, written);
    flow.into(this.readField(self, field), callable.result);
    this.addMethod(side, site.key, callable);
  }
}
