import type { Flow } from "../../../program/flow/flow";
import { type Arguments, type Keyword, PLAIN, type Thing, UNKNOWN, type Value } from "../../../program/flow/things";
import { FUNCTION, MEMBER, TYPE } from "../../../program/types";
import type { SyntaxNode } from "../../../syntax/syntax-node";
import { argumentsOf, expressionOf, isName } from "../nodes";
import { isErrorClass } from "../protocols";
import { callBuiltin } from "./builtin-calls";
import type { Evaluator } from "./evaluator";
import type { World } from "./world";

const FROM_CALLABLE = /^fromCallable$/i;

/** The arguments of a call, with the arrays that are unpacked among them. */
export interface Passed extends Arguments {
  readonly unpacked?: Value | undefined;
}

/** Calls of functions, closures, constructors, and of the strings and arrays that stand for them. */
export class Calls {
  private readonly flow: Flow;
  private readonly world: World;
  /** What to pin when an array such as `[$this, $method]` is used as a callable. */
  private readonly pairs = new Map<Thing, () => void>();

  constructor(private readonly evaluator: Evaluator) {
    this.flow = evaluator.flow;
    this.world = evaluator.world;
  }

  call(node: SyntaxNode): Value {
    const [callee] = node.children;
    if (!callee || !isName(callee)) return this.apply(node, this.callable(this.evaluator.evaluate(callee)));
    const name = this.world.libraryName(callee);
    if (name === undefined || isClosureSyntax(node)) return this.apply(node, this.evaluator.evaluate(callee));
    return callBuiltin(this.evaluator, name, node, this.passed(node));
  }

  create(node: SyntaxNode): Value {
    const { flow, world, evaluator } = this;
    const [class_] = node.children;
    if (!class_) return flow.unknown;
    const isAnonymous = class_.type === "anonymous_class";
    const classes = isAnonymous ? evaluator.evaluate(class_) : evaluator.members.classValue(class_);
    const args = this.passed(isAnonymous ? class_ : node);
    const libraryName = (isName(class_) && world.libraryName(class_)) || "";
    if (libraryName.startsWith("reflection")) this.inspect(args);
    evaluator.references.construct(isAnonymous ? class_ : node, classes);
    const isOwnClass = !evaluator.definitions.owner && /^(self|static)$/i.test(class_.text);
    const bareConstructor = isOwnClass && evaluator.definitions.callable?.owner?.scope.own("__construct", MEMBER);
    if (bareConstructor) this.callValue(flow.variable(bareConstructor.site), args);
    const instance = bareConstructor ? flow.unknown : this.callValue(classes, args);
    if (node.type === "attribute") flow.escape(instance);
    return isErrorClass(libraryName) ? world.observations.caught : instance;
  }

  /** Calls the value with the arguments of a call, or makes a closure of it for `callee(...)`. */
  apply(node: SyntaxNode, callee: Value): Value {
    const { flow, world } = this;
    if (isClosureSyntax(node)) {
      flow.each(callee, (thing) => world.observations.closures.add(thing));
      return callee;
    }
    const args = this.passed(node);
    if (FROM_CALLABLE.test(node.get("name")?.text ?? "")) for (const value of args.positional) this.lookUp(value);
    this.evaluator.references.call(node, callee);
    return this.callValue(callee, args);
  }

  callValue(callee: Value, args: Passed): Value {
    const { flow, world } = this;
    const { unpacked } = args;
    if (args.keywords) flow.into(flow.unknown, world.passedByName);
    if (unpacked) {
      this.evaluator.references.lose(callee);
      world.arrays.ifKeyed(unpacked, () => {
        flow.into(flow.unknown, world.passedByName);
        flow.call(callee, { positional: [], keywordSpread: flow.element(unpacked) });
      });
    }
    return flow.call(callee, args);
  }

  /** The value is used as a callable. */
  lookUp(callable: Value): void {
    this.flow.each(callable, (thing) => {
      this.world.texts.lookUp(thing, FUNCTION);
      this.pairs.get(thing)?.();
    });
  }

  /** An array of two items, which may turn out to be a callable. */
  pair(receiver: Value, method: Value): Value {
    const { flow, world } = this;
    const { texts } = world;
    const pair = world.arrays.create(flow.either(receiver, method));
    this.pairs.set(pair, () => {
      this.pairs.delete(pair);
      flow.each(receiver, (thing) => texts.has(thing) && texts.lookUp(thing, TYPE));
      if (method === texts.literal) return;
      flow.each(method, (thing) => {
        if (texts.literal.things.includes(thing)) world.lookups.byWords(MEMBER);
        else if (texts.has(thing) && !texts.computed.things.includes(thing)) texts.lookUp(thing, MEMBER);
        else if (thing !== PLAIN && thing.kind !== "instance") this.evaluator.members.reflect(receiver);
      });
    });
    return flow.constant(pair);
  }

  /** The functions that a value used as a callable stands for. What a string or an array names has escaped. */
  callable(value: Value): Value {
    const { flow } = this;
    const functions = flow.value();
    this.lookUp(value);
    flow.each(value, (thing) => flow.add(functions, thing.kind === "container" ? UNKNOWN : thing));
    return functions;
  }

  private passed(call: SyntaxNode): Passed {
    const { flow, evaluator } = this;
    const list = argumentsOf(call);
    if (list.every(isPositional))
      return { positional: list.map((argument) => evaluator.evaluate(expressionOf(argument))) };

    const [positional, keywords, unpacked]: [Value[], Keyword[], Value[]] = [[], [], []];
    for (const argument of list) {
      const [name, expression] = [argument.get("name"), expressionOf(argument)];
      if (expression?.type === "variadic_unpacking") unpacked.push(evaluator.evaluate(expression.children[0]));
      else if (!name) positional.push(evaluator.evaluate(expression));
      else keywords.push({ start: name.start, end: name.end, name: name.text, value: evaluator.evaluate(expression) });
    }
    const arrays = unpacked.length > 0 ? flow.union(unpacked) : undefined;
    return {
      positional,
      keywords: keywords.length > 0 ? keywords : undefined,
      spread: arrays && flow.element(arrays),
      unpacked: arrays,
    };
  }

  private inspect({ positional, keywords = [] }: Passed): void {
    const { flow, world } = this;
    world.lookups.observeAll(TYPE);
    for (const value of [...positional, ...keywords.map((keyword) => keyword.value)]) {
      const inspected = flow.value();
      world.observations.inspected.push(inspected);
      this.evaluator.members.reflect(value);
      flow.each(value, (thing) => {
        world.texts.lookUp(thing, FUNCTION | TYPE);
        // What a string names has escaped.
        flow.into(world.texts.has(thing) ? flow.unknown : flow.constant(thing), inspected);
      });
    }
  }
}

function isClosureSyntax(call: SyntaxNode): boolean {
  return argumentsOf(call)[0]?.type === "variadic_placeholder";
}

function isPositional({ children }: SyntaxNode): boolean {
  return children.length === 1 && children[0]?.type !== "variadic_unpacking";
}
