// Calls of builtins and of the standard library whose effect on values is known. All others make their arguments escape.
import { type Arguments, PLAIN, type Value } from "../../../program/flow/things";
import type { SyntaxNode } from "../../../syntax/syntax-node";
import { PRINTERS, REPRESENTERS, SIGNATURE_READERS } from "../library";
import { argumentsOf, literalText } from "../nodes";
import { CONTAINER_FUNCTIONS, OPERATOR_FUNCTIONS, PLAIN_FUNCTIONS } from "./builtins";
import { allValues } from "./calls";
import { assignMember, readMember } from "./members";
import { type Model, unspelled } from "./model";
import { operatorValue } from "./operators";
import { dataclassCall } from "./records";
import type { Walker } from "./walker";

const PICKLING = /^(c?[pP]ickle|dill|joblib)\./;
/** A thread is named after its target. */
const READS_THREAD_NAME = /threadName|current_?thread|\.(name|getName)\b/i;
const ITERABLE = /^(iterable|seq|population)$/;
const AS_VALUE = /^(len|int|float|bool|abs|str|repr|print|type|list|set|dict|tuple)$/;

/** Undefined leaves it an ordinary call of unknown code. `call` is missing when the function is passed as a value. */
export function libraryCall(model: Model, dotted: string, args: Arguments, call?: SyntaxNode): Value | undefined {
  const { flow, observations } = model;
  const name = dotted.includes(".") ? dotted.replace(/^(pprint|inspect|typing)\./, "") : dotted;
  if (name === "print" && !args.keywords && !args.spread && !args.keywordSpread) {
    for (const value of args.positional) observations.print(value);
    return flow.plain;
  }
  if (PRINTERS.has(name) || REPRESENTERS.has(name)) {
    const form = PRINTERS.has(name) ? "str" : "repr";
    for (const value of [...args.positional, args.spread, args.keywordSpread])
      if (value) observations.show(value, form);
    for (const { value } of args.keywords ?? []) flow.escape(value);
    return flow.plain;
  }
  if (PLAIN_FUNCTIONS.has(name)) {
    if (!name.startsWith("is")) for (const value of args.positional) model.operate(value);
    return flow.plain;
  }
  if (SIGNATURE_READERS.has(name) || name === "fire.Fire" || name === "typer.run") {
    for (const value of allValues(args)) {
      observations.readSignature(value);
      if (/^(help|fire\.Fire)$/.test(name)) observations.readName(value, false);
    }
  } else if (PICKLING.test(name)) {
    observations.show(name.includes("load") ? flow.anything : flow.union(allValues(args)), "pickle");
  } else if (name === "operator.attrgetter" && call) {
    const readsName = argumentsOf(call).some((node) => /__(qual)?name__/.test(node.text));
    if (readsName) observations.readName(flow.either(flow.unknown, model.anyClass.value), true);
  } else if (name === "threading.Thread" && !keywordOf(args, "name") && model.spells(READS_THREAD_NAME)) {
    observations.readName(keywordOf(args, "target") ?? flow.plain, false);
  } else if (name === "functools.wraps" || name === "functools.update_wrapper") {
    for (const value of allValues(args)) observations.wrapped.push(value);
  }
  if (args.keywordSpread || (args.spread && name !== "zip")) return undefined;
  return (
    reflectiveCall(model, name, args, call) ?? collectionCall(model, name, args) ?? dataclassCall(model, name, args)
  );
}

/** A name that the text does not declare. Python itself provides two in a class. */
export function undeclaredValue({ model, owner }: Walker, node: SyntaxNode): Value {
  const name = node.text;
  if (owner && name === "__class__") return owner.value;
  if (owner && name === "__qualname__") model.observations.readName(owner.value, true);
  const isArgument = node.parent?.type === "argument_list" || node.parent?.type === "keyword_argument";
  return isArgument && AS_VALUE.test(name) ? builtinAsValue(model, name) : model.flow.unknown;
}

/** `key=len`, `map(str, xs)` and `defaultdict(list)` hand on a builtin, which then lets nothing escape. */
function builtinAsValue(model: Model, name: string): Value {
  const { flow } = model;
  const argument = flow.value();
  const callable = flow.function(undefined, [{ takes: "position", value: argument }]);
  callable.called = true;
  flow.into(libraryCall(model, name, { positional: [argument] }) ?? flow.unknown, callable.result);
  return flow.constant(callable);
}

/** What an instance's own method gives to `iter` or `reversed`, which hand it on as it is. */
function ownIterator(model: Model, iterable: Value, method: string): Value {
  const { flow } = model;
  if (!model.methodNames.has(method)) return model.none;
  return model.derive(iterable, (thing, result) => {
    if (thing.kind === "instance")
      flow.into(flow.call(model.methodValues(thing.of, method), { positional: [] }), result);
  });
}

