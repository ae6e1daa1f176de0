import { getOrCreate } from "../../../collections";
import type { Flow } from "../../../program/flow/flow";
import { type Container, type Thing, UNKNOWN, type Value } from "../../../program/flow/things";
import { FUNCTION, MEMBER, type Spaces, TYPE } from "../../../program/types";
import type { SyntaxNode } from "../../../syntax/syntax-node";
import type { Lookups } from "../lookups";
import { isText, literalOf } from "../nodes";
import type { Arrays } from "./arrays";

const PART_OF_NAME = /^[\w\\:\u0080-\uffff]*$/;

/** Strings as values. Each kind is a container, told apart by what it can name if the program looks it up. */
export class Texts {
  /** Spelled out in the text, so that what it names is pinned already, or with characters that no name has. */
  readonly literal: Value;
  /** Made at run time, or a list of such strings. */
  readonly computed: Value;
  private readonly lookUps = new Map<Thing, (spaces: Spaces) => void>();
  private readonly patterns = new Map<string, Value>();
  /** The strings with a known beginning or end that escaped. */
  private readonly affixed: Value;
  /** What indexing a string, or a list of computed ones, gives. */
  private readonly parts: Value;
  private unknownSpaces = 0;

  constructor(
    private readonly flow: Flow,
    private readonly arrays: Arrays,
    private readonly lookups: Lookups,
  ) {
    this.affixed = flow.value();
    this.parts = flow.value();
    this.literal = flow.constant(this.kind(() => undefined));
    this.computed = this.between("", "");
    flow.into(this.computed, this.parts);
  }

  has(thing: Thing): boolean {
    return this.lookUps.has(thing);
  }

  /** Pins what the thing can name, if it may be a string. */
  lookUp(thing: Thing, spaces: Spaces): void {
    if (thing !== UNKNOWN) this.lookUps.get(thing)?.(spaces);
    else if (!(this.unknownSpaces & spaces)) this.lookUpUnknown(spaces);
  }

  /** The parts of a concatenation or of a string with interpolation. */
  joined(parts: readonly SyntaxNode[]): Value {
    const known = parts.map((part) => (isText(part) ? part.text : literalOf(part)));
    const spelled = known.join("");
    if (!PART_OF_NAME.test(spelled) || (!known.includes(undefined) && parts.every(isText))) return this.literal;
    if (spelled.includes("::")) return this.between("", "", TYPE | MEMBER);
    const [first = "", last = ""] = [known[0], known.at(-1)];
    const prefix = spelled.includes("\\", first.length) ? "" : lastSegment(first);
    return this.between(prefix, lastSegment(last));
  }

  /** What `sprintf` makes of a format. */
  formatted(format: string): Value {
    const parts = format.split(/%[\d$.-]*[a-z]/);
    if (!PART_OF_NAME.test(parts.join(""))) return this.literal;
    return /[\\:]/.test(format) ? this.computed : this.between(parts[0] ?? "", parts.at(-1) ?? "");
  }

  /** A string that comes back from outside can be any word of the text, or any that was begun or ended in it. */
  private lookUpUnknown(spaces: Spaces): void {
    this.unknownSpaces |= spaces;
    this.lookups.byWords(spaces);
    this.flow.each(this.affixed, (thing) => this.lookUp(thing, spaces));
  }

  private between(prefix: string, suffix: string, methodSpaces: Spaces = 0): Value {
    return getOrCreate(this.patterns, `${prefix} ${suffix} ${methodSpaces}`, () => {
      const kind = this.kind((spaces) => {
        this.lookups.byAffixes(prefix, suffix, methodSpaces && spaces & FUNCTION ? methodSpaces : spaces);
      });
      if (prefix || suffix)
        this.flow.each(kind.unnamed, (thing) => thing === UNKNOWN && this.flow.add(this.affixed, kind));
      return this.flow.constant(kind);
    });
  }

  private kind(lookUp: (spaces: Spaces) => void): Container {
    const kind = this.arrays.create(this.parts);
    this.lookUps.set(kind, lookUp);
    return kind;
  }
}

function lastSegment(path: string): string {
  return path.slice(path.lastIndexOf("\\") + 1);
}
