import type { OpenScope, OpenSite } from "../../program/open-scope";
import type { SyntaxNode } from "../../syntax/syntax-node";

/** What a side inherits from code that the text does not show. */
export type Heritage = "core" | "enumerable" | "struct" | "error" | "test" | "unseen";

/** The methods that the instances of a class have, or those that the class itself has. */
export class Side {
  readonly bases: Side[] = [];
  readonly heritage = new Set<Heritage>();
  readonly methods = new Map<string, OpenSite>();
  /** Holds the declarations of its methods and fields. */
  scope: OpenScope | undefined = undefined;
  /** Its methods also end up on objects that cannot be told: it is a core class, say, or is mixed into one. */
  loose = false;
  /** It answers to names that the text does not spell out. */
  dynamic = false;

  constructor(readonly namespace: Namespace) {}

  get isSingleton(): boolean {
    return this === this.namespace.singleton;
  }

  /** Itself, then what it mixes in and inherits. */
  lineage(): Side[] {
    const lineage = new Set<Side>([this]);
    for (const { bases } of lineage) for (const base of bases) lineage.add(base);
    return [...lineage];
  }

  defines(name: string): boolean {
    return this.methods.has(name) || (this.bases.length > 0 && this.lineage().some(({ methods }) => methods.has(name)));
  }

  inherits(heritage: Heritage): boolean {
    return this.lineage().some((side) => side.heritage.has(heritage));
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
  ) {}

  makeForeign(): this {
    this.foreign = true;
    for (const side of [this.instances, this.singleton]) {
      side.loose = true;
      side.heritage.add("unseen");
    }
    return this;
  }
}

export interface Constant {
  readonly site: OpenSite;
  namespace: Namespace | undefined;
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
  callsSuper: boolean;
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
