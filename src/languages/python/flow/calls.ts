import {
  type Arguments,
  type Class,
  type Keyword,
  type Thing,
  UNKNOWN,
  type Value,
} from "../../../program/flow/things";
import type { SyntaxNode } from "../../../syntax/syntax-node";
import { AGGREGATORS, LOGGERS, NAMING_METHODS } from "../library";
import { argumentsOf, firstChild, isStarred, lastChild, literalText } from "../nodes";
import { libraryCall, withSortKey } from "./library-calls";
import { labelOf, specialMember } from "./members";
import type { Model } from "./model";
import { forward } from "./splats";
import type { Walker } from "./walker";

const ASSERTION = /^(assert(?!_)|fail)/;
const CALLING_ASSERTION = /^assert(Raises|Warns)(Regexp?)?$/;

export function callValue(walker: Walker, call: SyntaxNode): Value {
  const { model } = walker;
  const { flow } = model;
  const callee = firstChild(call);
  const dotted = model.facts.dottedName(callee);
  const args = argumentValues(walker, argumentsOf(call));
  if (dotted === "super") return superValue(walker, args);

  const known = dotted === undefined ? undefined : libraryCall(model, dotted, args, call);
  if (known) return known;
  const target = walker.value(callee.type === "attribute" ? firstChild(callee) : callee);
  const splats = args.keywordSpread && argumentsOf(call).filter(({ type }) => type === "dictionary_splat");
  if (!splats?.every((splat) => model.forwarded.has(splat))) return apply(walker, target, callee, args);
  const dictionaries = flow.union(splats.map((splat) => model.variable(firstChild(splat))));
  return forward(model, args, dictionaries, (given) => apply(walker, target, callee, given));
}

function apply(walker: Walker, target: Value, callee: SyntaxNode, args: Arguments): Value {
  if (callee.type === "attribute") return invoke(walker, target, callee, args);
  const { model } = walker;
  model.contents.keepArguments(target, args);
  return model.call(target, args);
}

export function argumentValues(walker: Walker, nodes: readonly SyntaxNode[]): Arguments {
  const { flow, forwarded } = walker.model;
  const positional: Value[] = [];
  let keywords: Keyword[] | undefined;
  let spread: Value | undefined;
  let keywordSpread: Value | undefined;
  for (const node of nodes) {
    if (node.type === "keyword_argument") {
      const { start, end, name } = labelOf(firstChild(node));
      keywords ??= [];
      keywords.push({ start, end, name, value: noticeable(walker.model, walker.value(lastChild(node))) });
    } else if (node.type === "dictionary_splat") {
      const value = forwarded.has(node) ? walker.value(node) : noticeable(walker.model, walker.value(node));
      keywordSpread = flow.either(value, keywordSpread ?? value);
    } else if (spread || isStarred(node)) {
      const value = walker.item(node);
      spread = flow.either(value, spread ?? value);
    } else {
      positional.push(walker.value(node));
    }
  }
  return { positional, keywords, spread, keywordSpread };
}

/** `None` is no thing, but a `**kwargs` that is passed on must notice it. */
function noticeable({ flow, forwarded }: Model, value: Value): Value {
  return forwarded.size > 0 ? flow.either(value, flow.plain) : value;
}

export function allValues({ positional, keywords = [], spread, keywordSpread }: Arguments): Value[] {
  const spreads = [spread, keywordSpread].filter((value) => value !== undefined);
  return [...positional, ...keywords.map(({ value }) => value), ...spreads];
}

function invoke(walker: Walker, receiver: Value, callee: SyntaxNode, args: Arguments): Value {
  const { model, owner } = walker;
  const { flow } = model;
  const label = labelOf(lastChild(callee));
  const { name } = label;
  if (isAssertion(walker, name)) return assertion(model, name, args);
  const builtin = name.startsWith("__") ? model.facts.libraryName(firstChild(callee)) : undefined;
  if (name === "__new__" && (builtin === "super" || builtin === "object")) return allocate(model, receiver, args);
  // `super().__repr__()` may be the default one, which names the class of the receiver.
  if ((name === "__repr__" || name === "__str__") && builtin === "super" && owner) {
    model.observations.readName(owner.selfClass, true);
  }
  const special = specialMember(model, receiver, label);
  if (special) return model.call(special, args);
  model.use(receiver, name, args);
  stateLibraryMethod(model, receiver, name, callee, args);
  if (receiver === flow.unknown) return flow.call(receiver, args);
  model.watchKeywords(receiver, args);
  const result = flow.invoke(receiver, label, args);
  if (model.hasCallableObjects && model.mayBeField(name)) flow.into(callField(model, receiver, name, args), result);
  return result;
}

