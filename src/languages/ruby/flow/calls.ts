import { wordSet } from "../../../collections";
import { isOpaque } from "../../../program/flow/graph";
import {
  ANYTHING,
  type Arguments,
  type Label,
  PLAIN,
  type Thing,
  UNKNOWN,
  type Value,
} from "../../../program/flow/things";
import { MEMBER } from "../../../program/types";
import { isCoreMethod, MODULE_METHODS } from "../core-names";
import { nearestOwners, type Side } from "../namespace";
import { METHOD } from "../naming";
import { LISTS_METHODS } from "../reflective-names";
import { CoreCalls, valuesOf } from "./core-calls";
import type { Objects } from "./objects";
import { type Observers, pinKeywords } from "./observers";

const CALLS_FUNCTION = wordSet("call [] === yield");
const ASKS_FUNCTION = wordSet("! != == arity class is_a? lambda? nil? respond_to?");
const WRAPS_FUNCTION = wordSet("<< >> bind bind_call curry ruby2_keywords unbind");
/** Whatever the receiver, these only answer a question about it. */
const ASKS_ANYTHING = wordSet("< <= <=> == =~ > >= empty? include? is_a? key? kind_of? length nil? size");
const GIVES_CLASSES = wordSet("ancestors included_modules singleton_class subclasses superclass");
/** States what a call does, for each thing that its receiver may be. */
export class Calls {
  /** All that is raised. */
  readonly thrown: Value;
  readonly core: CoreCalls;
  private readonly reserved = new Set<string>();
  /** The calls of names that the text defines and core classes lack. */
  private readonly ownCalls: [receiver: Value, name: string][] = [];

  constructor(
    private readonly objects: Objects,
    private readonly observers: Observers,
  ) {
    this.core = new CoreCalls(objects, observers);
    this.thrown = objects.flow.value();
  }

  /** `receiver.name(...)`; an operator has no label. */
  send(receiver: Value, name: string, label: Label | undefined, args: Arguments): Value {
    const { objects } = this;
    const { flow, facts } = objects;
    const isOwn = facts.methods.memberNames.has(name);
    if (!isOwn && label) this.reserve(name);
    if (facts.showsOperands) this.core.observeFailure(receiver, name, args);
    if (!isOwn && ASKS_ANYTHING.has(name) && !args.block) return flow.plain;
    const isCore = isCoreMethod(name);
    const isLoose = objects.looseMethods.has(name);
    const isElsewhere = isLoose || facts.named.methodNames.has(name);
    if (receiver === flow.plain && isCore && name !== "cause" && !isOwn && !isElsewhere)
      return this.core.call(receiver, name, args);

    if (name === "parameters") this.observers.observe("parameters", receiver);
    if (LISTS_METHODS.has(name)) this.observers.observe("methods", receiver);
    if (receiver === flow.unknown && name !== "cause" && !isOwn) return flow.call(receiver, args);

    const result = flow.value();
    if (name === "cause") flow.into(this.thrown, result);
    const members = isOwn && label ? flow.value() : undefined;
    if (members && label) flow.into(flow.invoke(members, label, args), result);
    if (members && !isCore) this.ownCalls.push([receiver, name]);
    if (isElsewhere) flow.into(flow.call(flow.unknown, args), result);

    let coreReceivers: Value | undefined;
    flow.each(receiver, (thing) => {
      const side = objects.sideOf(thing);
      if (members) flow.add(members, thing.kind === "function" ? PLAIN : thing);
      if (side?.defines(name)) {
        if (!label)
          for (const owner of nearestOwners(side.lineage(), name))
            flow.into(flow.call(objects.ownMethods(owner, name), args), result);
        return;
      }
      if (thing === objects.nil.things[0] && !isCore) {
        facts.names.pinNamed(name, "observed", MEMBER);
        return;
      }
      if (isLoose) flow.escape(objects.only(thing));
      const isOpen = side && objects.isOpen(side);
      if (isOpen) flow.into(flow.call(flow.unknown, args), result);
      const answer =
        thing.kind === "function"
          ? this.useFunction(objects.only(thing), name, args)
          : side && this.inherited(side, name, args);

      if (answer) {
        flow.into(answer, result);
      } else if (thing === UNKNOWN || thing === ANYTHING) {
        if (!members) flow.into(flow.call(thing === UNKNOWN ? flow.unknown : flow.anything, args), result);
        if (thing === ANYTHING && (args.keywords || args.keywordSpread)) flow.escape(objects.methodsNamed(name));
      } else if (isCore) {
        if (!coreReceivers) {
          coreReceivers = flow.value();
          flow.into(this.core.call(coreReceivers, name, args), result);
        }
        // An array may be stated as its elements and a plain value, so a plain receiver speaks for them too.
        if (thing === PLAIN) flow.into(receiver, coreReceivers);
        else flow.add(coreReceivers, this.core.viewOf(thing, name));
      } else if (!isOpen && !isElsewhere && !isOwn) {
        // A library has added this method to a core class, as JSON adds `to_json`.
        flow.escape(objects.only(thing));
        flow.into(flow.call(flow.unknown, args), result);
      }
    });
    return result;
  }

