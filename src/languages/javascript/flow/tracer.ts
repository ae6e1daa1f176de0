import type { Identifier, Node } from "@babel/types";
import { getOrCreate, isFirstTime } from "../../../collections";
import type { Callable, Class, Parameter, Thing, Value } from "../../../program/flow/things";
import type { OpenSite } from "../../../program/open-scope";
import { NONE } from "../../../program/types";
import { spanOf } from "../../../syntax/babel";
import type { Binder } from "../binder";
import type { Fact } from "./branches";
import { FLOW_RULES } from "./builtins";
import type { Failures } from "./failures";
import { ScriptFlow } from "./script-flow";

/** The function whose body is being followed. */
export interface Activation {
  /** Where returned and yielded values go. */
  readonly result: Value;
  /** `this`. */
  readonly self: Value;
  /** The class whose `super` is meant. */
  readonly owner: Class | undefined;
  readonly parameters: readonly Parameter[];
  /** Makes the `arguments` object. */
  readonly argumentsObject: () => Value;
}

/** The state of the walk that follows values. */
export class Tracer {
  readonly flow: ScriptFlow;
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
  /** Values that are turned into text to serve as a key. */
  readonly computedKeys: Value[] = [];

  /** What the tests on the way here have shown. */
  facts: readonly Fact[] = [];
  /** The constants that hold the outcome of a test of `typeof`. */
  readonly namedTests = new Map<Value, Node>();

  /** The containers that are sets. */
  readonly sets = new Set<Thing>();
  /** The objects that stand for those that inherit from them, and so may have more members than are seen. */
  readonly inherited = new Set<Thing>();
  /** The text of each function and class. */
  readonly sources = new Map<Thing, Node>();
  /** The `this` of each function that is neither an arrow nor a method of a class. */
  readonly receivers = new Map<Thing, Value>();
  /** The `prototype` of each function, which stands for its instances too. */
  readonly prototypes = new Map<Thing, Value>();
  /** The function that each such prototype belongs to. */
  readonly makers = new Map<Thing, Value>();
  /** For each function that `bind` gives arguments to in advance: the original. */
  readonly bound = new Map<Thing, Callable>();
  private readonly lastReads = new Map<string, { receiver: Value; member: Value }>();
  private functions: Value | undefined = undefined;
  private readonly pooled = new Map<string, Value>();
  /** The constructor of each class, own or inherited. */
  private readonly constructors = new Map<Class, Value>();

  /** The names of the members that are read, though the shared rules are not told of it. */
  readonly probed = new Set<string>();
  /** The member names that methods have. Other members need less care. */
  readonly methodNames: ReadonlySet<string>;
  /** The ids of the declarations that imports and `require` make. */
  readonly imported: ReadonlySet<number>;
  /** The values that the text gives to properties and methods of anything, by name. */
  readonly keys = new Map<string, Value[]>();
  /** The names of the properties that are assigned to a function by its own name. Others are not followed. */
  readonly attached: ReadonlySet<string>;
  /** What can be stated only when `keys` is complete. */
  readonly afterWalk: (() => void)[] = [];
  /** Strings, which a computed key may turn out to be. */
  readonly strings = new Set<string>();
  /** The receivers of members that are named as some method is. */
  readonly memberUses: [name: string, receiver: Value, node: Node][] = [];
  /** The classes that have an `implements` clause. */
  readonly implementers: [Class, readonly Node[]][] = [];
  /** Values with a declared type. */
  readonly typed: [Value, type: Node][] = [];
  /** A computed key is used on a value that may be any instance. */
  indexesAnything = false;
  definesIterator = false;
  /** The text gets hold of a prototype of the library, and so may add to it. */
  reachesPrototypes = false;
  /** Present when the program may read the messages of the errors that it catches. */
  failures: Failures | undefined = undefined;

  /** The module's own exports, as it finds them if it imports itself. */
  readonly exports: Value;
  /** `null` and `undefined`. Unlike a plain value, they lose nothing that is stored in them. */
  nothing: Value;
  /** What a `catch` may be given. */
  readonly caught: Value;
  /** The values of the host's names. */
  readonly globals = new Map<string, Value>();
  private readonly released = new Set<Thing>();

