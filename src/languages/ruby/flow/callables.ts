import type { Parameter, Value } from "../../../program/flow/things";
import type { SyntaxNode } from "../../../syntax/syntax-node";
import type { Side } from "../namespace";
import { argumentsOf } from "../syntax";
import { YIELDS_INDEX } from "./core-calls";
import type { Expressions, Frame } from "./expressions";
import type { Objects } from "./objects";

const TAKES = new Map<string, Parameter["takes"]>([
  ["keyword_parameter", "keyword"],
  ["splat_parameter", "rest"],
  ["forward_parameter", "rest"],
  ["hash_splat_parameter", "keywords"],
  ["block_parameter", "block"],
]);
/** Core classes call these with another object of the kind. */
const COMPARISON = /^(?:<=>|===?|eql\?|\+|coerce)$/;
/** Ruby calls these with a class. */
const HOOK = /^(?:inherited|included|extended|prepended)$/;

const CALLED_BLINDLY = /^(?:method_missing|detailed_message|initialize_(?:clone|copy|dup))$/;

/** States the methods, blocks and class bodies of a text. */
export class Callables {
  private readonly objects: Objects;

  constructor(private readonly expressions: Expressions) {
    this.objects = expressions.objects;
  }

  method(node: SyntaxNode): Value {
    const { objects } = this;
    const { flow, facts } = objects;
    const definition = facts.methods.definitions.get(node);
    if (!definition) return flow.plain;
    const { side, name, site } = definition;
    const object = this.expressions.value(node.get("object"));
    if (side.loose) flow.escape(object);

    const parameters = this.parametersOf(node);
    const block = parameters.find(({ takes }) => takes === "block")?.value ?? flow.value();
    const callable = flow.function(site, [...parameters, { takes: "block", value: block }]);
    const { self } = objects.classOf(side);
    const frame = { self, side, method: { definition, parameters, block }, returns: [callable.result] };
    this.walk(node, frame, callable.result);
    objects.addMethod(side, name, callable);

    const method = flow.constant(callable);
    if (COMPARISON.test(name)) {
      const peers = objects.named(`receiver of ${name}`);
      flow.into(self, peers);
      flow.call(method, { positional: [flow.either(peers, flow.plain)] });
    } else if (!site) {
      // Core code calls operators too, as after `coerce`.
      flow.call(method, { positional: [], spread: flow.anything });
    } else if (HOOK.test(name)) {
      flow.call(method, { positional: [objects.anyClass] });
    } else if (name === "each" && side !== facts.methods.top) {
      // Enumerable, and whatever else iterates, takes what it yields for its contents.
      const yielded = flow.value();
      const collector = flow.function(undefined, [{ takes: "rest", value: yielded }]);
      collector.called = true;
      flow.call(method, { positional: [], block: flow.constant(collector) });
      objects.writeContents(self, objects.parts(yielded));
    } else if (CALLED_BLINDLY.test(name)) {
      flow.escape(method);
    } else if (name === "initialize" && side.inherits("struct")) {
      // `Data` passes its members by keyword.
      flow.call(method, { positional: [], keywordSpread: objects.readContents(self) });
    }
    return flow.plain;
  }

  block(node: SyntaxNode, exits?: Value, self?: Value): Value {
    const { objects } = this;
    const { flow, facts } = objects;
    const outer = this.expressions.frame;
    const declared = this.parametersOf(node);
    const implicit = flow.value();
    const list = node.get("parameters");
    const callable = flow.function(
      undefined,
      list ? this.destructuring(list, declared) : [{ takes: "rest", value: implicit }],
    );
    const { result } = callable;
    const anySelf = facts.reflection.changesSelf ? flow.either(outer.self, objects.named("other self")) : outer.self;
    const frame = {
      ...outer,
      self: self ?? anySelf,
      returns: [...outer.returns, result],
      exits: exits ?? result,
      answers: result,
      implicit,
    };
    this.walk(node, frame, result);
    return flow.constant(callable);
  }

  /** A `class`, `module` or `class << self`, or a call that makes a class. */
  body(node: SyntaxNode): Value {
    const { objects, expressions } = this;
    const { flow, facts } = objects;
    const side = facts.bodies.get(node) as Side;
    const superclass = node.get("superclass")?.children[0];
    for (const part of [superclass, node.get("value"), ...argumentsOf(node)]) {
      const value = expressions.value(part);
      if (side.loose) flow.escape(value);
    }
    const { instance } = objects.classOf(side);
    const frame = { self: instance, side, returns: [], definesSingleton: node.type === "singleton_class" };
    this.walk(node.get("block") ?? node, frame, flow.value());
    return instance;
  }

  /** A block with several parameters takes a single array apart, unless it is also given an index. */
  private destructuring(list: SyntaxNode, parameters: Parameter[]): Parameter[] {
    const { objects } = this;
    const { flow } = objects;
    const positional = parameters.filter(({ takes }) => takes === "position" || takes === "rest");
    const [first] = positional;
    if (!first || !list.has(",")) return parameters;
    const callee = list.parent?.parent?.get("method")?.text ?? "";
    if (YIELDS_INDEX.has(callee) && !objects.facts.methods.byName.has(callee)) return parameters;
    const argument = flow.value();
    const parts = objects.parts(argument);
    flow.into(argument, first.value);
    for (const { takes, value } of positional) flow.into(takes === "rest" ? flow.container([parts]) : parts, value);
    return parameters.map((parameter) => (parameter === first ? { ...first, value: argument } : parameter));
  }

  private walk(node: SyntaxNode, frame: Frame, result: Value): void {
    const { expressions } = this;
    const { flow } = this.objects;
    const outer = expressions.frame;
    expressions.frame = frame;
    for (const parameter of node.get("parameters")?.children ?? []) {
      const [name, fallback] = [parameter.get("name"), parameter.get("value")];
      if (name && fallback) expressions.targets.assign(name, expressions.value(fallback));
    }
    const body = node.get("body");
    flow.into(expressions.value(node.type === "lambda" ? body?.get("body") : body), result);
    expressions.frame = outer;
  }

  private parametersOf(node: SyntaxNode): Parameter[] {
    const { flow, facts } = this.objects;
    const parameters: Parameter[] = [];
    for (const parameter of node.get("parameters")?.children ?? []) {
      if (parameter.field === "locals" || parameter.type === "hash_splat_nil") continue;
      const name = parameter.type === "identifier" ? parameter : parameter.get("name");
      const site = name && facts.names.siteAt(name.start);
      const value = site ? flow.variable(site) : flow.value();
      if (parameter.type === "destructured_parameter") this.expressions.targets.assign(parameter, value);
      parameters.push({ takes: TAKES.get(parameter.type) ?? "position", value, site });
    }
    return parameters;
  }
}
