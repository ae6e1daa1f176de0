import { wordSet } from "../../../collections";
import type { Arguments, Value } from "../../../program/flow/things";
import type { Objects } from "./objects";
import type { Observers, Sight } from "./observers";

const GIVES_PLAIN = wordSet(`
  ! != !~ < <= <=> == === =~ > >= all? any? between? count empty? eql? equal? find_index frozen? has_key? has_value? hash
  include? index inspect instance_of? is_a? join key? kind_of? length member? message name nil? none? object_id one?
  respond_to? rindex size to_f to_i to_s to_sym full_message
`);
const GIVES_ELEMENT = wordSet("[] at delete_at detect fetch find first last max max_by min min_by pop sample shift");
const GIVES_RECEIVER = wordSet("<< add append clone dup each freeze itself push tap unshift");
const GIVES_ANSWERS = wordSet("collect filter_map flat_map map sum then yield_self");
const STORES = wordSet(`
  << []= add add? append collect! concat default default_proc fill insert map! merge merge! prepend push replace store
  transform_keys! transform_values! unshift update yield
`);
/** The block is given the receiver, or what is passed or answered, and not only elements. */
const YIELDS_MORE = wordSet(`
  each_with_object inject merge merge! new produce product reduce tap then update with_object yield_self zip fetch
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
    const sight = SIGHTS.get(name);
    if (sight) this.observers.observe(sight, receiver);
    if (name === "%") this.observers.observe("inspect", given);
    if (GIVES_PLAIN.has(name) && !args.block) return flow.plain;

    const everything = objects.withContents(flow.either(receiver, given));
    const answers = flow.value();
    const made = flow.container([everything, answers]);
    if (args.block) {
      // After `each_with_object(list)` without a block, say, the elements are those of the collection that was made.
      const yielded = YIELDS_MORE.has(name) ? flow.either(everything, answers, made) : this.elementsOf(receiver);
      flow.into(flow.call(args.block, { positional: [], spread: flow.either(yielded, flow.plain) }), answers);
    }
    if (STORES.has(name)) this.store(receiver, objects.withContents(flow.either(given, answers)));

    if (GIVES_PLAIN.has(name)) return flow.plain;
    if (GIVES_RECEIVER.has(name) && (name !== "each" || args.block)) return receiver;
    if (name === "sum" && args.block) return flow.either(given, objects.withContents(answers), this.sumOf(answers));
    if (GIVES_ANSWERS.has(name) && args.block) {
      return name.includes("map") || name === "collect" ? flow.container([objects.withContents(answers)]) : answers;
    }
    // With a count or a range these give an array, for which a plain value among its elements stands.
    if (GIVES_ELEMENT.has(name))
      return flow.either(this.elementsOf(receiver), given, name === "fetch" ? answers : given);
    return flow.either(made, everything, answers);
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
    return this.objects.withContents(elements);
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
