import { append, entry, firstPassing } from "../../../collections";
import type { Draft } from "./draft";
import type { Token } from "./tokens";

const BEFORE_NO_OPERAND = /^(name|builtin|qualifier|struct|enum|[.*&)\]]|->|::)$/;
const AFTER_OPERAND = /^([,;)\][.+<>?/%-]|->|\+\+|--|.?=)$/;

/** The places where a text uses a name as a value, as it would not a macro like `__user`. */
export class Operands {
  private places: Map<string, number[]> | undefined = undefined;

  constructor(private readonly draft: Draft) {}

  has(at: number): boolean {
    return this.useOf(at) !== undefined;
  }

  /** `has` for a reading that depends on the answer. */
  vouchFor(at: number): boolean {
    const use = this.useOf(at);
    if (use) this.draft.namesakes.push([entry(this.draft.tokens, at), use]);
    return use !== undefined;
  }

  /** The next after the name at an index, or else the last. */
  private useOf(at: number): Token | undefined {
    this.places ??= this.findPlaces();
    const places = this.places.get(this.draft.text(at)) ?? [];
    const place = places[firstPassing(places, (other) => other > at)] ?? places.at(-1);
    return place === undefined ? undefined : this.draft.tokens[place];
  }

  private findPlaces(): Map<string, number[]> {
    const { draft } = this;
    const places = new Map<string, number[]>();
    for (let at = 0; at < draft.tokens.length; at++) {
      if (draft.type(at) !== "name" || BEFORE_NO_OPERAND.test(draft.type(at - 1))) continue;
      if (AFTER_OPERAND.test(draft.type(at + 1))) append(places, draft.text(at), at);
    }
    return places;
  }
}
