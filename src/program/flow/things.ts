import type { OpenSite } from "../open-scope";
import type { Expansion, Span } from "../types";

const NOTHING: readonly never[] = [];

export type Watcher = Value | ((thing: Thing) => void);

/** A list of watchers, newest first. */
export class Edge {
  constructor(
    readonly watcher: Watcher,
    readonly next: Edge | undefined,
  ) {}
}

/** The things that an expression, variable or field may hold, at any time. It only ever grows. */
export class Value {
  things: readonly Thing[] = NOTHING;
  /** The values into which it flows, and the functions to tell of each thing. */
  watchers: Edge | undefined = undefined;
  /** All that it holds escapes. */
  escapes = false;
  /** How many of the things the watchers have been told of. */
  delivered = 0;
  /** Holds its one thing for good, so that nobody needs to watch it. */
  constant = false;
}

export type Thing = Opaque | Callable | Class | Instance | Container;

/**
 * - plain: certainly nothing that the text defines, and holds nothing of it: a number, a string, a library type.
 * - unknown: comes from outside the text, so it is foreign or something that escaped.
 * - anything: may be any instance, escaped or not: the parameter of a function that nothing is seen to call.
 */
export interface Opaque {
  readonly kind: "plain" | "unknown" | "anything";
}
export const PLAIN: Opaque = { kind: "plain" };
export const UNKNOWN: Opaque = { kind: "unknown" };
export const ANYTHING: Opaque = { kind: "anything" };

export interface Parameter {
  /** "rest" and "keywords" collect the arguments that are left over. */
  readonly takes: "position" | "keyword" | "either" | "rest" | "keywords" | "block";
  readonly value: Value;
  /** Its declaration. Needed where it can be passed by keyword. */
  readonly site?: OpenSite | undefined;
}

export interface Callable {
  readonly kind: "function";
  /** The site that gives the function the name it reports, if any. */
  readonly name: OpenSite | undefined;
  /** Without the receiver. */
  readonly parameters: readonly Parameter[];
  readonly result: Value;
  /** For a method taken from its class, so that the receiver is its first argument: the method itself. */
  readonly method?: Callable;
  called: boolean;
  escaped: boolean;
}

export interface Method {
  readonly site: OpenSite;
  readonly value: Value;
  /** What the class, as opposed to an instance, gives under this name, when that differs. */
  readonly unbound?: Value | undefined;
  /** Code outside the text cannot call it by name even on a value that it holds: private or static, say. */
  readonly sealed?: boolean;
}

/** Has fields. Those of a class and of all its instances are pooled by name. */
export interface Holder {
  readonly fields: Map<string, Value>;
  /** What iterating or indexing gives. */
  readonly elements: Value;
  escaped: boolean;
}

export interface Class extends Holder {
  readonly kind: "class";
  readonly name: OpenSite | undefined;
  readonly bases: Value;
  readonly methods: Map<string, Method[]>;
  /** What each name has been found to give on an instance, and on the class itself. */
  readonly lookups: Map<string, Value>;
  readonly classLookups: Map<string, Value>;
  /** The class itself. */
  readonly value: Value;
  /** An instance of exactly this class. */
  readonly instance: Value;
  /** The receiver inside its methods: an instance of it or of a subclass. */
  readonly self: Value;
  /** The receiver inside its class methods: it or a subclass. */
  readonly selfClass: Value;
  /** It has a base that the text does not define. */
  open: boolean;
  /** Outside code holds the class itself; `escaped` says that it holds an instance. */
  classEscaped: boolean;
  /** Its members are reached by computed names. */
  reflected: boolean;
}

export interface Instance {
  readonly kind: "instance";
  readonly of: Class;
}

/** A list, dictionary or object literal: one thing for each place in the text that makes one. */
export interface Container extends Holder {
  readonly kind: "container";
  /** The elements that were stored under no fixed name. `elements` also has the fields. */
  readonly unnamed: Value;
  /** Once it has escaped, it need not be told from others that have. */
  readonly pooled?: boolean;
}

/** A name in the text that is not resolved by scope: a member or a keyword. `name` is folded as declarations are. */
export interface Label extends Span {
  readonly name: string;
}

export interface Keyword extends Label {
  /** How to write it out when it is a shorthand for a variable of the same name. */
  readonly expansion?: Expansion | undefined;
  readonly value: Value;
}

export interface Arguments {
  readonly positional: readonly Value[];
  readonly keywords?: readonly Keyword[] | undefined;
  /** Arguments at unknown positions: the elements of `*args`, and all that follow it. */
  readonly spread?: Value | undefined;
  /** Arguments under unknown keywords: the elements of `**kwargs`. */
  readonly keywordSpread?: Value | undefined;
  /** A Ruby block, or the callback of a builtin when it is not passed by position. */
  readonly block?: Value | undefined;
}

/** What a builtin does with the container that it works on (its receiver) and with its arguments. */
export interface Builtin {
  /**
   * - element: one of the elements, the mixed-in arguments or the callback's results.
   * - copy: a new container of the elements and the mixed-in arguments.
   * - mapped: a new container of the callback's results.
   * - groups: a new container of containers of the elements, as from `zip` or `entries`.
   */
  readonly gives: "plain" | "receiver" | "element" | "copy" | "mapped" | "groups";
  /** Arguments from this position on, and keywords, are mixed in with the elements. */
  readonly mixesFrom?: number;
  /** It is the elements of those arguments that are mixed in too, as with `extend` or `concat`. */
  readonly flattens?: boolean;
  /** What is mixed in is stored in the receiver. */
  readonly stores?: boolean;
  /** The position of an argument that it calls with the elements. */
  readonly callback?: number;
}

/** How one language's values behave. */
export interface FlowRules {
  /** The method that receives the arguments when a class is called. */
  readonly constructorName?: string;
  /** `x[key]` and `x.key` reach the same members, as in JavaScript. */
  readonly indexedMembers?: boolean;
  /** Describes a member that strings, numbers or builtin containers have; undefined for any other name. */
  builtinMember(name: string): Builtin | undefined;
}