  /** After the flow is solved: a call that nothing is seen to answer has a receiver that was lost track of. */
  pinUnanswered(): void {
    const { objects } = this;
    const { names, methods } = objects.facts;
    const isForeign = (thing: Thing) => {
      const side = objects.sideOf(thing);
      return side ? objects.isOpen(side) : isOpaque(thing);
    };
    const isAnswered = ({ things }: Value, name: string) =>
      things.some((thing) => objects.sideOf(thing)?.defines(name)) ||
      (things.includes(UNKNOWN) && things.every(isForeign));
    const lost = this.ownCalls.filter(([receiver, name]) => !isAnswered(receiver, name));
    for (const name of new Set(lost.map(([, name]) => name))) {
      for (const site of methods.byName.get(name) ?? []) if (site.spaces === METHOD) names.pin(site, "ambiguous");
      for (const thing of objects.methodsNamed(name).things) {
        if (thing.kind === "function" && thing.name?.spaces === METHOD) pinKeywords(thing, names);
      }
    }
  }

  /** `super`, from a method of this side. */
  callSuper(side: Side, name: string, self: Value, args: Arguments): Value {
    const { objects } = this;
    const { flow } = objects;
    // What comes after a module depends on the class that includes it.
    const inherited = side.namespace.isModule
      ? [objects.methodsNamed(name)]
      : nearestOwners(side.lineage().slice(1), name).map((base) => objects.ownMethods(base, name));
    const results = inherited.map((methods) => flow.call(methods, args));
    if (side === objects.facts.methods.top || side.inherits("unseen") || name === "method_missing") {
      results.push(flow.call(flow.unknown, args));
    } else if (name === "initialize") {
      this.fill(self, args);
    } else if (name === "new") {
      const made = flow.value();
      results.push(made);
      flow.each(self, (thing) => {
        const singleton = objects.sideOf(thing);
        if (singleton) flow.into(this.construct(singleton, args), made);
      });
    } else if (isCoreMethod(name)) {
      results.push(this.core.call(self, name, args));
    }
    return objects.union(results);
  }

  /** No method may take a name that is called on something else. */
  private reserve(name: string): void {
    if (!this.reserved.has(name)) this.objects.facts.names.reserve(name, MEMBER);
    this.reserved.add(name);
  }

  /** What every object, or every class, answers. */
  private inherited(side: Side, name: string, args: Arguments): Value | undefined {
    const { objects } = this;
    const { flow } = objects;
    if (name === "class") return side.isSingleton ? flow.plain : objects.classOf(side.namespace.singleton).instance;
    if (name === "freeze" && objects.facts.showsErrors)
      this.observers.observe("inspect", objects.classOf(side).instance);
    if (GIVES_CLASSES.has(name)) return flow.either(objects.anyClass, flow.container([objects.anyClass]));
    if (name.startsWith("instance_variable_") || name.startsWith("class_variable_")) {
      for (const value of valuesOf(args)) flow.escape(value);
      flow.escape(objects.classOf(side).instance);
      return flow.unknown;
    }
    if (!side.isSingleton) return undefined;
    if (name === "new" || name === "allocate" || (name === "[]" && side.inherits("struct")))
      return this.construct(side, args);
    if (name === "name") return this.core.call(objects.classOf(side).instance, name, args);
    return MODULE_METHODS.has(name) ? flow.call(flow.unknown, args) : undefined;
  }

  construct({ namespace: { instances } }: Side, args: Arguments): Value {
    const { objects } = this;
    const { flow } = objects;
    const { instance } = objects.classOf(instances);
    const owners = nearestOwners(instances.lineage(), "initialize");
    const [owner] = owners;
    for (const side of owners) flow.call(objects.ownMethods(side, "initialize"), args);
    if (instances.inherits("unseen") && !owner) flow.call(flow.unknown, args);
    if (!owner) this.fill(instance, args);
    else if (!owner.callsSuper("initialize")) flow.into(instance, this.observers.wordless);
    return instance;
  }

  /** The `initialize` of a core class keeps what it is given. */
  private fill(instances: Value, args: Arguments): void {
    const { objects } = this;
    const given = valuesOf(args);
    if (args.positional.length === 0 || args.spread) objects.flow.into(instances, this.observers.wordless);
    for (const value of given) objects.writeContents(instances, value);
    if (args.block)
      objects.writeContents(instances, objects.flow.call(args.block, { positional: [], spread: instances }));
  }

  private useFunction(callable: Value, name: string, args: Arguments): Value | undefined {
    const { flow } = this.objects;
    if (CALLS_FUNCTION.has(name)) return flow.call(callable, args);
    if (ASKS_FUNCTION.has(name) || name === "parameters") return flow.plain;
    if (name === "to_proc" || name === "freeze") return callable;
    if (name === "owner") return this.objects.anyClass;
    if (!WRAPS_FUNCTION.has(name)) return undefined;
    flow.escape(callable);
    return flow.call(flow.unknown, args);
  }
}
