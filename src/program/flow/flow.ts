import { append, entry, getOrCreate } from "../../collections";
import type { Names } from "../names";
import type { OpenSite } from "../open-scope";
import { MEMBER, NONE } from "../types";
import { applyBuiltin } from "./builtins";
import { Calls } from "./calls";
import { Classes } from "./classes";
import { Graph, isOpaque } from "./graph";
import { KeywordLinks } from "./keywords";
import { concludeMethods, MemberUse } from "./methods";
import {
  ANYTHING,
  type Arguments,
  type Builtin,
  type Callable,
  type Class,
  type FlowRules,
  type Label,
  type Method,
  type Parameter,
  PLAIN,
  type Thing,
  UNKNOWN,
  Value,
} from "./things";

/**
 * Follows functions, classes and instances through a text, for the questions that scopes cannot answer: which
 * parameter a keyword names, which method `x.name` means, whose name a program can read. Order and branches are ignored.
 *
 * A binder resolves its names, states how values move, and calls `solve`, which links or pins keywords and methods.
 * It can then ask what a value may be (`possible`) and pin by its own rules. What it cannot follow, it must `escape`.
 */
export class Flow extends Graph {
  readonly functions: Callable[] = [];
  readonly classes: readonly Class[];

  /** Indexed by declaration id. */
  private readonly variables: (Value | undefined)[];
  private readonly methodsByName = new Map<string, Value>();
  /** Undefined in a text without methods, which are all that they are kept for. */
  private readonly memberUses: MemberUse[] | undefined;
  private readonly calls: Calls;
  private readonly hierarchy: Classes;
  /** Members that were read. One that nothing is seen to define comes from somewhere else. */
  private readonly reads: Value[] = [];
  private reflectsOnAnything = false;

  constructor(
    private readonly names: Names,
    private readonly rules: FlowRules,
  ) {
    super();
    this.variables = new Array(names.declarations.length);
    this.memberUses = names.declarations.some(({ spaces }) => spaces & MEMBER) ? [] : undefined;
    this.hierarchy = new Classes(this, rules.constructorName);
    this.classes = this.hierarchy.all;
    this.calls = new Calls(this, new KeywordLinks(names));
  }

  /** The variable that a resolved site means; unknown when the text does not declare it. Links are not followed. */
  variable(site: OpenSite | undefined): Value {
    if (site === undefined || site.binding === NONE) return this.unknown;
    const value = this.variables[site.binding] ?? new Value();
    this.variables[site.binding] = value;
    return value;
  }

  /** A new function; `constant` makes a value of it. What it returns goes `into` its `result`. */
  function(name: OpenSite | undefined, parameters: readonly Parameter[]): Callable {
    const callable: Callable = {
      kind: "function",
      name,
      parameters,
      result: new Value(),
      called: false,
      escaped: false,
    };
    this.functions.push(callable);
    return callable;
  }

  /** A method as its class gives it in Python, where the receiver is the first argument. */
  unbound(method: Callable, receiver: Parameter): Value {
    return this.constant({ ...method, method, parameters: [receiver, ...method.parameters] });
  }

  /** A new class. Its bases go `into` its `bases`; an unknown one makes it open. */
  class(name: OpenSite | undefined): Class {
    return this.hierarchy.create(name);
  }

  /** Adds a method, whose site was declared with `MEMBER` among its name spaces. */
  method(owner: Class, method: Method): void {
    append(owner.methods, method.site.key, method);
    this.into(method.value, this.methodsNamed(method.site.key));
  }

  /** An instance of any of these classes, or of a subclass: the value of something with a declared type. */
  instanceOf(classes: Value): Value {
    const result = new Value();
    this.each(classes, (thing) => {
      if (thing.kind === "class") this.into(thing.self, result);
      else this.add(result, isOpaque(thing) ? thing : ANYTHING);
    });
    return result;
  }

  /** `receiver.name`, not called. Every read, write and call of a member must be stated, or methods are unsafe. */
  member(receiver: Value, label: Label): Value {
    const result = this.read(receiver, label);
    if (this.rules.builtinMember(label.name)) {
      // A builtin method that is passed around can do anything to its container.
      this.each(receiver, (thing) => {
        if (thing.kind === "container") this.escapeThing(thing);
        if (thing.kind === "container" || thing === PLAIN) this.add(result, UNKNOWN);
      });
    }
    return result;
  }

  /** `receiver.name = value`. */
  assignMember(receiver: Value, label: Label, value: Value): void {
    this.memberUses?.push(new MemberUse(receiver, label));
    this.each(receiver, (thing) => {
      const holder = thing.kind === "instance" ? thing.of : thing;
      if (holder.kind === "class" || holder.kind === "container") this.into(value, this.field(holder, label.name));
      else this.escape(value);
    });
  }