/** What the methods of strings, loggers, generators and containers do that a `Builtin` cannot describe. */
function stateLibraryMethod(model: Model, receiver: Value, name: string, callee: SyntaxNode, args: Arguments): void {
  const { flow, observations } = model;
  if (name === "format" || name === "format_map") {
    observations.fillIn(literalText(firstChild(callee)), allValues(args));
  } else if (LOGGERS.has(name)) {
    const template = argumentsOf(callee.parent as SyntaxNode)
      .map(literalText)
      .join("");
    flow.each(receiver, (thing) => {
      if (thing === UNKNOWN) for (const value of allValues(args)) observations.interpolate(template, value);
    });
  } else if (NAMING_METHODS.has(name) || AGGREGATORS.has(name)) {
    const named = NAMING_METHODS.has(name)
      ? model.own(flow.union(allValues(args)))
      : listedIn(model, lastChild(callee.parent as SyntaxNode));
    flow.each(receiver, (thing) => thing === UNKNOWN && observations.readName(named, false));
  } else if (name === "index" || name === "remove" || name === "pop") {
    for (const value of args.positional) flow.into(value, model.quoted);
  } else if (name === "send" || name === "throw") {
    for (const value of allValues(args)) flow.escape(value);
  } else if (name === "sort" || name === "update" || name === "setdefault") {
    flow.each(receiver, (thing) => thing.kind === "container" && mutate(model, flow.constant(thing), name, args));
  }
}

/** The items of the lists in an expression. A literal is read as written, since containers that escape are all one. */
function listedIn(model: Model, node: SyntaxNode): Value {
  const { flow } = model;
  if (node.type !== "identifier") return flow.union(node.children.map((child) => listedIn(model, child)));
  const variable = model.variable(node);
  if (node.parent?.type === "list") return model.own(variable);
  return model.derive(variable, (thing, items) => thing.kind === "container" && flow.into(thing.elements, items));
}

/** `super().__new__(cls)` makes an instance, and does not give the class away. */
function allocate(model: Model, receiver: Value, args: Arguments): Value {
  const { flow } = model;
  for (const value of allValues(args).slice(1)) flow.escape(value);
  const made = model.derive(args.positional[0] ?? flow.unknown, (thing, result) =>
    flow.into(thing.kind === "class" ? thing.instance : flow.unknown, result),
  );
  const inherited = model.derive(receiver, (thing, result) => {
    if (thing.kind === "instance") flow.into(model.methodValues(thing.of, "__new__"), result);
  });
  return flow.either(made, flow.call(inherited, args));
}

/** `self.handler(x)`, where the field holds a class with `__new__` or an instance with `__call__`. */
function callField(model: Model, receiver: Value, name: string, args: Arguments): Value {
  const { flow } = model;
  const objects = model.derive(receiver, (holder, result) => {
    if (holder.kind !== "instance" && holder.kind !== "class") return;
    model.eachAncestor(holder.kind === "class" ? holder : holder.of, (owner) => {
      flow.each(flow.field(owner, name), (thing) => {
        if (thing.kind === "instance" || thing.kind === "class") flow.add(result, thing);
      });
    });
  });
  return model.call(objects, args);
}

function mutate(model: Model, container: Value, name: string, args: Arguments): void {
  const { flow } = model;
  const [first = flow.plain] = args.positional;
  if (name === "sort" && !withSortKey(args).block && model.readsMessages) model.operate(model.elements(container));
  if (name === "sort") flow.builtin({ gives: "plain" }, container, withSortKey(args));
  else flow.store(container, model.own(name === "update" ? model.pairs(first) : first));
}

function isAssertion({ model, owner }: Walker, name: string): boolean {
  return owner !== undefined && model.kindOf(owner) === "test" && ASSERTION.test(name) && !model.methodNames.has(name);
}

/** unittest's assertions compare their arguments and keep none. Some call one. */
function assertion(model: Model, name: string, args: Arguments): Value {
  if (!CALLING_ASSERTION.test(name)) return model.flow.plain;
  const [callee, ...positional] = args.positional.slice(name.includes("Regex") ? 2 : 1);
  if (callee) model.call(callee, { ...args, positional });
  else if (args.spread) model.flow.escape(args.spread);
  return model.flow.unknown;
}

/** The classes that may come next in the method resolution order, as instances. */
function superValue({ model, owner }: Walker, { positional: [named] }: Arguments): Value {
  const { flow } = model;
  const start = named ?? owner?.value;
  if (!start) return flow.unknown;
  return model.derive(start, (current, result) => {
    const include = (base: Thing) => {
      if (base.kind !== "class") flow.add(result, UNKNOWN);
      else if (base !== current) flow.into(base.instance, result);
    };
    if (current.kind !== "class") {
      include(current);
      return;
    }
    flow.each(current.bases, include);
    flow.each(current.selfClass, (subclass) => {
      if (subclass.kind === "class" && hasSeveralBases(model, subclass)) flow.each(subclass.bases, include);
    });
  });
}

function hasSeveralBases(model: Model, owner: Class): boolean {
  return (model.definitionOf(owner)?.node.get("superclasses")?.children.length ?? 0) > 1;
}
