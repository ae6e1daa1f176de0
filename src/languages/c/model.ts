import type { Declaration, OpenScope, OpenSite } from "../../program/open-scope";
import { FUNCTION, TYPE, VALUE } from "../../program/types";
import type { Branch } from "./text/conditionals";

/** Tags, and in C++ every name that can stand before `::`. Everything else that scopes find is a `VALUE`. */
export const TAG = TYPE;
/** Marks a name that shares its scope with what the headers declare. */
export const FILE_SCOPE = 32;
/** Marks a name that shares its scope with `namespace std`. */
export const BESIDE_STD = 64;
export const MACRO = 128;
export const MACRO_PARAMETER = 256;
/** No declaration inside a template may repeat one of these. */
export const TEMPLATE_PARAMETER = 512;
/** Marks a class with a base, whose own name would hide a member that it inherits. */
export const DERIVED = 1024;
/** This bit and those above it mark the names that were asked for a cue. */
export const FIRST_CUE = 2048;
export const ORDINARY_IN_CPP = VALUE | TAG | FUNCTION;

/** As much of a type as it takes to tell whose member `x.name` or `X::name` is, and which overload a call means. */
export interface Type {
  /** "foreign" is a type from outside the text; "unknown" may be any type, as a template parameter may. */
  readonly origin: "builtin" | "own" | "foreign" | "unknown";
  readonly name: string;
  /** Levels of pointer and array. */
  readonly depth: number;
  readonly region?: Region | undefined;
  /** The first template argument. */
  readonly element?: Type | undefined;
  /** It is the library's and is made of no type of the text, so neither is what its members and operators give. */
  readonly closed?: boolean | undefined;
}

export const UNKNOWN: Type = { origin: "unknown", name: "?", depth: 0 };
/** A builtin type is named by its keywords other than `int`, in order. */
export const INT = builtin("");

export const FUNCTION_TYPE: Type = { origin: "unknown", name: "()", depth: 0 };

/** Some builtin or closed type. */
export const SOME_CLOSED: Type = { origin: "foreign", name: "??", depth: 0, closed: true };

export function isClosed({ origin, closed }: Type): boolean {
  return origin === "builtin" || closed === true;
}

export function builtin(name: string): Type {
  return { origin: "builtin", name, depth: 0 };
}

export function pointerTo(type: Type, levels = 1): Type {
  if (levels === 0) return type;
  const { origin, name, depth, region, element, closed } = type;
  return { origin, name, depth: depth + levels, region, element, closed };
}

/** A class, enumeration or namespace. */
export class Region {
  scope: OpenScope | undefined = undefined;
  /** The declaration of its name. */
  site: OpenSite | undefined = undefined;
  readonly bases = new Set<Region>();
  /** Its specialisations, and its definitions in other `#if` branches, taken together. */
  variants: Variants | undefined = undefined;
  /** What it is a variant of. */
  primary: Region | undefined = undefined;
  /** Where members that the text does not show may come from. */
  open: "library" | "unseen" | "dependent" | undefined = undefined;
  /** It extends a namespace or specialises a template from outside the text, which looks for its members by name. */
  foreign = false;
  /** Only its out-of-line methods are in the text. */
  unseen = false;
  /** It is a template or inside one, and so stands for many types. */
  generic = false;
  readonly type: Type;

  constructor(
    readonly kind: "class" | "enum" | "namespace",
    name: string,
    readonly outer: Region | undefined,
  ) {
    this.type = { origin: "own", name, depth: 0, region: this };
  }

  get isDefined(): boolean {
    return this.scope !== undefined || this.variants !== undefined;
  }

  member(name: string, spaces: number): Declaration | undefined {
    return this.scope?.member(name, spaces) ?? this.variants?.member(name, spaces);
  }

  /** The scopes in which its members are found. */
  get scopes(): OpenScope[] {
    return [this.scope, this.variants?.scope].filter((scope) => scope !== undefined);
  }
}

/** Its scope has an alias of each member of any variant, so that a lookup need not pass them all. */
export class Variants extends Region {
  readonly inherited = new Set<OpenScope>();
}

export interface Parameter {
  readonly type: Type;
  readonly optional: boolean;
  /** It takes a value of just its type: it is no reference, and does not point to a constant. */
  readonly plain: boolean;
}

export interface Overload {
  readonly parameters: readonly Parameter[];
  readonly variadic: boolean;
  readonly defined: boolean;
}

/** What a declaration declares. */
export interface Entity {
  kind: "type" | "object" | "function";
  /** For a function, that of its result. */
  type: Type;
  readonly site: OpenSite;
  /** The `#if` branch that declares it, if only one does. */
  branch: Branch | undefined;
  defined: boolean;
  virtual: boolean;
  /** It is `static` or in an unnamed namespace. */
  internal: boolean;
  overloads: Overload[] | undefined;
}
