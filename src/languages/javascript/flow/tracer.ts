import type { Identifier, Node } from "@babel/types";
import { getOrCreate } from "../../../collections";
import { Flow } from "../../../program/flow/flow";
import type { Class, Thing, Value } from "../../../program/flow/things";
import type { OpenSite } from "../../../program/open-scope";
import type { Binder } from "../binder";
import { FLOW_RULES } from "./builtins";
import type { Failures } from "./failures";

/** The function whose body is being followed. */
export interface Activation {
  /** Where returned values go. */
  readonly result: Value;
  /** `this`. */
  readonly self: Value;
  /** The class whose `super` is meant. */
  readonly owner: Class | undefined;
  /** Makes the `arguments` object. */
  readonly argumentsObject: () => Value;
}

/** The state of the walk that follows values. */
export class Tracer {
  readonly flow: Flow;
  activation: Activation;

  /** Values that are shown with the names of all the functions and classes in them. */
  readonly printed: Value[] = [];
  /** Values whose `name` is read. */
  readonly named: Value[] = [];
  /** Values whose `constructor` is read and handed on. */
  readonly asked: Value[] = [];
  /** Values whose `constructor.name` is read. */
  readonly classified: Value[] = [];
  /** Values that are turned into text. */
  readonly stringified: Value[] = [];

  /** The variables that a test of `typeof` has shown to hold no function here. */
  notFunctions: readonly Value[] = [];

  /** The containers that are plain objects, as opposed to arrays and sets. */
  readonly objects = new Set<Thing>();
  /** The text of each function and class. */
  readonly sources = new Map<Thing, Node>();
  /** The `this` of each function that is neither an arrow nor a method of a class. */
  readonly receivers = new Map<Thing, Value>();
  /** For each object that `new` makes from a function: that function. */
  readonly makers = new Map<Thing, Value>();
  private readonly pooled = new Map<string, Value>();
  /** The constructor of each class, own or inherited. */
  private readonly constructors = new Map<Class, Value>();

  /** The member names that methods have. Other members need less care. */
  readonly methodNames: ReadonlySet<string>;
  /** The ids of the declarations that imports and `require` make. */
  readonly imported: ReadonlySet<number>;
  /** The values that the text gives to properties and methods of anything, by name. */
  readonly keys = new Map<string, Value[]>();
  /** The values of the properties that functions are given. */
  readonly attachments = new Map<Thing, Value[]>();
  /** What can be stated only when `keys` is complete. */
  readonly afterWalk: (() => void)[] = [];
  /** Strings, which a computed key may turn out to be. */
  readonly strings = new Set<string>();
  /** The receivers of members that are named as some method is. */
  readonly memberUses: [name: string, receiver: Value, node: Node][] = [];
  /** The classes that have an `implements` clause. */
  readonly implementers: [Class, readonly Node[]][] = [];
  /** A computed key is used on a value that may be any instance. */
  indexesAnything = false;
  definesIterator = false;
  /** Present when the program may read the messages of the errors that it catches. */
  failures: Failures | undefined = undefined;

  /** The module's own exports, as it finds them if it imports itself. */
  readonly exports: Value;

  constructor(readonly binder: Binder) {
    const flow = new Flow(binder.names, FLOW_RULES);
    this.flow = flow;
    this.exports = this.object();
    this.activation = {
      result: flow.unknown,
      self: flow.unknown,
      owner: undefined,
      argumentsObject: () => flow.unknown,
    };
    this.methodNames = new Set(binder.seen.methods.map(({ key }) => key));
    this.imported = new Set(binder.seen.imports.map(({ binding }) => binding));
  }

  /** `null` and `undefined`. Unlike a plain value, they lose nothing that is stored in them. */
  get nothing(): Value {
    return this.failures?.nullish ?? this.flow.value();
  }

  siteOf(id: Identifier): OpenSite | undefined {
    return this.binder.names.siteAt(this.binder.nameSpan(id).start);
  }

  variable(id: Identifier): Value {
    return this.flow.variable(this.siteOf(id));
  }

  /** Whether a node is a name that the text does not declare. */
  isFree(node: Node): node is Identifier {
    return node.type === "Identifier" && !this.binder.names.declarationOf(this.siteOf(node));
  }

  /** Under the snippet boundary an exported function is called from outside, but nothing outside hands it back. */
  export(value: Value): void {
    const { flow } = this;
    flow.store(this.exports, value);
    flow.escape(this.binder.names.settings.boundary === "module" ? value : this.lend(value));
  }

  /** The same value with each function replaced by a nameless one that calls it. */
  lend(value: Value): Value {
    const { flow } = this;
    return this.derive(value, (thing) => {
      const lent = flow.constant(thing);
      if (thing.kind !== "function") return lent;
      return this.libraryFunction((spread) => flow.call(lent, { positional: [], spread }));
    });
  }

  /** A value that can be told only when the whole text is known. */
  later(state: () => Value): Value {
    const result = this.flow.value();
    this.afterWalk.push(() => this.flow.into(state(), result));
    return result;
  }

  /** All that any property of this name is given. */
  anyProperty(name: string): Value {
    return this.later(() =>
      getOrCreate(this.pooled, name, () => {
        const pool = this.flow.value();
        for (const value of this.keys.get(name) ?? []) this.flow.into(value, pool);
        return pool;
      }),
    );
  }

  constructorOf(owner: Class): Value {
    return getOrCreate(this.constructors, owner, () => this.flow.value());
  }

  object(): Value {
    const object = this.flow.container();
    for (const thing of object.things) this.objects.add(thing);
    return object;
  }

  select(source: Value, accepts: (thing: Thing) => boolean): Value {
    const result = this.flow.value();
    this.flow.each(source, (thing) => accepts(thing) && this.flow.add(result, thing));
    return result;
  }

  /** A value whose things are chosen from those of another. */
  derive(source: Value, choose: (thing: Thing) => Value | undefined): Value {
    const { flow } = this;
    const result = flow.value();
    flow.each(source, (thing) => {
      const chosen = choose(thing);
      if (chosen) flow.into(chosen, result);
    });
    return result;
  }

  /** A function of the library, described by what it does with its arguments, all taken together. */
  libraryFunction(describe: (args: Value) => Value): Value {
    const { flow } = this;
    const args = flow.value();
    const callable = flow.function(undefined, [{ takes: "rest", value: args }]);
    callable.called = true;
    flow.into(describe(flow.element(args)), callable.result);
    return flow.constant(callable);
  }
}
