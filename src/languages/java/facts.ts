import type { Names } from "../../program/names";
import type { OpenScope, OpenSite } from "../../program/open-scope";
import { MEMBER, NONE, type Span } from "../../program/types";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { Sweeps } from "./sweeps";

/** Methods have a name space of their own, and fields, which stay, need no place in it. */
export const METHOD = MEMBER;

/** The place of a site that only makes a claim on a name. */
export const NOWHERE: Span = { start: NONE, end: NONE };

/** A node whose meaning is worked out once every declaration is known. */
export interface Use {
  readonly node: SyntaxNode;
  readonly scope: OpenScope;
}

/** A method invocation or method reference. */
export interface Call extends Use {
  readonly label: SyntaxNode;
  readonly name: string;
  readonly receiver: SyntaxNode | undefined;
  /** Undefined for a method reference. */
  readonly args: readonly SyntaxNode[] | undefined;
  /** Only a call without a receiver has one. */
  readonly site: OpenSite | undefined;
}

export interface Method {
  readonly node: SyntaxNode;
  readonly name: string;
  readonly site: OpenSite;
  readonly owner: Class;
  /** Holds its parameters and type parameters. */
  readonly scope: OpenScope;
}

/** A class, interface, enum or record, named or not. */
export class Class {
  /** The name of its declaration; an anonymous class has none. */
  site: OpenSite | undefined = undefined;
  readonly methods: Method[] = [];
  /** The supertypes that the text declares, the superclass first. */
  readonly bases: Class[] = [];
  /** How it writes each of those, with its type arguments. */
  readonly writtenBases: (SyntaxNode | undefined)[] = [];
  /** The classes that have it among their bases. */
  readonly heirs: Class[] = [];
  /** Roughly how many classes and methods it is made of, ancestors included. It is 0 until those are known. */
  size = 0;
  /** The simple names of all its ancestors outside the text. */
  readonly foreignBases = new Set<string>();
  /** The members of those, where they are known. */
  readonly libraries: OpenScope[] = [];
  /** One of those has members that cannot be known. */
  open = false;

  constructor(
    /** Its declaration, the `new` or enum constant that it is the body of, or the root for the class of a fragment. */
    readonly node: SyntaxNode,
    /** Where its supertypes are looked up. */
    readonly header: OpenScope,
    readonly body: OpenScope,
    readonly outer: Class | undefined,
  ) {}

  /** The class that bare methods were cut out of. */
  get isFragment(): boolean {
    return this.node.type === "program";
  }
}

/** What the one walk over the trees leaves for the passes that need types. */
export class Facts {
  readonly classes: Class[] = [];
  readonly classNames = new Set<string>();
  readonly classByBody = new Map<OpenScope, Class>();
  /** By declaration id. */
  readonly classByDeclaration = new Map<number, Class>();
  /** By the `new` or enum constant. */
  readonly anonymousClasses = new Map<SyntaxNode, Class>();
  readonly lambdaScopes = new Map<SyntaxNode, OpenScope>();
  /** The overloads, by declaration id. */
  readonly methods = new Map<number, Method[]>();
  /** The identifier of each variable and type parameter, by declaration id. */
  readonly identifiers: (SyntaxNode | undefined)[] = [];

  readonly packages = new Set<string>();
  readonly imports: SyntaxNode[] = [];
  /** Names before a dot, each a variable if there is one, else a type or a package. */
  readonly qualifiers: OpenSite[] = [];
  /** Dotted names and `outer.new Inner()`, whose last part may be a type of the text. */
  readonly selections: Use[] = [];
  /** Those among them that can only be types, though they look like expressions. */
  readonly dottedTypes = new Set<SyntaxNode>();
  readonly calls: Call[] = [];
  /** Case labels that are a single name. */
  readonly labels: Use[] = [];
  readonly annotations: SyntaxNode[] = [];
  readonly classLiterals: Use[] = [];
  /** Operands of `+`, and the like: expressions that may be turned into text. */
  readonly printed: Use[] = [];
  readonly catches: SyntaxNode[] = [];

  readonly sweeps = new Sweeps();

  constructor(
    readonly trees: readonly SyntaxNode[],
    readonly names: Names,
  ) {}

  classAround(from: OpenScope): Class | undefined {
    for (let scope: OpenScope | undefined = from; scope; scope = scope.parent) {
      const found = this.classByBody.get(scope);
      if (found) return found;
    }
    return undefined;
  }
}
