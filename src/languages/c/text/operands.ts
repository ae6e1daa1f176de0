import { append, entry, firstPassing } from "../../../collections";
import type { TokenStream } from "./stream";
import type { Token } from "./tokens";

const BEFORE_NO_OPERAND = /^(name|builtin|qualifier|struct|enum|[.*&)\]]|->|::)$/;
const AFTER_OPERAND = /^([,;)\][.+<>?/%-]|->|\+\+|--|.?=)$/;

/** The places where a text uses a name as a value, as it would not a macro like `__user`. */
export class Operands {
  private places: Map<string, number[]> | undefined = undefined;

  constructor(private readonly stream: TokenStream) {}

  has(at: number): boolean {
    return this.useOf(at) !== undefined;
  }

  /** `has` for a reading that depends on the answer. */
  vouchFor(at: number): boolean {
    const use = this.useOf(at);
    if (use) this.stream.namesakes.push([entry(this.stream.tokens, at), use]);
    return use !== undefined;
  }

  /** The next after the name at an index, or else the last. */
  private useOf(at: number): Token | undefined {
    this.places ??= this.findPlaces();
    const places = this.places.get(this.stream.text(at)) ?? [];
    const place = places[firstPassing(places, (other) => other > at)] ?? places.at(-1);
    return place === undefined ? undefined : this.stream.tokens[place];
  }

  private findPlaces(): Map<string, number[]> {
    const { stream } = this;
    const places = new Map<string, number[]>();
    for (let at = 0; at < stream.tokens.length; at++) {
      if (stream.type(at) !== "name" || BEFORE_NO_OPERAND.test(stream.type(at - 1))) continue;
      if (AFTER_OPERAND.test(stream.type(at + 1))) append(places, stream.text(at), at);
    }
    return places;
  }
}
