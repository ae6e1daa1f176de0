import type { Language, Role, Span } from "../../program/types";

/** A name for which alternatives are wanted. */
export interface NameInContext {
  readonly name: string;
  readonly role: Role;
  readonly occurrences: readonly Span[];
}

/** A source of near-synonyms. It need not mind conflicts, keywords or a language's spelling rules. */
export interface Suggester {
  /** Recorded in each result, so it should tell models apart. */
  readonly name: string;
  /** For each name its alternatives, the closest first. */
  suggest(code: string, names: readonly NameInContext[], language: Language): Promise<string[][]> | string[][];
}
