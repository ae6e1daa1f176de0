import { wordSet } from "../../../collections";
import type { Arguments, Thing, Value } from "../../../program/flow/things";
import { OBJECT_METHODS } from "../core-names";
import type { Objects } from "./objects";
import type { Observers, Sight } from "./observers";

const GIVES_PLAIN = wordSet(`
  ! != !~ < <= <=> == === =~ > >= abs capitalize ceil chomp chr count downcase find_index floor full_message hash index
  inspect join length ljust message name object_id ord rindex rjust round size strftime strip to_f to_i to_s to_sym upcase
`);
const GIVES_ELEMENT = wordSet("[] at delete_at detect fetch find first last max max_by min min_by pop sample shift");
const TAKES_KEY = wordSet("[] at delete_at");
const GIVES_RECEIVER = wordSet("<< add append clone dup each freeze itself push tap unshift");
const GIVES_ANSWERS = wordSet("collect filter_map flat_map map sum then yield_self");
const STORES = wordSet("<< []= add add? append default insert prepend push store unshift");
/** These store the contents of their arguments, or their block's answers. */
const MERGES = wordSet(
  "collect! concat default_proc fill map! merge merge! replace transform_keys! transform_values! update",
);
/** The block is given the receiver, or what is passed or answered, and not only elements. */
const YIELDS_MORE = wordSet(`
  each_with_object inject merge merge! produce product reduce tap then update with_object yield_self zip fetch
`);
const SIGHTS = new Map<string, Sight>([
  ["to_s", "string"],
  ["join", "lines"],
  ["inspect", "inspect"],
  ["full_message", "inspect"],
  ["detailed_message", "inspect"],
  ["message", "message"],
  ["name", "name"],
]);

export function valuesOf({ positional, keywords = [], spread, keywordSpread }: Arguments): Value[] {
  return [...positional, ...keywords.map(({ value }) => value), spread, keywordSpread].filter(
    (value) => value !== undefined,
  );
}

/**
 * What the methods of core classes do with their values. Without knowing the class, a method that is not listed here
 * may give any part of its receiver, its arguments or its block's answers, or a new collection of them.
 */
export class CoreCalls {
  constructor(
    private readonly objects: Objects,
    private readonly observers: Observers,
  ) {}

  call(receiver: Value, name: string, args: Arguments): Value {
    const { objects } = this;
    const { flow } = objects;
    const given = flow.either(flow.plain, ...valuesOf(args));
    const givesPlain = GIVES_PLAIN.has(name) || (name.endsWith("?") && name !== "add?");
    const sight = SIGHTS.get(name);
    if (sight) this.observers.observe(sight, receiver);
    if (name === "%") this.observers.observe("inspect", given);
    if (givesPlain && !args.block) return flow.plain;

    const everything = objects.withContents(flow.either(receiver, given));
    const answers = flow.value();
    const made = flow.container([everything, answers]);
    if (args.block) {
      const yielded = YIELDS_MORE.has(name) ? flow.either(everything, answers, made) : this.elementsOf(receiver);
      flow.into(
        flow.call(args.block, { positional: [], spread: flow.either(name === "new" ? made : yielded, flow.plain) }),
        answers,
      );
    }
    if (STORES.has(name)) this.store(receiver, given);
    if (MERGES.has(name)) this.store(receiver, objects.withContents(flow.either(given, answers)));

    if (givesPlain) return flow.plain;
    if (name === "new") return made;
    if (GIVES_RECEIVER.has(name) && (name !== "each" || args.block)) return receiver;
    if (name === "sum" && args.block) return flow.either(given, objects.withContents(answers), this.sumOf(answers));
    if (GIVES_ANSWERS.has(name) && args.block) {
      if (name === "then" || name === "yield_self") return answers;
      return flow.container([name === "flat_map" ? objects.parts(answers) : answers]);
    }
    // With a range in a variable these give an array, for which a plain value among its elements stands.
    const counted = args.positional.length > (TAKES_KEY.has(name) ? 1 : 0) && name !== "fetch";
    if (GIVES_ELEMENT.has(name) && !counted)
      return flow.either(this.elementsOf(receiver), flow.plain, ...(name === "fetch" ? [given, answers] : []));
    return flow.either(made, everything, answers);
  }

  /** To Enumerable, an object is only what its `each` yields. */
  viewOf(thing: Thing, name: string): Value {
    const { objects } = this;
    const side = objects.sideOf(thing);
    const isEnumerated = side?.inherits("enumerable") && !OBJECT_METHODS.has(name) && !name.includes("each");
    if (thing.kind !== "instance" || !isEnumerated || objects.isCollection(thing)) return objects.flow.constant(thing);
    return objects.flow.container([objects.contents(thing.of)]);
  }

  private sumOf(terms: Value): Value {
    const { flow } = this.objects;
    return flow.call(this.objects.methodsNamed("+"), { positional: [terms] });
  }

  private elementsOf(receiver: Value): Value {
    const { flow } = this.objects;
    const elements = flow.value();
    flow.each(receiver, (thing) => {
      if (thing.kind === "container") flow.into(thing.elements, elements);
      else flow.add(elements, thing);
      if (thing.kind === "instance") flow.into(this.objects.contents(thing.of), elements);
    });
    return elements;
  }

  private store(receiver: Value, items: Value): void {
    const { flow } = this.objects;
    flow.each(receiver, (thing) => {
      if (thing.kind === "container") flow.into(items, thing.unnamed);
      else if (thing.kind === "instance" && this.objects.isCollection(thing))
        flow.into(items, this.objects.contents(thing.of));
    });
  }
}
