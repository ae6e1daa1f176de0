import { isFirstTime } from "../../../collections";
import type { Flow } from "../../../program/flow/flow";
import { ANYTHING, type Thing, UNKNOWN, type Value } from "../../../program/flow/things";
import { MEMBER, TYPE } from "../../../program/types";
import type { SyntaxNode } from "../../../syntax/syntax-node";
import { isName, isPrivate, isSelf } from "../nodes";
import { lower } from "../spaces";
import type { Evaluator } from "./evaluator";
import type { World } from "./world";

/** What follows `->` and `::`. */
export class Members {
  private readonly flow: Flow;
  private readonly world: World;
  private readonly reflected = new Set<Thing>();
  /** The names that are called on values from outside. */
  private readonly calledOutside = new Set<string>();

  constructor(private readonly evaluator: Evaluator) {
    this.flow = evaluator.flow;
    this.world = evaluator.world;
  }

  evaluate(node: SyntaxNode): Value | undefined {
    const { flow, evaluator } = this;
    const [holder, name] = node.children;
    if (!holder || !name) return undefined;
    switch (node.type) {
      case "member_access_expression":
      case "nullsafe_member_access_expression": {
        const receiver = evaluator.evaluate(holder);
        if (name.type === "name") return evaluator.properties.read(receiver, name);
        evaluator.evaluate(name);
        flow.escape(receiver);
        return flow.unknown;
      }
      case "member_call_expression":
      case "nullsafe_member_call_expression":
        return evaluator.calls.apply(node, this.method(evaluator.evaluate(holder), holder, name));
      case "scoped_call_expression":
        return evaluator.calls.apply(node, this.method(this.classValue(holder), holder, name));
      case "class_constant_access_expression":
        if (lower(name.text) !== "class") return this.staticMember(holder, name);
        return this.className(holder);
      case "scoped_property_access_expression":
        return this.staticMember(holder, name);
      default:
        return undefined;
    }
  }

  /** False if the target is not a property. */
  assign(target: SyntaxNode, value: Value): boolean {
    const [holder, name] = target.children;
    if (!holder || !name) return false;
    if (target.type === "scoped_property_access_expression") {
      this.flow.into(value, this.staticMember(holder, name));
    } else if (target.type === "member_access_expression" && name.type === "name") {
      this.evaluator.properties.write(this.evaluator.evaluate(holder), name, value);
    } else {
      return false;
    }
    return true;
  }

  /** The classes that a name, a string or an object stands for. */
  classValue(node: SyntaxNode | undefined): Value {
    const { flow, world, evaluator } = this;
    if (!node) return flow.unknown;
    const { owner } = evaluator.definitions;
    if (node.type === "relative_scope" || isName(node)) {
      const name = lower(node.text);
      if (name === "self" || name === "static") return owner?.thing.selfClass ?? flow.unknown;
      if (name !== "parent") return world.valueNamed(node);
      const base = owner?.node.find("base_clause")?.children[0];
      if (base) return world.valueNamed(base);
      return owner ? flow.anything : flow.unknown;
    }
    const classes = flow.value();
    flow.each(evaluator.evaluate(node), (thing) => {
      world.texts.lookUp(thing, TYPE);
      if (thing.kind === "instance") flow.add(classes, thing.of);
      else flow.add(classes, world.texts.has(thing) ? UNKNOWN : thing);
    });
    return classes;
  }

  /** Any method of the value may be called by a computed name. */
  reflect(value: Value): void {
    const { flow } = this;
    const { owner } = this.evaluator.definitions;
    flow.reflect(value);
    flow.each(value, (thing) => {
      if (thing === UNKNOWN && owner) this.release(owner.thing.value);
      else this.release(flow.constant(thing));
    });
  }

  private release(classes: Value): void {
    const { flow, world } = this;
    flow.each(classes, (thing) => {
      const owner = thing.kind === "instance" ? thing.of : thing;
      if (!isFirstTime(this.reflected, owner)) return;
      if (owner === ANYTHING) world.lookups.byAffixes("", "", MEMBER);
      if (owner.kind !== "class") return;
      flow.reflect(owner.value);
      for (const method of [...owner.methods.values()].flat()) flow.escape(method.value);
      this.release(owner.bases);
    });
  }

  private method(receiver: Value, holder: SyntaxNode, name: SyntaxNode): Value {
    const { flow, world, evaluator } = this;
    if (name.type !== "name") {
      evaluator.evaluate(name);
      this.reflect(receiver);
      return flow.unknown;
    }
    // Only the walk for names attaches a call in a bare method.
    const bare = isSelf(holder) && !evaluator.definitions.owner && world.declarationAt(name);
    if (bare) return flow.variable(bare.site);

    const key = lower(name.text);
    if (key === "__tostring") world.observations.asText(receiver);
    flow.each(receiver, (thing) => {
      // A closure's own methods call it, and an object that comes back from outside has its private methods still.
      if (thing.kind === "function") flow.escape(flow.constant(thing));
      if (thing !== UNKNOWN || this.calledOutside.has(key)) return;
      this.calledOutside.add(key);
      for (const { node, value } of world.methodsByName.get(key) ?? []) if (isPrivate(node)) flow.escape(value);
    });
    return flow.member(evaluator.properties.objectsIn(receiver), { start: name.start, end: name.end, name: key });
  }

  private className(holder: SyntaxNode): Value {
    const { flow, world } = this;
    const classes = this.classValue(holder);
    const { owner } = this.evaluator.definitions;
    const isExact = lower(holder.text) === "self" && owner && owner.node.type !== "trait_declaration";
    if (isName(holder) && classes === flow.unknown) return world.texts.literal;
    world.observations.named.push(isExact ? owner.thing.value : classes);
    return classes;
  }

  private staticMember(holder: SyntaxNode, name: SyntaxNode): Value {
    const { flow, world } = this;
    const classes = this.classValue(holder);
    const isComputed = name.type === "dynamic_variable_name" || (name.type === "name" && name.children.length > 0);
    if (isComputed) {
      this.evaluator.evaluate(name.children[0]);
      return flow.anything;
    }
    const value = world.staticMember(name.text);
    flow.each(classes, (thing) => {
      if (thing.kind !== "class") world.share(value);
      else flow.each(thing.bases, (base) => base === UNKNOWN && world.share(value));
    });
    return value;
  }
}
