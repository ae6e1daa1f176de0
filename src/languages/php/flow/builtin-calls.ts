import type { Value } from "../../../program/flow/things";
import { FUNCTION, MEMBER } from "../../../program/types";
import type { SyntaxNode } from "../../../syntax/syntax-node";
import { isBuiltin } from "../builtins";
import {
  ARRAY_FUNCTIONS,
  ARRAY_WRITERS,
  CALLBACKS,
  CLASS_NAMERS,
  DUMPERS,
  GIVES_ITEM,
  JUDGES,
  KEY_MAKERS,
  KEY_READERS,
  LOOKUPS,
  MEASURES,
  OUTPUTS,
  PASSES_KEYS,
  TAKES_ITEMS,
  TAKES_OBJECTS,
  TEXT_MAKERS,
} from "../library";
import { KEYWORDS } from "../naming";
import { argumentsOf, expressionOf, literalOf } from "../nodes";
import type { Passed } from "./calls";
import type { Evaluator } from "./evaluator";

/** A call of a function that the text does not declare. */
export function callBuiltin(evaluator: Evaluator, name: string, node: SyntaxNode, args: Passed): Value {
  const { flow, world, calls, definitions } = evaluator;
  const { texts, observations } = world;
  const { positional, spread, keywords = [] } = args;
  const all = [...positional, ...keywords.map(({ value }) => value), ...(spread ? [spread] : [])];
  const [first = flow.plain, ...rest] = positional;
  if (!isBuiltin(name, FUNCTION) && !KEYWORDS.has(name)) return calls.callValue(flow.unknown, args);
  lookUpNames(evaluator, name, all, node);
  if (world.binder.facts.holdsErrors && !TAKES_OBJECTS.test(name)) for (const value of all) observations.asText(value);
  const callback = CALLBACKS.get(name);
  if (callback !== undefined) calls.lookUp(keywords.length > 0 ? flow.union(all) : (all.at(callback) ?? flow.plain));
  for (const output of argumentsOf(node).slice(OUTPUTS.get(name) ?? Number.POSITIVE_INFINITY)) {
    evaluator.writes.assign(expressionOf(output), flow.either(flow.unknown, texts.computed));
  }

  if (CLASS_NAMERS.has(name)) {
    observations.named.push(all[0] ?? definitions.self);
    return texts.computed;
  }
  if (DUMPERS.has(name)) {
    for (const value of all) observations.dumped.push(value);
    return texts.computed;
  }
  switch (positional.length > 0 || all.length === 0 ? name : undefined) {
    case "call_user_func":
    case "forward_static_call":
      return calls.callValue(calls.callable(first), { ...args, positional: rest });
    case "call_user_func_array":
    case "forward_static_call_array": {
      const unpacked = all[1] ?? flow.plain;
      return calls.callValue(calls.callable(first), { positional: [], spread: flow.element(unpacked), unpacked });
    }
    case "func_get_args":
      return world.arrays.of(flow.anything, false);
    case "func_get_arg":
      return flow.anything;
    case "sprintf": {
      const format = literalOf(expressionOf(argumentsOf(node)[0]));
      return format === undefined ? texts.computed : texts.formatted(format);
    }
  }
  if (MEASURES.test(name)) return flow.plain;
  if (TEXT_MAKERS.test(name)) return texts.computed;
  if (ARRAY_FUNCTIONS.test(name)) return rearrange(evaluator, name, node, all, all.length === positional.length);

  return flow.either(calls.callValue(flow.unknown, args), texts.computed);
}

function lookUpNames({ flow, world, calls, members }: Evaluator, name: string, args: Value[], node: SyntaxNode): void {
  const [position, spaces] = LOOKUPS.get(name) ?? [];
  const value = position === undefined ? undefined : args[position];
  if (!value || !spaces) return;
  if (name === "unserialize") world.lookups.byAffixes("", "", spaces);
  else if (spaces === FUNCTION) calls.lookUp(value);
  else flow.each(value, (thing) => world.texts.lookUp(thing, spaces));

  const isSpelled = literalOf(expressionOf(argumentsOf(node)[1])) !== undefined;
  if (name !== "get_class_methods" && (name !== "method_exists" || isSpelled)) return;
  members.reflect(value);
  flow.each(value, (thing) => world.texts.has(thing) && world.lookups.byAffixes("", "", MEMBER));
}

/** The result may be any argument, any element or any answer of the callback, or an array of them at any depth. */
function rearrange(evaluator: Evaluator, name: string, node: SyntaxNode, args: Value[], inOrder: boolean): Value {
  const { flow, world, calls } = evaluator;
  const position = CALLBACKS.get(name);
  const callback = position === undefined ? undefined : inOrder ? args.at(position) : flow.union(args);
  const data =
    inOrder && position !== undefined
      ? args.filter((_, index) => index !== (position + args.length) % args.length)
      : args;
  let items = flow.value();
  for (const value of data)
    flow.into(name === "array_walk" ? world.arrays.contents(value) : world.arrays.element(value), items);
  for (const value of TAKES_ITEMS.has(name) ? data : []) flow.into(value, items);
  if (KEY_READERS.has(name)) flow.into(world.texts.computed, items);
  if (callback) {
    const givesKeys = PASSES_KEYS.test(name) || (name === "array_filter" && args.length > 2);
    const spread = givesKeys ? flow.either(items, world.texts.computed) : items;
    const callee = calls.callable(callback);
    const answers = calls.callValue(callee, { positional: [], spread });
    if (ARRAY_WRITERS.has(name)) flow.into(evaluator.references.leftBy(callee), items);
    if (name === "array_map" && callback !== flow.plain) items = answers;
    else if (!JUDGES.test(name)) flow.into(answers, items);
  }
  if (ARRAY_WRITERS.has(name)) {
    const target = expressionOf(argumentsOf(node)[0]);
    evaluator.writes.assign(target, world.arrays.of(items, false));
  }
  if (GIVES_ITEM.has(name)) return items;

  const sources = name === "array_values" || name === "array_keys" ? [] : data;
  const array = KEY_MAKERS.has(name) ? world.arrays.of(items, true) : world.arrays.derive(items, sources);
  const nests =
    name === "array_chunk" || (name === "array_map" && callback === flow.plain) || name.endsWith("_recursive");
  if (nests) flow.into(array, items);
  if (name.endsWith("_recursive")) flow.into(flow.element(items), items);
  return array;
}
