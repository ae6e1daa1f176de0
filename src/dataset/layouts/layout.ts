import { show } from "../../analyze/options";
import { FaceoffError } from "../../errors";
import { languageOfFile } from "../../languages/table";
import { LANGUAGES, type Language } from "../../program/types";
import { type Fields, valueIn } from "../json-text";
import type { Renaming } from "../renaming";
import { sha256 } from "../sha256";

/** What a row says, whatever its fields are called. */
export interface RowView {
  /** The name of its layout, such as "HumanEval-X". */
  readonly layout: string;
  /** Its own id, else a hash of its code. */
  readonly id: string;
  /** Undefined when the row does not say. */
  readonly language: Language | undefined;
  /** The whole program: a prompt with its solution. */
  readonly code: string;
  /** Its tests, which run when appended to the code. */
  readonly companions: readonly string[];
  /** "strip" where the comments give the description away. */
  readonly comments: "keep" | "strip";
  readonly description?: string | undefined;
  /** The name of the function or class that the row is about. */
  readonly subject?: string | undefined;
  /** Its class, such as the problem that a clone solves. */
  readonly label?: string | undefined;
  /** The repository that it comes from. */
  readonly project?: string | undefined;
}

/** A view, and what renaming needs beyond it. */
export interface Reading extends RowView {
  /** The harness calls the subject by a fixed name. */
  readonly keepsSubject?: boolean;
  /** The comments state the task, so the names in them follow. */
  readonly documented?: boolean;
  /** Further tests, which are analysed as the last companion if they parse. */
  readonly examples?: string | undefined;
  /** The new value of every field that depends on the names. Undefined leaves a field as it is. */
  follow(renaming: Renaming): Fields;
}

export interface Layout {
  /** The field with the whole code, if there is one. */
  readonly codeField?: string;
  /** Goes by any telling field, so that a row that lacks another is rejected for that. */
  recognises(row: Fields): boolean;
  /** `language` is the caller's, which outranks the row's. */
  read(row: Fields, language: Language | undefined): Reading;
}

export function hasAny(row: Fields, ...fields: string[]): boolean {
  return fields.some((field) => (valueIn(row, field) ?? null) !== null);
}

export function required(row: Fields, field: string): string {
  const value = optional(row, field);
  if (value === undefined) throw new FaceoffError("invalid-input", `The field "${field}" is missing`);
  return value;
}

export function optional(row: Fields, field: string | undefined): string | undefined {
  const value = field === undefined ? undefined : (valueIn(row, field) ?? undefined);
  if (value === undefined || typeof value === "string") return value;
  throw new FaceoffError("invalid-input", `The field "${field}" must be a string, not ${show(value)}`);
}

/** An id or a label, which data sets also give as numbers. */
export function keyOf(value: unknown): string | undefined {
  if (value === undefined || value === null) return undefined;
  return typeof value === "object" ? JSON.stringify(value) : `${value}`;
}

export function idOf(value: unknown, code: string): string {
  return keyOf(value) ?? sha256(code).slice(0, 16);
}

/** Changes a text, or each text in a list, and leaves any other value. */
export function eachText(value: unknown, change: (text: string) => string): unknown {
  if (Array.isArray(value)) return value.map((item) => (typeof item === "string" ? change(item) : item));
  return typeof value === "string" ? change(value) : value;
}

const ALIASES: Readonly<Record<string, Language>> = { "c++": "cpp", golang: "go", python3: "python" };

export function languageNamed(name: string): Language | undefined {
  const lowerCased = name.trim().toLowerCase();
  if (Object.hasOwn(ALIASES, lowerCased)) return ALIASES[lowerCased];
  return LANGUAGES.find((language) => language === lowerCased) ?? languageOfFile(`.${lowerCased}`);
}

export function languageIn(row: Fields, field: string): Language | undefined {
  const name = optional(row, field);
  const language = name ? languageNamed(name) : undefined;
  if (language || !name) return language;
  throw new FaceoffError("not-supported", `The language ${show(name)} is not one of ${LANGUAGES.join(", ")}`);
}
