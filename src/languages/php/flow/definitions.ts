import type { Flow } from "../../../program/flow/flow";
import { ANYTHING, type Thing, UNKNOWN, type Value } from "../../../program/flow/things";
import { descendants, type SyntaxNode } from "../../../syntax/syntax-node";
import { lastName, parametersOf, takesReference } from "../nodes";
import { INTERFACES } from "../protocols";
import type { Evaluator } from "./evaluator";
import type { ClassModel, FunctionModel, World } from "./world";

const SCALAR = /^(int|float|bool|null|false|true)$/i;
const MAGIC_CONSTANT = /^__(class|function|method|trait|namespace)__$/i;

/** The bodies of functions and classes, and what depends on being inside one. */
export class Definitions {
  /** The innermost class, unless that only wraps bare methods. */
  owner: ClassModel | undefined;
  callable: FunctionModel | undefined;
  private readonly flow: Flow;
  private readonly world: World;

  constructor(private readonly evaluator: Evaluator) {
    this.flow = evaluator.flow;
    this.world = evaluator.world;
  }

  get self(): Value {
    return this.owner?.thing.self ?? this.flow.plain;
  }

  /** `$this`. Whatever a closure is bound to has escaped. */
  receiver(): Value {
    const { flow, owner } = this;
    if (!owner) return flow.unknown;
    const mayBeRebound = this.world.binder.facts.rebinds && !this.callable?.site;
    return mayBeRebound ? flow.either(owner.thing.self, flow.unknown) : owner.thing.self;
  }

  /** Makes a watcher, which runs once the walk has moved on, run as if it were still here. */
  fromHere(watcher: (thing: Thing) => void): (thing: Thing) => void {
    const { owner, callable } = this;
    return (thing) => {
      const [laterOwner, laterCallable] = [this.owner, this.callable];
      [this.owner, this.callable] = [owner, callable];
      watcher(thing);
      [this.owner, this.callable] = [laterOwner, laterCallable];
    };
  }

  magicConstant({ text }: SyntaxNode): Value | undefined {
    if (!MAGIC_CONSTANT.test(text)) return undefined;
    const { flow, owner, callable, world } = this;
    if (text.toUpperCase() !== "__CLASS__" || !owner)
      return flow.either(world.texts.literal, callable?.value ?? flow.plain);
    const named = owner.node.type === "trait_declaration" ? owner.thing.selfClass : owner.thing.value;
    world.observations.named.push(named);
    return named;
  }

  evaluate(node: SyntaxNode): Value | undefined {
    const { flow, world, evaluator, owner, callable } = this;
    const [first] = node.children;
    switch (node.type) {
      case "return_statement":
        flow.into(evaluator.evaluate(first), callable?.callable.result ?? flow.unknown);
        return flow.plain;
      case "yield_expression":
        return this.yield(node);
      case "static_variable_declaration":
        evaluator.writes.assign(first, evaluator.evaluate(node.get("value")));
        return flow.plain;
      case "property_element": {
        const value = evaluator.evaluate(node.get("default_value"));
        if (first && node.parent?.has("static_modifier")) flow.into(value, world.staticMember(first.text));
        else if (first) evaluator.properties.write(this.self, lastName(first), value);
        return flow.plain;
      }
      case "const_element":
        if (first) {
          const holder = node.parent?.parent?.type.endsWith("declaration_list");
          flow.into(
            evaluator.evaluate(node.children[1]),
            holder ? world.staticMember(first.text) : world.valueNamed(first),
          );
        }
        return flow.plain;
      case "enum_case":
        if (owner) flow.into(owner.thing.instance, world.staticMember(node.get("name")?.text ?? ""));
        return flow.plain;
    }
    const [function_, class_] = [world.functions.get(node), world.classes.get(node)];
    if (!function_ && !class_) return undefined;
    const value = function_?.value ?? class_?.thing.value ?? flow.plain;
    evaluator.evaluate(node.get("attributes"));
    if (function_) this.function(function_);
    if (class_) {
      this.owner = class_;
      evaluator.evaluate(node.get("body"));
      this.owner = owner;
    }
    return value;
  }

  /** Only `yield $item` is followed. What comes with a key or from another iterator escapes. */
  private yield({ children: [element] }: SyntaxNode): Value | undefined {
    const { flow, world, evaluator, callable } = this;
    const isItem = element?.type === "array_element_initializer" && element.children.length === 1;
    const result = callable?.callable.result ?? flow.unknown;
    flow.into(isItem ? world.arrays.generator(evaluator.evaluate(element.children[0]), result) : flow.unknown, result);
    return isItem ? flow.unknown : undefined;
  }

  private function(model: FunctionModel): void {
    const { flow, world, evaluator, callable: outer } = this;
    const { node, callable } = model;
    this.callable = model;
    for (const [index, parameter] of parametersOf(node).entries()) {
      const variable = flow.variable(model.parameters[index]);
      const passed = callable.parameters[index]?.value ?? flow.unknown;
      evaluator.evaluate(parameter.get("attributes"));
      if (parameter.type === "variadic_parameter") {
        flow.into(world.arrays.derive(flow.element(passed), [world.passedByName]), variable);
        continue;
      }
      const type = parameter.get("type");
      if (index === 0 && world.binder.facts.handlesErrors) this.receiveError(passed, type, variable);
      if (type) this.narrow(passed, type, variable);
      else flow.into(passed, variable);
      flow.into(evaluator.evaluate(parameter.get("default_value")), variable);
      const name = parameter.type === "property_promotion_parameter" && parameter.get("name");
      if (name) evaluator.properties.write(this.self, lastName(name), variable);
      if (name && takesReference(parameter)) flow.into(evaluator.properties.read(this.self, lastName(name)), variable);
      evaluator.evaluate(parameter.find("property_hook_list"));
    }
    const body = evaluator.evaluate(node.get("body"));
    flow.into(body, callable.result);
    if (node.type === "property_hook") {
      flow.escape(model.value);
      flow.escape(this.self);
    }
    this.callable = outer;
  }

  /** A function that is called from out of sight may be the handler of errors, unless its type says otherwise. */
  private receiveError(passed: Value, type: SyntaxNode | undefined, variable: Value): void {
    const { flow, world } = this;
    if (type?.type === "primitive_type") return;
    flow.each(passed, (thing) => thing === ANYTHING && flow.into(world.observations.caught, variable));
  }

  /** A declared type says what an argument from out of sight can be. */
  private narrow(passed: Value, type: SyntaxNode, variable: Value): void {
    const { flow } = this;
    const leaves = descendants(type).filter((part) => part.type === "named_type" || part.type === "primitive_type");
    const possible = leaves.map((leaf) => this.instancesOf(leaf));
    flow.each(passed, (thing) => {
      if (thing !== ANYTHING && thing !== UNKNOWN) flow.add(variable, thing);
      else for (const value of possible) flow.into(value ?? flow.constant(thing), variable);
    });
  }

  /** Undefined for a type that says nothing. */
  private instancesOf(type: SyntaxNode): Value | undefined {
    const { flow, world } = this;
    const { text } = type;
    if (SCALAR.test(text)) return flow.plain;
    if (/^string$/i.test(text)) return flow.unknown;
    if (/^(self|static)$/i.test(text)) return this.receiver();
    if (type.type === "primitive_type" || /^(object|parent)$/i.test(text)) return undefined;
    const name = world.libraryName(type);
    if (name === undefined) return flow.instanceOf(world.valueNamed(type));
    return INTERFACES.has(name) || name.endsWith("enum") ? undefined : flow.unknown;
  }
}
