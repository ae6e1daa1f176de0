import { getOrCreate } from "../../../collections";
import { isOpaque } from "../../../program/flow/graph";
import { withHeirs } from "../../../program/flow/methods";
import {
  ANYTHING,
  type Arguments,
  type Callable,
  type Class,
  type Label,
  PLAIN,
  type Thing,
  UNKNOWN,
  type Value,
} from "../../../program/flow/things";
import type { Declaration, OpenSite } from "../../../program/open-scope";
import { NONE } from "../../../program/types";
import type { SyntaxNode } from "../../../syntax/syntax-node";
import type { Definition, Facts } from "../facts";
import { COMPARISONS, NAME_ATTRIBUTES } from "../library";
import { literalText } from "../nodes";
import { Contents } from "./contents";
import { Observations } from "./observations";
import { forwardedSplats } from "./splats";
import { Values } from "./values";

/** What the standard library makes of a class, beyond its own body. A record is a dataclass; data derives from `list` or the like. */
export type ClassKind = "plain" | "record" | "enum" | "exception" | "test" | "data";

/** A call of a value, or a use of one of its members. */
export interface Use {
  readonly target: Value;
  readonly member: string | undefined;
  readonly args: Arguments | undefined;
}

/** Python's object model, in terms of `Flow`. */
export class Model extends Values {
  readonly observations = new Observations(this);
  readonly contents = new Contents(this);
  readonly definitions = new Map<Callable | Class, Definition>();
  readonly classesByName = new Map<Declaration | undefined, Class>();
  readonly kinds = new Map<Class, ClassKind>();
  /** The fields that a dataclass has or a class hands down, in their order, where that can be told. */
  readonly recordFields = new Map<Class, readonly OpenSite[]>();
  /** Stands for a class from outside, or for that of any instance that escaped. */
  readonly anyClass: Class;
  /** The same for the class of an exception. */
  readonly anyError: Class;
  readonly readsMessages: boolean;
  readonly raised = this.flow.value();
  /** What the text's operator methods are given, and what they give. */
  readonly operands = this.flow.value();
  readonly operatorResults = this.flow.value();
  /** What a comparison gives: a truth value, unless the text's methods make something else of it. */
  readonly compared: Value;
  readonly annotated = this.flow.value();
  /** Kept only when the text reads the messages of errors, which these can cause. */
  readonly uses: Use[] = [];
  readonly operated: Value[] = [];
  readonly forwarded: ReadonlySet<SyntaxNode>;
  /** What has been read under each name that no method has, by receiver. */
  readonly fieldReads = new Map<string, Map<Value, Value>>();
  /** For the methods with each receiver: the `self` that they share, and what callers pass for it. */
  readonly receivers = new Map<Value, { variable: Value; passed: Value }>();
  readonly passedToAnything = new Set<string>();
  /** Keys and sought items, which a `KeyError` or `ValueError` quotes. */
  readonly quoted = this.flow.value();
  /** The functions that `@wraps` keeps as `__wrapped__`. */
  readonly wrappedOriginals = this.flow.value();
  readonly methodNames: ReadonlySet<string | undefined>;
  /** Something other than a function may be called, or a class may run more than `__init__`. */
  readonly hasCallableObjects: boolean;

  private fieldNames: ReadonlySet<string | undefined> | undefined;
  private hasQuotedName: boolean | undefined;
  private readonly heirs = new Map<unknown, Set<Class>>();
  private readonly spellings = new Map<string, boolean>();

  constructor(
    facts: Facts,
    private readonly roots: readonly SyntaxNode[],
  ) {
    super(facts);
    const { flow } = this;
    this.anyClass = flow.class(undefined);
    this.anyError = flow.class(undefined);
    for (const { bases } of flow.classes) flow.add(bases, UNKNOWN);
    this.forwarded = forwardedSplats(facts);
    this.readsMessages = facts.caughtMessages.size > 0;
    this.methodNames = new Set(facts.functions.map(({ site, outer }) => (outer.kind === "class" ? site?.key : "")));
    this.compared = COMPARISONS.some((name) => this.methodNames.has(name)) ? flow.value() : flow.plain;
    flow.into(flow.plain, this.compared);
    this.hasCallableObjects =
      this.methodNames.has("__new__") ||
      this.methodNames.has("__call__") ||
      facts.functions.some(({ decorators }) =>
        decorators.some((node) => facts.libraryName(node)?.endsWith("contextmanager")),
      );
  }

  /** The class that a name stands for, if only a statement that was walked already binds it. */
  classNamed(node: SyntaxNode): Class | undefined {
    const { binders } = this.facts;
    const declaration = node.type === "identifier" ? this.facts.names.declarationAt(node) : undefined;
    return declaration && (binders.get(declaration)?.length ?? 1) === 1
      ? this.classesByName.get(declaration)
      : undefined;
  }

  /** Whether something other than a plain method may be stored under this name. */
  mayBeField(name: string): boolean {
    const { names, assignedAttributes } = this.facts;
    this.fieldNames ??= new Set([
      "value",
      ...assignedAttributes,
      ...names.pins.filter(([, reason]) => reason === "field").map(([{ key }]) => key),
    ]);
    return this.fieldNames.has(name);
  }

