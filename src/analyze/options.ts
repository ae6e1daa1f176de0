import { FaceoffError } from "../errors";
import { BOUNDARIES, type Boundary, LANGUAGES, type Language, type Program, ROLES, type Role } from "../program/types";
import type { Seed } from "../random";

export interface Options {
  /** Default: from `filename`, else detected from the text. */
  language?: Language | undefined;
  filename?: string | undefined;
  /** "snippet": the text is the whole program. "module": other files use it. Default: "snippet". */
  boundary?: Boundary | undefined;
  /** Rename only these. Default: all. */
  roles?: readonly Role[] | undefined;
  /** Names to leave alone. */
  keep?: readonly string[] | undefined;
  /** Code that uses this code, such as its tests. Its references follow the rename. */
  companions?: readonly string[] | undefined;
  /** The same seed gives the same bytes everywhere. Default: 0. */
  seed?: Seed | undefined;
  /** "strip" first removes the comments and docstrings of the code. Default: "keep". */
  comments?: "keep" | "strip" | undefined;
  /** Also rename Python's `self` and `cls`. Default: false. */
  renameReceivers?: boolean | undefined;
  /** Also rename the local names of imports, in Python, JavaScript and TypeScript. Default: false. */
  renameImports?: boolean | undefined;
  /** The name of the function under study. Default: the first function that is not inside another. */
  subject?: string | undefined;
  /** Rename the subject even if it should stay; the result then has `preservesBehaviour: false`. Default: false. */
  forceSubject?: boolean | undefined;
}

export interface OptionRule {
  readonly expected: string;
  accepts(value: unknown): boolean;
}

export type OptionRules<Checked> = Readonly<Record<keyof Checked, OptionRule>>;

export const TEXT: OptionRule = { expected: "a string", accepts: (value) => typeof value === "string" };
export const FLAG: OptionRule = { expected: "true or false", accepts: (value) => typeof value === "boolean" };

export const CALLBACK: OptionRule = { expected: "a function", accepts: (value) => typeof value === "function" };
export const SOURCE: OptionRule = {
  expected: "code as a string or a Program",
  accepts: (value) => typeof value === "string" || isProgram(value),
};
export const SHARE: OptionRule = {
  expected: "a number from 0 to 1",
  accepts: (value) => typeof value === "number" && value >= 0 && value <= 1,
};

export function oneOf(choices: readonly unknown[]): OptionRule {
  return { expected: `one of ${choices.join(", ")}`, accepts: (value) => choices.includes(value) };
}

export function listOf(item: OptionRule): OptionRule {
  return {
    expected: `an array whose items are each ${item.expected}`,
    accepts: (value) => Array.isArray(value) && value.every(item.accepts),
  };
}

export const OPTION_RULES: OptionRules<Options> = {
  language: oneOf(LANGUAGES),
  filename: TEXT,
  boundary: oneOf(BOUNDARIES),
  roles: listOf(oneOf(ROLES)),
  keep: listOf(TEXT),
  companions: listOf(TEXT),
  seed: { expected: "a number or a string", accepts: (value) => Number.isFinite(value) || typeof value === "string" },
  comments: oneOf(["keep", "strip"]),
  renameReceivers: FLAG,
  renameImports: FLAG,
  subject: TEXT,
  forceSubject: FLAG,
};

/** A function with options of its own passes `{ ...OPTION_RULES, itsOwn }`. */
export function checkOptions(options: unknown, rules: Readonly<Record<string, OptionRule>> = OPTION_RULES): void {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw new FaceoffError("invalid-option", `The options must be an object, not ${show(options)}`);
  }
  for (const name in options) {
    const rule = Object.hasOwn(rules, name) ? rules[name] : undefined;
    if (!rule) {
      throw new FaceoffError("invalid-option", `Unknown option "${name}"; known are ${Object.keys(rules).join(", ")}`);
    }
    const value = (options as Record<string, unknown>)[name];
    if (value !== undefined && !rule.accepts(value)) {
      throw new FaceoffError("invalid-option", `The option "${name}" must be ${rule.expected}, not ${show(value)}`);
    }
  }
}

export function show(value: unknown): string {
  const text = typeof value === "string" ? JSON.stringify(value) : describe(value);
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}

function describe(value: unknown): string {
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return `[${value.slice(0, 9).map((item) => (Array.isArray(item) ? "[…]" : show(item)))}]`;
  const kind = value.constructor?.name ?? "Object";
  return kind === "Object" ? `an object { ${Object.keys(value).join(", ")} }` : `an instance of ${kind}`;
}

export function isProgram(value: unknown): value is Program {
  return typeof value === "object" && value !== null && "bindings" in value && "sites" in value;
}
