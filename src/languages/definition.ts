import type { Names } from "../program/names";
import type { Binding, Language, Role, Spaces } from "../program/types";
import type { GrammarName } from "../syntax/grammars";
import type { Surface } from "../syntax/surface";
import type { Unit } from "../syntax/unit";

export type NameStyle = "snake" | "camel" | "pascal";

/** What a rule about new names may know of the binding that would wear one. */
export type Wearer = Pick<Binding, "name" | "role" | "spaces" | "spelling">;

export interface NamingRules {
  /** Matches a whole name, with any marks that `stem` removes. */
  readonly identifier: RegExp;
  /** The convention for names that are coined, or that come from another language. */
  readonly styles: Readonly<Record<Role, NameStyle>>;
  /** The form in which the language compares names, where that is not their spelling. */
  fold?(name: string, spaces: Spaces): string;
  /** A name without the marks that a `Spelling` prefix or suffix states. */
  stem?(name: string): string;
  /** Why this name would be illegal, or would change behaviour, whatever else the program declares. */
  forbids(name: string, wearer: Wearer): string | undefined;
  /** A legal name that no condition hands out, because it would itself be pinned or is unwise. */
  avoids(name: string, wearer: Wearer): boolean;
}

/** Distinctive syntax, with how strongly it speaks for the language (or, if negative, against it). */
export type Sign = readonly [pattern: RegExp, weight: number];

/** All that the package knows of one language. */
export interface LanguageDefinition<Tree = unknown> {
  readonly name: Language;
  readonly extensions: readonly string[];
  readonly grammar?: GrammarName;
  readonly naming: NamingRules;
  readonly signs: readonly Sign[];
  /** A language that it extends, whose signs count for it too, and which wins when the two tie. */
  readonly supersetOf?: Language;
  /** Strings can document the code, as comments do. */
  readonly hasDocstrings?: boolean;
  /** Accepts fragments; throws a syntax error for anything else that the language rejects. */
  parse(unit: Unit): Tree;
  /** States the facts about the code, `trees[0]`, and its companions, which share its outermost scope. */
  bind(trees: readonly Tree[], names: Names): void;
  /** Equal for two trees when their texts differ only in layout and comments. */
  structure(tree: Tree): string;
  surface(tree: Tree): Surface;
}
