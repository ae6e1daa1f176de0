import type { Reason } from "./reasons";

export const LANGUAGES = ["python", "javascript", "typescript", "java", "go", "ruby", "php", "c", "cpp"] as const;
export type Language = (typeof LANGUAGES)[number];

export const ROLES = ["function", "parameter", "variable", "class"] as const;
export type Role = (typeof ROLES)[number];

export const BOUNDARIES = ["snippet", "module"] as const;
export type Boundary = (typeof BOUNDARIES)[number];

/** A stretch of text in UTF-16 offsets, `end` exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Replaces a stretch of text. */
export interface Edit extends Span {
  readonly text: string;
}

/** Name spaces are bits: a reference finds a declaration when the two share one. A language may add bits from 32 up. */
export type Spaces = number;
export const VALUE = 1;
export const TYPE = 2;
export const FUNCTION = 4;
export const NAMESPACE = 8;
/** Reached through a value (`x.name`) and so from anywhere: two members of different names never get the same one. */
export const MEMBER = 16;
export const ALL_SPACES = 0xffff;

/** What the language reads from a spelling, and a new name must therefore keep. */
export interface Spelling {
  readonly prefix?: string;
  readonly suffix?: string;
  /** "lower" means anything but a capital letter. */
  readonly initial?: "upper" | "lower";
}

export interface Binding {
  /** Its index in `Program.bindings`. */
  readonly id: number;
  readonly name: string;
  readonly role: Role;
  /** Where the code spells it, in order. Occurrences in companions are not listed. */
  readonly occurrences: readonly Span[];
  readonly eligible: boolean;
  /** Why it stays, when it is not eligible. */
  readonly reason?: Reason;
  /** The name as the language compares it, such as lower-cased for a PHP function. */
  readonly key: string;
  readonly spaces: Spaces;
  readonly spelling?: Spelling;
}

export interface ScopeRules {
  /** The body of a function. What is declared inside one is never the subject. */
  readonly callable?: boolean;
  /** Name spaces in which nothing outside can be seen from inside, as with the variables of a PHP function. */
  readonly hides?: Spaces;
  /** Nested scopes look past this one, as Python's methods look past their class body. */
  readonly skipped?: boolean;
  /** A declaration here may not repeat a name of the parent scope, as with Java's blocks. */
  readonly unshadowing?: boolean;
}

export interface Scope {
  /** Index in `Program.scopes`, or `NONE` for the outermost. */
  readonly parent: number;
  readonly rules: ScopeRules;
  /** Scopes searched after this one and before its parent: base classes, opened namespaces. */
  readonly inherits: readonly number[] | undefined;
}

/** How a shorthand is written out: `before`, the new name and `after` replace the text from the site's start to `end`. */
export interface Expansion {
  readonly before: string;
  readonly after: string;
  readonly end: number;
}

/** No binding, scope or offset. */
export const NONE = -1;

/**
 * One use of a name. Offsets run through the code and then each companion, one line break apart.
 * A site that is not in the text (`start` is `NONE`) only keeps its name from being handed out.
 */
export interface Site extends Span {
  readonly key: string;
  readonly spaces: Spaces;
  /** Where the lookup starts. `NONE` holds the name in every scope. */
  readonly scope: number;
  /** The scope in which the lookup ends, or `NONE` when the text does not declare the name. */
  readonly home: number;
  /** For a declaration, the offset from which it can be seen; `NONE` for a reference. */
  readonly visibleFrom: number;
  /** Index in `Program.bindings`, or `NONE` for a name that the code does not declare. */
  readonly binding: number;
  readonly expansion: Expansion | undefined;
}

/** The options that change what an analysis finds. */
export interface Settings {
  readonly boundary: Boundary;
  readonly comments: "keep" | "strip";
  readonly renameReceivers: boolean;
  readonly renameImports: boolean;
  readonly forceSubject: boolean;
  readonly subject: string | undefined;
  readonly filename: string | undefined;
}

/** An analysed text: immutable plain data that survives `structuredClone` and JSON. */
export interface Program {
  readonly language: Language;
  readonly code: string;
  readonly companions: readonly string[];
  readonly settings: Settings;
  /** The names that the code declares, in order of first appearance. */
  readonly bindings: readonly Binding[];
  /** The id of the function under study, if the code has a named one. */
  readonly subject: number | undefined;
  /** False when `forceSubject` made a name eligible that should have stayed. */
  readonly preservesBehaviour: boolean;
  readonly scopes: readonly Scope[];
  /** The uses of names in the text, in order and without overlap. */
  readonly sites: readonly Site[];
  /** Further claims on names: implicit declarations, strings given to reflection, second meanings of a site. */
  readonly claims: readonly Site[];
  /** The passes that made `code` from the caller's text, when they are not the same: stripping comments, say. */
  readonly edits?: readonly (readonly Edit[])[];
}

export type Source = string | Program;