  /** `receiver.name(...)`. */
  invoke(receiver: Value, label: Label, args: Arguments): Value {
    const builtin = this.rules.builtinMember(label.name);
    if (!builtin || receiver === this.unknown) return this.call(this.read(receiver, label), args);

    const result = this.call(this.read(receiver, label, false), args);
    const builtinReceiver = new Value();
    this.each(receiver, (thing) => {
      if (thing.kind !== "container" && thing !== PLAIN) return;
      if (builtinReceiver.things.length === 0) this.into(this.builtin(builtin, builtinReceiver, args), result);
      this.add(builtinReceiver, thing);
    });
    return result;
  }

  /** Calls a function, or a class to make an instance. */
  call(callee: Value, args: Arguments): Value {
    if (callee === this.unknown) {
      this.calls.passOutside(args);
      return callee;
    }
    const result = new Value();
    this.each(callee, (thing) => {
      if (thing.kind === "function") {
        this.calls.pass(args, thing);
        this.into(thing.result, result);
      } else if (thing.kind === "class") {
        this.into(thing.instance, result);
        this.construct(thing, args);
      } else if (thing !== PLAIN && thing.kind !== "container") {
        this.calls.passOutside(args);
        this.add(result, thing === ANYTHING ? ANYTHING : UNKNOWN);
      }
    });
    return result;
  }

  /** Calls a builtin function, with the container that it works on as `receiver`. */
  builtin(builtin: Builtin, receiver: Value, args: Arguments): Value {
    return applyBuiltin(this, builtin, receiver, args);
  }

  /** The members of this value are reached by a computed name, so its methods stay and its fields escape. */
  reflect(value: Value): void {
    const reflectOn = (owner: Class) => {
      if (owner.reflected) return;
      owner.reflected = true;
      this.each(owner.bases, (base) => base.kind === "class" && reflectOn(base));
    };
    this.escape(value);
    this.each(value, (thing) => {
      if (thing.kind === "class") reflectOn(thing);
      else if (thing.kind === "instance") reflectOn(thing.of);
      else if (thing === ANYTHING) this.reflectsOnAnything = true;
    });
  }

  solve(): void {
    this.propagate();
    for (const callable of this.functions) if (!callable.called) this.callBlindly(callable);
    this.propagate();
    for (let index = 0; index < this.reads.length; index++) {
      const read = entry(this.reads, index);
      if (read.things.length > 0) continue;
      this.add(read, UNKNOWN);
      this.propagate();
    }
    this.dropWatchers();
    if (this.reflectsOnAnything) for (const owner of this.classes) owner.reflected = true;
    this.calls.keywords.conclude(this.escaped);
    if (this.memberUses) concludeMethods(this.names, this.rules, this.classes, this.memberUses);
  }

  /** After `solve`: the text's own things that these values may be or, if `deep`, may hold at any depth. */
  possible(values: Iterable<Value>, deep = false): Set<Thing> {
    const found = new Set<Thing>();
    const include = (value: Value) => {
      for (const thing of value.things) found.add(thing);
    };
    for (const value of values) include(value);
    for (const thing of found) {
      if (thing === UNKNOWN) {
        for (const escaped of this.escaped) found.add(escaped);
      } else if (thing === ANYTHING) {
        found.add(UNKNOWN);
        for (const { instance } of this.classes) include(instance);
      } else if (deep && thing.kind === "container") {
        include(thing.elements);
      } else if (deep && thing.kind === "instance") {
        for (const field of thing.of.fields.values()) include(field);
      }
    }
    return found;
  }

  private read(receiver: Value, label: Label, mustExist = true): Value {
    const { name } = label;
    this.memberUses?.push(new MemberUse(receiver, label));
    if (receiver === this.unknown) return receiver;
    const result = new Value();
    if (mustExist) this.reads.push(result);
    this.each(receiver, (thing) => {
      if (thing.kind === "class" || thing.kind === "instance") {
        this.into(
          this.hierarchy.lookUp(thing.kind === "class" ? thing : thing.of, name, thing.kind === "class"),
          result,
        );
      } else if (thing.kind === "container") {
        this.into(this.field(thing, name), result);
        if (this.rules.indexedMembers && mustExist) this.into(thing.unnamed, result);
      } else if (thing === ANYTHING) {
        this.add(result, ANYTHING);
        this.into(this.methodsNamed(name), result);
      } else if (thing !== PLAIN) {
        this.add(result, UNKNOWN);
      } else if (mustExist) {
        this.add(result, PLAIN);
      }
    });
    return result;
  }

  private methodsNamed(name: string): Value {
    return getOrCreate(this.methodsByName, name, () => new Value());
  }

  private construct(owner: Class, args: Arguments): void {
    if (this.rules.constructorName === undefined) return;
    const initializer = new Value();
    this.reads.push(initializer);
    this.into(this.hierarchy.lookUp(owner, this.rules.constructorName, false), initializer);
    this.call(initializer, args);
  }
}
