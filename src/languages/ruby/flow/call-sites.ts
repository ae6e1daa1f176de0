import { wordSet } from "../../../collections";
import type { Arguments, Label, Value } from "../../../program/flow/things";
import { FUNCTION } from "../../../program/types";
import type { SyntaxNode } from "../../../syntax/syntax-node";
import { CORE_CONSTANTS } from "../core-names";
import { CHANGES_SELF, SETS_VISIBILITY, TAKES_METHOD_NAME } from "../reflective-names";
import { sendsByPrefix } from "../symbols";
import { argumentsOf, isOnSelf, labelOf, literalOf } from "../syntax";
import type { Expressions } from "./expressions";
import type { Objects } from "./objects";

const FORMATS = wordSet("format printf sprintf");
const STANDARD_STREAM = /^(?:\$std(?:out|err)|STD(?:OUT|ERR)|Kernel)$/;
/** The core classes whose methods only compute with what they are given. */
const PURE_CLASS =
  /^(?:Array|Comparable|Complex|Enumerable|Float|Hash|Integer|Math|Numeric|Random|Range|Rational|Regexp|Set|String|Symbol|Time|\w*Error|Exception|\w+Class)$/;

export function isPureCoreConstant(name: string): boolean {
  return CORE_CONSTANTS.has(name) && PURE_CLASS.test(name);
}

/** Reads calls from the tree, and tells which kind each is. */
export class CallSites {
  private readonly objects: Objects;

  constructor(private readonly expressions: Expressions) {
    this.objects = expressions.objects;
  }

  call(node: SyntaxNode): Value {
    const { expressions } = this;
    const { flow } = this.objects;
    const receiverNode = node.get("receiver");
    const receiver = receiverNode ? expressions.value(receiverNode) : expressions.frame.self;
    const method = node.get("method");
    const name = method?.text ?? "call";
    const block = node.get("block");
    const exits = block && flow.value();
    const args = expressions.lists.read(argumentsOf(node), block, exits, block && this.selfOfBlock(name, receiver));
    const result =
      method?.type === "super"
        ? this.callSuper(args, !node.get("arguments"))
        : this.dispatch(node, name, receiver, args);
    return exits ? flow.either(result, exits) : result;
  }

  /** `object[...]`, read. */
  index(node: SyntaxNode): Value {
    const { expressions } = this;
    const { flow } = this.objects;
    const receiver = expressions.value(node.get("object"));
    const args = expressions.lists.indices(node);
    // `Set[item]` makes a collection, and so does `list[1..]`.
    const isClass = receiver === flow.plain && node.get("object")?.type === "constant";
    const found = expressions.calls.send(receiver, isClass ? "new" : "[]", undefined, args);
    return node.has("range") ? flow.either(found, flow.container([found])) : found;
  }

  /** A call without a receiver. */
  callOnSelf(label: Label, args: Arguments): Value {
    const { calls, frame, kernel } = this.expressions;
    const { flow, facts } = this.objects;
    const { methods, names } = facts;
    const { name } = label;
    const topLevel = methods.top.methods.get(name);
    if (!topLevel) {
      const isOwn = methods.byName.has(name);
      const ofKernel = isOwn && frame.side.defines(name) ? undefined : kernel.call(name, args);
      if (ofKernel && !isOwn) return ofKernel;
      if (ofKernel) names.pinNamed(name, "ambiguous", FUNCTION);
      const sent = calls.send(frame.self, name, label, args);
      return ofKernel ? flow.either(ofKernel, sent) : sent;
    }
    if (frame.side !== methods.top) flow.into(frame.self, this.objects.classOf(methods.top).self);
    const isShared = names.pinnedNames.has(name);
    return flow.call(isShared ? this.objects.methodsNamed(name) : flow.variable(topLevel), args);
  }

  /** Bare `super` passes on the method's parameters, and its keywords by name. */
  callSuper(args: Arguments, isBare: boolean): Value {
    const { calls, frame } = this.expressions;
    const { flow, facts } = this.objects;
    if (!frame.method) return flow.call(flow.unknown, args);
    const { definition, parameters, block } = frame.method;
    const passed = { ...args, block: args.block ?? block };
    if (isBare) {
      const positional = parameters.filter(({ takes }) => takes === "position").map(({ value }) => value);
      const collected = (takes: string) =>
        parameters.filter((one) => one.takes.startsWith(takes)).map(({ value }) => this.objects.withContents(value));
      const [rest, keywords] = [collected("rest"), collected("keyword")];
      for (const { takes, site } of parameters) if (site && takes === "keyword") facts.names.pin(site, "keyword");
      passed.positional = positional;
      if (rest.length > 0) passed.spread = flow.union(rest.concat(positional));
      if (keywords.length > 0) passed.keywordSpread = flow.union(keywords);
    }
    return calls.callSuper(definition.side, definition.name, frame.self, passed);
  }