  /** `methods` are those whose uses must be found. */
  constructor(
    readonly binder: Binder,
    methods: readonly OpenSite[],
  ) {
    const flow = new ScriptFlow(binder.names, FLOW_RULES);
    this.flow = flow;
    this.nothing = flow.value();
    this.nothing.constant = true;
    this.exports = flow.object();
    this.release(this.exports);
    this.caught = flow.either(flow.unknown, flow.thrown);
    this.activation = {
      result: flow.unknown,
      self: flow.either(flow.unknown, this.exports),
      owner: undefined,
      parameters: [],
      argumentsObject: () => flow.unknown,
    };
    this.methodNames = new Set(methods.map(({ key }) => key));
    const functions = new Set([...binder.seen.namers.values()].map(({ binding }) => binding));
    this.attached = new Set(
      binder.seen.attached.flatMap(([{ binding }, name]) => (functions.has(binding) ? name : [])),
    );
    this.imported = new Set(binder.seen.imports.map(({ binding }) => binding));
  }

  siteOf(id: Identifier): OpenSite | undefined {
    const { binder } = this;
    // Only a decorated parameter does not start at its name.
    return binder.names.siteAt(spanOf(id).start) ?? binder.names.siteAt(binder.nameSpan(id).start);
  }

  variable(id: Identifier): Value {
    return this.flow.variable(this.siteOf(id));
  }

  /** Whether a node is a name that the text does not declare. */
  isFree(node: Node): node is Identifier {
    return node.type === "Identifier" && !this.binder.names.declarationOf(this.siteOf(node));
  }

  export(value: Value): void {
    this.flow.store(this.exports, value);
  }

  /** Under the snippet boundary an exported function is called from outside, but nothing outside hands it back. */
  release(exported: Value): void {
    const { flow, released } = this;
    if (this.binder.names.settings.boundary === "module") {
      flow.escape(exported);
      return;
    }
    flow.each(exported, (thing) => {
      if (!isFirstTime(released, thing)) return;
      if (thing.kind === "container") this.release(thing.elements);
      else flow.escape(this.lend(flow.constant(thing)));
    });
  }

  /** The same value with each function replaced by a nameless one that calls it. */
  lend(value: Value): Value {
    const { flow } = this;
    return flow.map(value, (thing) => {
      const lent = flow.constant(thing);
      if (thing.kind !== "function") return lent;
      return flow.libraryFunction((spread) => {
        const self = this.receivers.get(thing);
        if (self) flow.into(spread, self);
        return flow.call(lent, { positional: [], spread });
      });
    });
  }

  /** States that a value is declared to be of a type. */
  fit(value: Value, type: Node | null | undefined): void {
    if (type && this.methodNames.size > 0) this.typed.push([value, type]);
  }

  /** A value that can be told only when the whole text is known. */
  later(state: () => Value): Value {
    const result = this.flow.value();
    this.afterWalk.push(() => this.flow.into(state(), result));
    return result;
  }

  /** A number or a string, or all that any property of this name is given. */
  anyProperty(name: string): Value {
    return getOrCreate(this.pooled, name, () => {
      const { flow } = this;
      const pool = flow.value();
      flow.into(flow.plain, pool);
      this.afterWalk.push(() => {
        for (const value of this.keys.get(name) ?? []) flow.into(value, pool);
      });
      return pool;
    });
  }

  anyFunction(): Value {
    const { flow } = this;
    this.functions ??= this.later(() => flow.union(flow.functions.map((one) => flow.constant(one))));
    return this.functions;
  }

  /** A member that is no method. Code reads one many times in a row, so the last reading of each name is kept. */
  read(receiver: Value, name: string): Value {
    const last = this.lastReads.get(name);
    if (last?.receiver === receiver) return last.member;
    const member = this.flow.member(this.holderOf(receiver, name), { start: NONE, end: NONE, name });
    this.lastReads.set(name, { receiver, member });
    return member;
  }

  /** What holds the member of this name: for a function that is given one, the object of its properties. */
  holderOf(value: Value, name: string): Value {
    return this.attached.has(name) ? this.flow.withProperties(value) : value;
  }

  constructorOf(owner: Class): Value {
    return getOrCreate(this.constructors, owner, () => this.flow.value());
  }
}
