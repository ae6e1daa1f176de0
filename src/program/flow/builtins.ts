import type { Flow } from "./flow";
import type { Arguments, Builtin, Value } from "./things";

/** States what a described builtin does with its values, and gives its result. */
export function applyBuiltin(flow: Flow, builtin: Builtin, receiver: Value, args: Arguments): Value {
  const mixed = mixedIn(flow, builtin, args);
  if (builtin.stores) for (const value of mixed) flow.store(receiver, value);

  const callback = args.block ?? (builtin.callback === undefined ? undefined : args.positional[builtin.callback]);
  if (!callback && builtin.gives === "plain") return flow.plain;

  const elements = flow.value();
  for (const value of [flow.element(receiver), ...mixed]) flow.into(value, elements);
  const answers = callback ? flow.call(callback, { positional: [], spread: elements }) : elements;

  switch (builtin.gives) {
    case "plain":
      return flow.plain;
    case "receiver":
      return receiver;
    case "element":
      // A fold hands each answer to the next call.
      flow.into(answers, elements);
      return elements;
    case "copy":
      return flow.container([elements]);
    case "mapped":
      return flow.container(builtin.flattens ? [answers, flow.element(answers)] : [answers]);
    case "groups":
      return flow.container([flow.container([elements, answers])]);
  }
}

function mixedIn(flow: Flow, { mixesFrom, flattens, callback }: Builtin, args: Arguments): Value[] {
  if (mixesFrom === undefined) return [];
  const values = args.positional.filter((_, position) => position >= mixesFrom && position !== callback);
  for (const { value } of args.keywords ?? []) values.push(value);
  for (const value of [args.spread, args.keywordSpread]) if (value) values.push(value);
  return flattens ? values.flatMap((value) => [value, flow.element(value)]) : values;
}
