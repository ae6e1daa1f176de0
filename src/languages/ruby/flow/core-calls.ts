import { entry, getOrCreate, wordSet } from "../../../collections";
import { type Arguments, PLAIN, type Thing, type Value } from "../../../program/flow/things";
import { OBJECT_METHODS } from "../core-names";
import type { Objects } from "./objects";
import type { Observers, Sight } from "./observers";

const GIVES_PLAIN = wordSet(`
  ! != !~ < <= <=> == === =~ > >= abs bytesize capitalize ceil center chomp chop chr dump force_encoding gsub gsub! lstrip rstrip squeeze sub sub! tr count downcase find_index floor full_message hash index
  inspect join length ljust message name object_id ord rindex rjust round size strftime strip to_f to_i to_s to_sym upcase
`);
const GIVES_ELEMENT = wordSet("[] at delete_at detect fetch find first last max max_by min min_by pop sample shift");
const ARITHMETIC = wordSet("% & * ** + +@ - -@ / >> ^ | ~");
const TAKES_KEY = wordSet("[] at delete_at");
const GIVES_RECEIVER = wordSet("<< add append clone dup each freeze itself push tap unshift");
/** These give some of the elements, in a collection that may be of the receiver's kind. */
const GIVES_SELECTION = wordSet(`
  compact drop drop_while filter find_all reject reverse rotate select shuffle sort sort_by take take_while uniq
`);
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
export const YIELDS_INDEX = wordSet("each_with_index with_index");
const SUBSTITUTES = wordSet("gsub gsub! sub sub!");
const COMPARISONS = wordSet("< <= > >= between? clamp");
const COMBINES_ELEMENTS = wordSet("max min minmax sort sort! sum");
/** These give a struct's members and not the struct. */
const LISTS_MEMBERS = wordSet("deconstruct deconstruct_keys members to_a to_h values values_at");
const SIGHTS = new Map<string, Sight>([
  ["to_s", "string"],
  ["join", "lines"],
  ["inspect", "inspect"],
  ["full_message", "inspect"],
  ["detailed_message", "inspect"],
  ["message", "message"],
  ["name", "name"],
]);

export function valuesOf({ positional, keywords, spread, keywordSpread }: Arguments): readonly Value[] {
  if (!keywords && !spread && !keywordSpread) return positional;
  return [...positional, ...(keywords ?? []).map(({ value }) => value), spread, keywordSpread].filter(
    (value) => value !== undefined,
  );
}

/**
 * What the methods of core classes do with their values. Without knowing the class, a method that is not listed here
 * may give any part of its receiver, its arguments or its block's answers, or a new collection of them.
 */
export class CoreCalls {
  /** The contents of an instance, as an array. */
  private readonly lists = new Map<Thing, Value>();

  constructor(
    private readonly objects: Objects,
    private readonly observers: Observers,
  ) {}

  call(receiver: Value, name: string, args: Arguments): Value {
    const { objects } = this;
    const { flow } = objects;
    const given = flow.union([flow.plain, ...valuesOf(args)]);
    const sight = SIGHTS.get(name);
    if (sight) this.observers.observe(sight, receiver);
    if (name === "%") this.observers.observe("inspect", given);

    const everything = () => objects.withContents(receiver, given);
    const answers = args.block ? flow.value() : flow.plain;
    if (name === "new") {
      const made = flow.container([everything(), answers]);
      // The block of `Hash.new` is given the hash.
      if (args.block) flow.into(flow.call(args.block, { positional: [made, flow.plain] }), answers);
      return made;
    }
    if (args.block) {
      const yielded = YIELDS_MORE.has(name) ? flow.either(everything(), answers) : this.elementsOf(receiver);
      const passing = YIELDS_INDEX.has(name)
        ? { positional: [yielded, flow.plain] }
        : { positional: [], spread: yielded };
      flow.into(flow.call(args.block, passing), answers);
    }
    if (SUBSTITUTES.has(name)) this.observers.observe("string", objects.withContents(given, answers));
    if (STORES.has(name) && given !== flow.plain) this.store(receiver, given);
    if (MERGES.has(name)) this.store(receiver, objects.withContents(given, answers));

    if (GIVES_PLAIN.has(name) || (name.endsWith("?") && name !== "add?")) return flow.plain;
    if (GIVES_RECEIVER.has(name) && (name !== "each" || args.block)) return receiver;
    if (args.block && GIVES_ANSWERS.has(name)) return this.mapped(name, answers, given);
    if (name === "fetch") return flow.either(this.elementsOf(receiver), given, answers);
    const isCounted = args.positional.length > (TAKES_KEY.has(name) ? 1 : 0);
    if (GIVES_ELEMENT.has(name) && !isCounted) return this.elementsOf(receiver);
    if (GIVES_SELECTION.has(name)) return flow.either(flow.container([this.elementsOf(receiver)]), receiver);
    if (ARITHMETIC.has(name)) return this.arithmetic(receiver, given);
    const result = everything();
    return flow.either(flow.container([result, answers]), result, answers);
  }

  /** What the message spells if a core method refuses its operands. */
  observeFailure(receiver: Value, name: string, { positional, block }: Arguments): void {
    const { objects, observers } = this;
    const [operand] = positional;
    if (block) return;
    if (COMBINES_ELEMENTS.has(name)) observers.observe("class", objects.parts(receiver));
    if (!operand) return;
    if (name === "fetch" && positional.length === 1) observers.observe("inspect", operand);
    if (!ARITHMETIC.has(name) && !COMPARISONS.has(name)) return;
    objects.flow.each(receiver, (thing) => objects.sideOf(thing)?.defines(name) || observers.observe("class", operand));
  }

  /** A collection that is made of two others is not told from them, or each sum would add one to follow. */
  private arithmetic(receiver: Value, given: Value): Value {
    const { flow } = this.objects;
    if (receiver === flow.plain && given === flow.plain) return given;
    const result = flow.either(given, receiver);
    let isConverted = false;
    flow.each(result, (thing) => {
      if (isConverted || thing.kind !== "instance") return;
      isConverted = true;
      const everything = this.objects.withContents(receiver, given);
      flow.into(flow.either(flow.container([everything]), everything), result);
    });
    return result;
  }

  private mapped(name: string, answers: Value, given: Value): Value {
    const { objects } = this;
    const { flow } = objects;
    if (name === "then" || name === "yield_self") return answers;
    if (name !== "sum") return flow.container([name === "flat_map" ? objects.parts(answers) : answers]);
    return flow.either(given, answers, flow.call(objects.methodsNamed("+"), { positional: [answers] }));
  }

  /** To Enumerable, an object is only what its `each` yields. */
  viewOf(thing: Thing, name: string): Thing {
    if (thing.kind !== "instance") return thing;
    const { objects } = this;
    const side = objects.sideOf(thing);
    const isEnumerated = side?.inherits("enumerable") && !OBJECT_METHODS.has(name) && !name.includes("each");
    const isListed = isEnumerated ? !objects.isCollection(thing) : side?.inherits("struct") && LISTS_MEMBERS.has(name);
    if (!isListed) return thing;
    const contents = [objects.contents(thing.of)];
    const view =
      name === "to_h" ? objects.hash(contents) : getOrCreate(this.lists, thing, () => objects.flow.container(contents));
    return entry(view.things, 0);
  }

  /** Always has a plain value: it stands for the arrays that some methods make of the elements, such as pairs. */
  private elementsOf(receiver: Value): Value {
    const { flow } = this.objects;
    if (receiver === flow.plain) return receiver;
    const elements = flow.value();
    flow.add(elements, PLAIN);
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
