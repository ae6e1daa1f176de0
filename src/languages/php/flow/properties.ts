import { getOrCreate } from "../../../collections";
import type { Flow } from "../../../program/flow/flow";
import { ANYTHING, type Label, PLAIN, UNKNOWN, type Value } from "../../../program/flow/things";
import type { SyntaxNode } from "../../../syntax/syntax-node";
import { isPrivate, lastName, parametersOf } from "../nodes";
import type { Definitions } from "./definitions";
import type { ClassModel, World } from "./world";

const PROPERTY_MAGIC = ["__get", "__set"];

/** The properties of objects. Private ones are kept apart, by name, since they stay hidden when an object escapes. */
export class Properties {
  private readonly flow: Flow;
  private readonly hidden = new Map<string, Value>();
  /** The names of the hidden properties of each class. */
  private readonly hiddenIn = new Map<ClassModel | undefined, Set<string>>();
  private readonly writtenBlindly = new Map<string, Value>();
  private readonly objects = new Map<Value, Value>();
  private readonly reads = new Map<Value, Map<string, Value>>();

  constructor(
    private readonly world: World,
    private readonly definitions: Definitions,
  ) {
    this.flow = world.flow;
    const { listsProperties, observes, rebinds, runsUnseenCode } = world.binder.facts;
    if (listsProperties || observes || rebinds || runsUnseenCode) return;
    for (const owner of world.classes.values()) {
      const hasTraits = owner.node.type === "trait_declaration" || owner.node.get("body")?.find("use_declaration");
      const names = new Set(hasTraits ? [] : privatePropertiesOf(owner));
      this.hiddenIn.set(owner, names);
      for (const name of names) this.hidden.set(name, this.flow.value());
    }
  }

  read(receiver: Value, name: SyntaxNode): Value {
    const { flow, world } = this;
    const hidden = this.hidden.get(name.text);
    if (hidden && this.isHidden(receiver, name)) return hidden;
    const known = getOrCreate(this.reads, receiver, () => new Map<string, Value>());
    return getOrCreate(known, name.text, () => {
      const value = flow.value();
      const label = labelOf(name);
      flow.into(flow.member(this.objectsIn(receiver), label), value);
      const hasMagic = PROPERTY_MAGIC.some((magic) => world.methodsByName.has(magic));
      flow.each(receiver, (thing) => {
        if (thing === PLAIN) flow.into(this.ofNull(name), value);
        if (thing.kind !== "instance") return;
        flow.into(this.ofAnyObject(label.name), flow.field(thing.of, label.name));
        if (hasMagic) flow.add(value, UNKNOWN);
      });
      if (hidden) flow.into(hidden, value);
      return value;
    });
  }

  write(receiver: Value, name: SyntaxNode, value: Value): void {
    const { flow } = this;
    const hidden = this.hidden.get(name.text);
    if (hidden) flow.into(value, hidden);
    if (this.isHidden(receiver, name)) return;
    const label = labelOf(name);
    const holders = flow.value();
    flow.assignMember(holders, label, value);
    flow.each(this.objectsIn(receiver), (thing) => {
      if (thing === PLAIN) flow.into(value, this.ofNull(name));
      else flow.add(holders, thing);
      // An object from out of sight may be any, so that a later read of the property must expect this value.
      if (thing !== ANYTHING || value === flow.plain) return;
      flow.into(value, this.ofAnyObject(label.name));
      this.world.observations.inAnyObject.push(value);
    });
  }

  /** Arrays and strings have no members. */
  objectsIn(value: Value): Value {
    const { flow } = this;
    return getOrCreate(this.objects, value, () => {
      const objects = flow.value();
      flow.each(value, (thing) => {
        if (!this.world.arrays.generators.has(thing))
          return flow.add(objects, thing.kind === "container" ? PLAIN : thing);
        flow.escape(flow.constant(thing));
        flow.add(objects, UNKNOWN);
      });
      return objects;
    });
  }

  /** Before PHP 8, setting a property of null makes an object. */
  private ofNull(name: SyntaxNode): Value {
    return this.world.staticMember(`->${name.text}`);
  }

  private ofAnyObject(name: string): Value {
    return getOrCreate(this.writtenBlindly, name, () => this.flow.value());
  }

  private isHidden(receiver: Value, name: SyntaxNode): boolean {
    const { self, owner } = this.definitions;
    return receiver === self && this.hiddenIn.get(owner)?.has(name.text) === true;
  }
}

function privatePropertiesOf({ node, methods }: ClassModel): string[] {
  const declared = node
    .get("body")
    ?.children.filter((member) => member.type === "property_declaration" && isPrivate(member));
  const promoted = methods.flatMap((method) => parametersOf(method.node)).filter(isPrivate);
  return [...(declared ?? []).flatMap(({ children }) => children), ...promoted].flatMap((holder) => {
    const variable = holder.get("name");
    return variable ? lastName(variable).text : [];
  });
}

/** The `$` keeps a property apart from a method of its name. */
function labelOf({ start, end, text }: SyntaxNode): Label {
  return { start, end, name: `$${text}` };
}
