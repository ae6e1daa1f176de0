import { getOrCreate } from "../../../collections";
import { ANYTHING, type Callable, type Class, type Thing, UNKNOWN, type Value } from "../../../program/flow/things";
import { MEMBER } from "../../../program/types";
import type { Definition } from "../facts";
import { readMember } from "./members";
import { type Model, unspelled } from "./model";

/** How a value is turned into text. A pickle names every class and function in it. */
type Form = "str" | "repr" | "pickle";

const isOpen = ({ open }: Class) => open;
const definesStr = ({ methods }: Class) => methods.has("__str__");
const definesRepr = ({ methods }: Class) => methods.has("__repr__");
const mayBeRaised = (owner: Class, model: Model) => owner.open || model.kindOf(owner) === "exception";

/** Notes where a program reads names from its values and, once those are solved, pins the names that it can get. */
export class Observations {
  /** What `@wraps` made each wrapper look like. */
  readonly originals = new Map<Definition | undefined, Value>();
  /** Functions that were wrapped in ways that are not followed. */
  readonly wrapped: Value[] = [];
  readonly generators = new Map<Thing | undefined, Callable>();
  /** The variables that take one of several items. */
  readonly unpacked = new Set<Value>();

  private readonly shown = { str: new Set<Value>(), repr: new Set<Value>(), pickle: new Set<Value>() };
  private readonly printedItems = new Set<Value>();
  private readonly tasks: (() => void)[] = [];
  private readonly done = new Map<string, Set<Thing>>();

  constructor(private readonly model: Model) {}

  show(value: Value, form: Form): void {
    this.shown[form].add(value);
  }

  /** The items of a tuple are not told apart, so the key of `for key, node in` only seems to be printed as a node. */
  print(value: Value): void {
    (this.unpacked.has(value) ? this.printedItems : this.shown.str).add(value);
  }

  /** The `%` operator, and the arguments of a logger. */
  interpolate(template: string | undefined, value: Value): void {
    const quotes = template === undefined || /%[^%]{0,40}?[ra]/.test(template.replace(/%[^%]*?[sdf]/g, ""));
    this.show(value, quotes ? "repr" : "str");
  }