  /** Some string is `"__name__"` or the like, which a `getattr` with a computed name may be given. */
  get quotesNameAttribute(): boolean {
    this.hasQuotedName ??= this.facts.strings.some((string) => NAME_ATTRIBUTES.has(literalText(string) ?? ""));
    return this.hasQuotedName;
  }

  /** Whether the text has this anywhere. Each pattern is sought once. */
  spells(pattern: RegExp): boolean {
    return getOrCreate(this.spellings, pattern.source, () => this.roots.some(({ text }) => pattern.test(text)));
  }

  /** What iterating gives. An enum gives its members. */
  elements(value: Value): Value {
    const { flow } = this;
    if (value === flow.plain || value === flow.unknown || value === this.none) return value;
    this.operate(value);
    return this.derive(value, (thing, result) => {
      if (thing.kind === "container") flow.into(thing.elements, result);
      else if (thing.kind === "instance") flow.into(thing.of.elements, result);
      else if (thing.kind === "class" && this.kindOf(thing) === "enum") flow.into(thing.instance, result);
      else flow.add(result, isOpaque(thing) ? thing : UNKNOWN);
    });
  }

  /** The keys and values of a mapping, or of a list of pairs. */
  pairs(source: Value): Value {
    return this.derive(this.elements(source), (thing, result) => {
      this.flow.add(result, thing);
      if (thing.kind === "container") this.flow.into(thing.elements, result);
    });
  }

  call(callee: Value, args: Arguments): Value {
    const { flow } = this;
    if (callee === flow.unknown) return flow.call(callee, args);
    this.use(callee, undefined, args);
    this.watchKeywords(callee, args);
    const result = flow.call(callee, args);
    if (this.hasCallableObjects) flow.each(callee, (thing) => this.callObject(thing, args, result));
    return result;
  }

  /** What calling a thing runs besides a function or `__init__`. */
  private callObject(thing: Thing, args: Arguments, result: Value): void {
    const { flow } = this;
    if (thing.kind === "instance") {
      flow.into(flow.call(this.methodValues(thing.of, "__call__"), args), result);
    } else if (thing.kind === "class" && this.methodNames.has("__new__")) {
      const positional = [flow.plain, ...args.positional];
      flow.into(flow.call(this.methodValues(thing, "__new__"), { ...args, positional }), result);
    } else if (this.observations.generators.has(thing)) {
      // What `contextmanager` makes of a generator is also a decorator.
      flow.into(flow.call(flow.unknown, args), result);
    }
  }

  /** Functions with their first arguments already given: by a receiver, or by `partial`. */
  bind(functions: Value, given: readonly Value[]): Value {
    const { flow } = this;
    return this.derive(functions, (thing, result) => {
      if (thing.kind !== "function") {
        if (thing !== PLAIN) for (const value of given) flow.escape(value);
        flow.add(result, thing);
        return;
      }
      const parameters = [...thing.parameters];
      for (const value of given) {
        const [first] = parameters;
        if (first?.takes === "rest") flow.into(flow.container([value]), first.value);
        else if (first?.takes === "position" || first?.takes === "either") flow.into(value, first.value);
        if (first?.takes === "position" || first?.takes === "either") parameters.shift();
      }
      const { kind, name, called, method = thing } = thing;
      flow.add(result, { kind, name, parameters, result: thing.result, method, called, escaped: false });
    });
  }

  classOf(value: Value): Value {
    return this.derive(value, (thing, result) => {
      if (thing.kind === "instance") this.flow.add(result, thing.of);
      else if (thing !== PLAIN && isOpaque(thing)) this.flow.add(result, this.anyClass);
      else this.flow.add(result, PLAIN);
      if (thing.kind === "anything") this.flow.add(result, thing);
    });
  }

  use(target: Value, member: string | undefined, args: Arguments | undefined): void {
    if (this.readsMessages && target !== this.flow.unknown) this.uses.push({ target, member, args });
  }

  operate(value: Value): void {
    if (this.readsMessages && !value.constant) this.operated.push(value);
  }

  kindOf(owner: Class): ClassKind {
    return this.kinds.get(owner) ?? "plain";
  }

  /** After solving: whether a class or one of its ancestors passes a test, which is run once for each class. */
  inherits(owner: Class, test: (ancestor: Class, model: Model) => boolean): boolean {
    return getOrCreate(this.heirs, test, () => withHeirs(this.flow.classes, (one) => test(one, this))).has(owner);
  }

  definitionOf(thing: Callable | Class): Definition | undefined {
    return this.definitions.get((thing.kind === "function" && thing.method) || thing);
  }

  pin(site: OpenSite | undefined): void {
    if (site) this.facts.names.pin(site, "observed");
  }

  /** Notes the keywords of a call whose callee may come from any instance. */
  watchKeywords(target: Value, { keywords }: Arguments): void {
    if (!keywords) return;
    this.flow.each(target, (thing) => {
      if (thing === ANYTHING) for (const { name } of keywords) this.passedToAnything.add(name);
    });
  }
}

/** A member that Python looks up by itself. */
export function unspelled(name: string): Label {
  return { start: NONE, end: NONE, name };
}
