import { ancestryOf, checkBaseCount } from "../../program/ancestry";
import type { OpenScope, OpenSite } from "../../program/open-scope";
import type { SyntaxNode } from "../../syntax/syntax-node";

/** What a side inherits from code that the text does not show. */
export const Heritage = {
  core: 1,
  enumerable: 2,
  struct: 4,
  error: 8,
  unseen: 16,
  test: 32,
  /** What every class and module itself answers. */
  class: 64,
  /** Names that the text does not spell out, through `method_missing` or a computed `define_method`. */
  dynamic: 128,
} as const;
/** The kinds that bring methods of core classes. */
export const CORE_HERITAGE = Heritage.core | Heritage.enumerable | Heritage.struct | Heritage.error | Heritage.unseen;

/** The methods that the instances of a class have, or those that the class itself has. */
export class Side {
  readonly bases: Side[] = [];
  /** Bits of `Heritage`. Those of its bases are added when the hierarchy is concluded. */
  heritage = 0;
  /** The same, joined with that of every side that inherits from it. */
  heritageOfHeirs = 0;
  readonly methods = new Map<string, OpenSite>();
  /** Holds the declarations of its methods and fields. */
  scope: OpenScope | undefined = undefined;
  /** Its methods also end up on objects that cannot be told: it is a core class, say, or is mixed into one. */
  loose = false;
  /** The names of its methods that call `super`. */
  private superCallers: Set<string> | undefined = undefined;
  private operators: Set<string> | undefined = undefined;
  private ancestry: readonly Side[] | undefined = undefined;

  constructor(readonly namespace: Namespace) {}

  get isSingleton(): boolean {
    return this === this.namespace.singleton;
  }

  /** A mixin comes before the bases so far. */
  addBase(base: Side, place: "first" | "last"): void {
    if (this.bases.includes(base)) return;
    checkBaseCount(place === "first" ? this.bases.unshift(base) : this.bases.push(base));
  }

  /** Itself, then what it mixes in and inherits. Only for after the walk, which adds bases. */
  lineage(): readonly Side[] {
    this.ancestry ??= this.lineageSoFar();
    return this.ancestry;
  }

  lineageSoFar(): readonly Side[] {
    return ancestryOf<Side>(this, ({ bases }) => bases);
  }

  defines(name: string): boolean {
    return this.owns(name) || (this.bases.length > 0 && this.lineage().some((side) => side.owns(name)));
  }

  owns(name: string): boolean {
    return this.methods.has(name) || this.operators?.has(name) === true;
  }

  addOperator(name: string): void {
    this.operators ??= new Set();
    this.operators.add(name);
  }

  callsSuper(name: string): boolean {
    return this.superCallers?.has(name) === true;
  }

  noteSuper(name: string): void {
    this.superCallers ??= new Set();
    this.superCallers.add(name);
  }

  inherits(heritage: keyof typeof Heritage): boolean {
    return (this.heritage & Heritage[heritage]) !== 0;
  }

  inherit(heritage: keyof typeof Heritage): void {
    this.heritage |= Heritage[heritage];
  }
}

/** A class or module, however often it is reopened. */
export class Namespace {
  readonly instances = new Side(this);
  readonly singleton = new Side(this);
  readonly constants = new Map<string, Constant>();
  /** Holds the declarations of its constants. */
  scope: OpenScope | undefined = undefined;
  isModule = false;
  /** The text only adds to it. */
  foreign = false;

  constructor(
    readonly site: OpenSite | undefined,
    /** The namespace whose name is part of this one's. */
    readonly owner: Namespace | undefined,
  ) {
    this.singleton.inherit("class");
  }

  makeForeign(): this {
    this.foreign = true;
    for (const side of [this.instances, this.singleton]) {
      side.loose = true;
      side.inherit("unseen");
    }
    return this;
  }
}

export interface Constant {
  readonly site: OpenSite;
  namespace: Namespace | undefined;
}

/** The nearest class of a lineage that has a method, and every module that does, since any may be prepended. */
export function nearestOwners(lineage: readonly Side[], name: string): Side[] {
  const nearest = lineage.find((side) => !side.namespace.isModule && side.owns(name));
  return lineage.filter((side) => side === nearest || (side.namespace.isModule && side.owns(name)));
}

/** The `class` and `module` bodies around a place, innermost first. */
export interface Nesting {
  readonly namespace: Namespace;
  readonly outer: Nesting | undefined;
}

/** A `def`. */
export interface Definition {
  readonly node: SyntaxNode;
  /** Without the `=` of a setter: `x.size += 1` spells the getter and the setter at once, so they are one name. */
  readonly name: string;
  /** Operators have none. */
  readonly site: OpenSite | undefined;
  readonly side: Side;
}

/** What the code at some place is part of. */
export interface Context {
  readonly nesting: Nesting;
  /** Where `def` puts a method. Undefined in a block, which may be run in any class. */
  readonly definee: Side | undefined;
  /** The methods of `self`. */
  readonly self: Side;
  readonly method: Definition | undefined;
}
