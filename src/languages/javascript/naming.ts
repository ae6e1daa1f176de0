import { wordSet } from "../../collections";
import { MEMBER } from "../../program/types";
import type { NamingRules } from "../definition";
import { builtinMember, isLibraryMember } from "./flow/builtins";
import { isHostGlobal } from "./globals";
import { GLOBAL_TYPE, GLOBAL_VALUE, PRIVATE } from "./spaces";

/** With the words that only strict code, modules, generators or async functions reserve: a snippet may end up in any. */
export const RESERVED = wordSet(`
  arguments await break case catch class const continue debugger default delete do else enum eval export extends false
  finally for function if implements import in instanceof interface let new null package private protected public return
  static super switch this throw true try typeof var void while with yield`);

/** Legal, but they read as something else. */
const UNWISE = wordSet("undefined NaN Infinity globalThis async");

/** Methods that the language calls by name on any object. */
const PROTOCOL = wordSet(`
  constructor prototype __proto__ toString toLocaleString valueOf toJSON then hasOwnProperty isPrototypeOf
  propertyIsEnumerable`);

/** Methods that the language calls on an iterator. */
export const ITERATOR_METHODS = ["next", "return", "throw"];

/** Members whose mere mention the analysis reads a meaning into. */
const TELLING_MEMBERS = wordSet(
  "name message call apply bind callee caller inspect format next return throw catch finally",
);

const ASTRAL = /[\u{10000}-\u{10ffff}]/u;

export function isProtocol(method: string): boolean {
  return PROTOCOL.has(method);
}

export const naming: NamingRules = {
  identifier: /^[\p{ID_Start}$_][\p{ID_Continue}$\u200c\u200d]*$/u,
  styles: { function: "camel", parameter: "camel", variable: "camel", class: "pascal" },

  forbids(name, { spaces, spelling }) {
    if (spelling && ASTRAL.test(name)) return `Babel cannot read "${name}" in a JSX tag`;
    if (spaces & PRIVATE) return name === "constructor" ? `"#constructor" is reserved` : undefined;
    if (spaces & MEMBER) return isProtocol(name) ? `the language calls a method named "${name}" by itself` : undefined;
    return RESERVED.has(name) ? `"${name}" is a reserved word` : undefined;
  },

  avoids(name, { spaces }) {
    if (spaces & MEMBER) return TELLING_MEMBERS.has(name) || builtinMember(name) !== undefined || isLibraryMember(name);
    return UNWISE.has(name) || ((spaces & (GLOBAL_VALUE | GLOBAL_TYPE)) !== 0 && isHostGlobal(name));
  },
};