  private dispatch(node: SyntaxNode, name: string, receiver: Value, args: Arguments): Value {
    const { calls, kernel } = this.expressions;
    const { flow, facts } = this.objects;
    const method = node.get("method");
    const label = method && method.type !== "operator" ? labelOf(method) : undefined;
    const receiverText = node.get("receiver")?.text ?? "";
    const [first] = argumentsOf(node);

    if (!facts.methods.byName.has(name)) {
      const isKernels = receiverText === "" || (receiverText.length < 8 && STANDARD_STREAM.test(receiverText));
      if (isKernels && FORMATS.has(name))
        return kernel.format(literalOf(first)?.name, [...args.positional, args.spread ?? flow.plain]);
      const ofKernel = isKernels && receiverText !== "" ? kernel.call(name, args) : undefined;
      if (ofKernel) return ofKernel;
      if (name === "new" && receiverText === "Proc" && args.block) return args.block;
      if (SETS_VISIBILITY.has(name)) return this.setVisibility(node, name, receiver);
      if (CHANGES_SELF.has(name) && args.block) {
        if (!node.get("block")) flow.into(receiver, this.objects.named("other self"));
        return flow.call(args.block, name.endsWith("exec") ? args : { positional: [receiver] });
      }
    }
    if (TAKES_METHOD_NAME.has(name) && !this.expressions.frame.side.defines(name)) {
      const reflected = this.reflect(first, name, receiver, args);
      if (!facts.methods.byName.has(name)) return reflected;
    }
    const isTopLevel = receiverText === "" || (isOnSelf(node) && facts.methods.top.methods.has(name));
    return label && isTopLevel ? this.callOnSelf(label, args) : calls.send(receiver, name, label, args);
  }

  private reflect(first: SyntaxNode | undefined, name: string, receiver: Value, args: Arguments): Value {
    const { objects } = this;
    const { flow } = objects;
    const isEnumerator = name.includes("enum");
    const spelled =
      first?.text === "__method__"
        ? this.expressions.frame.method?.definition.name
        : (literalOf(first)?.name ?? (isEnumerator && !first ? "each" : undefined));
    if (spelled === undefined && !name.startsWith("define_") && !sendsByPrefix(name, first)) flow.reflect(receiver);
    if (name.endsWith("?")) return flow.plain;
    if (spelled !== undefined) flow.escape(objects.methodsNamed(spelled));
    // `send(:class)` and `method(:puts)` are Ruby's own, and may do anything to the receiver.
    if (
      spelled !== undefined &&
      !objects.facts.methods.byName.has(spelled.replace(/=$/, "")) &&
      !/^(?:define|alias)_/.test(name)
    )
      flow.escape(receiver);
    const result = flow.call(flow.unknown, args);
    return spelled !== undefined && name.endsWith("method")
      ? flow.either(result, objects.methodsNamed(spelled))
      : result;
  }

  private setVisibility(node: SyntaxNode, verb: string, receiver: Value): Value {
    const { objects } = this;
    const { flow, facts } = objects;
    const owners = flow.value();
    flow.each(receiver, (thing) => {
      const side = objects.sideOf(thing);
      const isOwn = verb.endsWith("class_method") || this.expressions.frame.definesSingleton;
      flow.into(side ? objects.classOf(isOwn ? side : side.namespace.instances).instance : flow.anything, owners);
    });
    for (const argument of argumentsOf(node)) {
      const label = literalOf(argument);
      if (!label) continue;
      const name = label.name.replace(/=$/, "");
      if (argument.type !== "simple_symbol") facts.named.method(name);
      else flow.member(owners, { start: label.start, end: label.start + name.length, name });
    }
    return flow.plain;
  }

  private selfOfBlock(name: string, receiver: Value): Value | undefined {
    const { objects } = this;
    const { flow } = objects;
    if (CHANGES_SELF.has(name) || name === "define_singleton_method") return receiver;
    if (name !== "define_method") return undefined;
    const instances = flow.value();
    flow.each(receiver, (thing) => {
      const side = objects.sideOf(thing);
      const isOwn = side && this.expressions.frame.definesSingleton;
      flow.into(side ? objects.classOf(isOwn ? side : side.namespace.instances).self : flow.anything, instances);
    });
    return instances;
  }
}