  /** `str.format`, whose fields can read attributes. */
  fillIn(template: string | undefined, values: readonly Value[]): void {
    const { flow } = this.model;
    if (template && /\{[^{}:!.]*\./.test(template)) this.readFields(template, values);
    for (const value of values) {
      this.show(value, template === undefined || /![ra]/.test(template) ? "repr" : "str");
      if (!template?.includes(".__")) continue;
      flow.escape(value);
      this.readName(flow.either(value, flow.unknown, this.model.anyClass.value), true);
    }
  }

  readName(value: Value, qualified: boolean): void {
    this.tasks.push(() => this.nameAll(value.things, qualified));
  }

  /** `withBody` is for a code object, which also lists the function's name and locals. */
  readSignature(value: Value, withBody = false): void {
    this.tasks.push(() => this.signAll(value.things, withBody));
  }

  /** `vars(x)`, `dir(x)` or `getattr(x, computed)`. A private name among the members has its class's name in it. */
  readMembers(value: Value): void {
    const { model } = this;
    model.flow.reflect(value);
    this.tasks.push(() => {
      for (const thing of this.unseen("members", value.things)) {
        if (thing.kind !== "class" && thing.kind !== "instance") continue;
        for (const owner of this.unmetLineage("members", thing.kind === "class" ? thing : thing.of)) {
          if (model.definitionOf(owner)?.mangles) model.pin(owner.name);
        }
      }
    });
  }

  conclude(): void {
    for (const task of this.tasks) task();
    for (const form of ["str", "repr", "pickle"] as const) {
      this.showAll(thingsOf(this.shown[form]), form, true);
    }
    for (const thing of thingsOf(this.printedItems)) {
      this.showAll([thing], "str", thing.kind === "class" || thing.kind === "container");
    }
  }

  /** Pins the name of a function or class and, for `__qualname__`, those of the definitions around it. */
  pinName(thing: Callable | Class, qualified: boolean): void {
    const { model } = this;
    model.pin(thing.name);
    let around = qualified ? model.definitionOf(thing)?.outer.owner : undefined;
    for (; around; around = around.outer.owner) model.pin(around.site);
  }

  /** The attributes in a template such as `"{0.parent.name}"`. */
  private readFields(template: string, values: readonly Value[]): void {
    const { model } = this;
    const given = model.flow.union(values);
    for (const [field] of template.matchAll(/\{[^{}:!.]*\.[^{}:!]*/g)) {
      let value = given;
      for (const [member] of field.matchAll(/(?<=\.)\p{ID_Continue}+/gu)) {
        model.facts.names.pinNamed(member, "reflection", MEMBER);
        value = readMember(model, value, unspelled(member));
      }
      this.show(value, /![ra]/.test(template) ? "repr" : "str");
    }
  }

  /** The things that a kind of observation has not met yet, with an opaque one replaced by all that it may be. */
  private unseen(observation: string, things: readonly Thing[]): Thing[] {
    const { flow } = this.model;
    const fresh = this.unmet(observation, things);
    if (fresh.includes(ANYTHING)) return fresh.concat(this.unmet(observation, flow.escaped.concat(this.instances())));
    return fresh.includes(UNKNOWN) ? fresh.concat(this.unmet(observation, flow.escaped)) : fresh;
  }

  private unmet(observation: string, things: readonly Thing[]): Thing[] {
    const met = getOrCreate(this.done, observation, () => new Set<Thing>());
    return things.filter((thing) => !met.has(thing) && met.add(thing));
  }

  /** Those of a class and its ancestors that a kind of observation has not met yet. */
  private unmetLineage(observation: string, owner: Class): Class[] {
    const lineage = this.unmet(`lineage ${observation}`, [owner]) as Class[];
    for (const { bases } of lineage) {
      for (const base of this.unmet(`lineage ${observation}`, bases.things))
        if (base.kind === "class") lineage.push(base);
    }
    return lineage;
  }

  private instances(): Thing[] {
    return thingsOf(this.model.flow.classes.map(({ instance }) => instance));
  }

  private nameAll(things: readonly Thing[], qualified: boolean): void {
    const { model } = this;
    const { flow, anyClass, anyError } = model;
    // The class of a value that may be any instance.
    if (things.includes(anyClass) && things.includes(ANYTHING)) this.nameAll(flow.classes, qualified);
    for (const thing of this.unseen(`name ${qualified}`, things)) {
      const generator = this.generators.get(thing);
      if (generator) this.pinName(generator, qualified);
      if (thing === anyClass || thing === anyError) {
        for (const owner of flow.classes) {
          if (owner.escaped && (thing === anyClass || model.inherits(owner, mayBeRaised)))
            this.pinName(owner, qualified);
        }
      } else if (thing.kind === "class") {
        this.pinName(thing, qualified);
      } else if (thing.kind === "function" || thing.kind === "instance") {
        const original = thing.kind === "function" && this.originals.get(model.definitionOf(thing));
        if (!original && thing.kind === "function") this.pinName(thing, qualified);
        for (const value of original ? [original] : this.wrapped) this.nameAll(value.things, qualified);
      }
    }
  }

  private signAll(things: readonly Thing[], withBody: boolean): void {
    const { model } = this;
    for (const thing of this.unseen(`signature ${withBody}`, things)) {
      if (thing.kind === "class" || thing.kind === "instance") {
        for (const { methods } of this.unmetLineage("signature", thing.kind === "class" ? thing : thing.of)) {
          for (const { value } of [...methods.values()].flat()) this.signAll(value.things, false);
        }
      } else if (thing.kind === "function") {
        const definition = model.definitionOf(thing);
        for (const { site } of definition?.parameters ?? []) model.pin(site);
        for (const { site } of withBody ? (definition?.scope.all() ?? []) : []) model.pin(site);
        for (const site of withBody && definition ? model.facts.freeVariablesOf(definition) : []) model.pin(site);
        if (withBody) this.pinName(thing, true);
        const original = this.originals.get(definition);
        for (const value of original ? [original] : this.wrapped) this.signAll(value.things, false);
      }
    }
    // Annotations come with a signature, and print the names of their classes.
    if (things.some(({ kind }) => kind !== "plain")) this.showAll(model.annotated.things, "repr", true);
  }

  /**
   * The default text of a function or an instance has an address in it, so no result can rest on it. It counts only
   * when it is `certain` that it is shown, and not when an unknown value is, which merely may be something that escaped.
   */
  private showAll(things: readonly Thing[], form: Form, certain: boolean): void {
    const { flow, anyClass, anyError } = this.model;
    const inner = form === "pickle" ? form : "repr";
    for (const thing of this.unmet(`show ${form} ${certain}`, things)) {
      if (thing.kind === "container") {
        this.showAll(thing.elements.things, inner, certain);
        this.showAll(this.model.contents.keptBy(thing), inner, false);
      } else if (thing.kind === "class" || (thing.kind === "function" && (certain || form === "pickle"))) {
        if (certain || thing !== anyClass) this.nameAll([thing], true);
      } else if (thing.kind === "instance" && thing.of !== anyClass && thing.of !== anyError) {
        this.showInstance(thing.of, form, certain);
      } else if (thing.kind !== "plain" && thing.kind !== "function") {
        this.showAll(flow.escaped, inner, false);
        if (thing.kind === "instance") this.showAll(this.model.quoted.things, inner, false);
        if (thing.kind === "anything") this.showAll(this.instances(), form, false);
      }
    }
  }

  private showInstance(owner: Class, form: Form, certain: boolean): void {
    const { model } = this;
    const kind = model.kindOf(owner);
    if (form === "str" && model.inherits(owner, definesStr)) return;
    this.showAll(model.contents.keptBy(owner), form === "pickle" ? form : "repr", false);
    if (form === "str" && kind === "exception") return;
    const hasRepr = kind === "record" ? definesRepr(owner) : model.inherits(owner, definesRepr);
    if (form !== "pickle" && hasRepr && (form === "repr" || kind !== "enum")) return;

    const describesItself = kind === "plain" ? model.inherits(owner, isOpen) : kind !== "test";
    if (form === "pickle" || (kind !== "data" && (certain || describesItself))) this.pinName(owner, true);
    if (form !== "pickle" && !describesItself) return;
    const inner = form === "pickle" ? form : "repr";
    for (const { fields, elements } of this.unmetLineage(inner, owner)) {
      this.showAll(thingsOf([elements, ...fields.values()]), inner, false);
    }
  }
}

function thingsOf(values: Iterable<Value>): Thing[] {
  const found = new Set<Thing>();
  for (const { things } of values) for (const thing of things) found.add(thing);
  return [...found];
}