function keywordOf({ keywords }: Arguments, sought: string): Value | undefined {
  return keywords?.find(({ name }) => name === sought)?.value;
}

export function withSortKey(args: Arguments): Arguments {
  if (!args.keywords) return args;
  const block = args.keywords.find(({ name }) => name === "key" || name === "cmp")?.value;
  return { ...args, keywords: args.keywords.filter(({ value }) => value !== block), block };
}

function reflectiveCall(model: Model, name: string, args: Arguments, call: SyntaxNode | undefined): Value | undefined {
  const { flow, observations } = model;
  const [first, second, third] = args.positional;
  if (!first) return undefined;
  switch (name) {
    case "type":
      return second ? undefined : model.classOf(first);
    case "getattr":
    case "hasattr":
    case "setattr":
    case "delattr": {
      const member = call && literalText(argumentsOf(call)[1]);
      if (member === undefined) {
        observations.readMembers(first);
        if (name === "getattr" && model.quotesNameAttribute) observations.readName(first, true);
        return undefined;
      }
      if (name === "setattr" && third) assignMember(model, first, unspelled(member), third);
      if (name !== "getattr") return flow.plain;
      return flow.either(readMember(model, first, unspelled(member)), third ?? flow.plain);
    }
    case "vars":
    case "dir":
    case "getmembers":
      observations.readMembers(first);
      return undefined;
    case "cast":
      return second;
    case "copy.copy":
    case "copy.deepcopy":
      return first;
    case "functools.partial": {
      const given = args.positional.slice(1);
      const functions = model.derive(first, (thing, result) => {
        if (thing.kind === "function" || thing === PLAIN) flow.add(result, thing);
        else flow.into(flow.call(flow.unknown, { ...args, positional: [flow.constant(thing), ...given] }), result);
      });
      const bound = model.bind(functions, given);
      if (args.keywords) flow.call(bound, { positional: [], keywords: args.keywords });
      return bound;
    }
    default:
      return undefined;
  }
}

function collectionCall(model: Model, name: string, args: Arguments): Value | undefined {
  const { flow } = model;
  const { positional, spread } = args;
  const first = positional[0] ?? args.keywords?.find(({ name }) => ITERABLE.test(name))?.value ?? flow.plain;
  const others = positional.slice(1);
  const over = (iterables: readonly Value[]) => flow.container(iterables.map((iterable) => model.elements(iterable)));
  const builtin = CONTAINER_FUNCTIONS.get(name);
  if (builtin?.stores) return flow.builtin(builtin, first, args);
  if (builtin) {
    const items = over((builtin.flattens ? positional : [first]).concat(spread ?? []));
    const { block, keywords } = withSortKey(args);
    if (block) model.call(block, { positional: [model.elements(items)] });
    else if (name === "sorted" && model.readsMessages) model.operate(model.elements(items));
    const result = flow.builtin(builtin, items, { positional, keywords, spread });
    return name === "reversed" ? flow.either(result, ownIterator(model, first, "__reversed__")) : result;
  }
  if (OPERATOR_FUNCTIONS.has(name)) return operatorValue(model, flow.union([flow.plain, ...positional]));
  switch (name) {
    case "iter":
      return others.length > 0 ? undefined : flow.either(over([first]), first, ownIterator(model, first, "__iter__"));
    case "sum":
      return operatorValue(model, flow.union([flow.plain, model.elements(first), ...allValues(args).slice(1)]));
    case "min":
    case "max": {
      const { block, keywords = [] } = withSortKey(args);
      const candidate = others.length > 0 ? flow.union(positional) : model.elements(first);
      if (block) model.call(block, { positional: [candidate] });
      else model.operate(candidate);
      return flow.union([candidate, ...keywords.map(({ value }) => value)]);
    }
    case "map":
    case "filter": {
      const answers = model.call(first, { positional: others.map((iterable) => model.elements(iterable)) });
      return name === "map" ? flow.container([answers]) : over(others);
    }
    case "dict":
    case "collections.OrderedDict":
      return flow.container([
        ...positional.map((source) => model.pairs(source)),
        ...allValues({ ...args, positional: [] }),
      ]);
    case "collections.defaultdict": {
      const made = model.call(first, { positional: [] });
      const dictionary = flow.container([
        made,
        ...others.map((source) => model.pairs(source)),
        ...allValues({ ...args, positional: [] }),
      ]);
      model.contents.keepFactory(dictionary, first);
      return dictionary;
    }
    default:
      return undefined;
  }
}
