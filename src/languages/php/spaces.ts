import { FUNCTION, MEMBER, NAMESPACE, type Spaces, TYPE } from "../../program/types";

// Variables are in VALUE and methods in MEMBER.
export const CONSTANT = 32;
/** Properties, class constants and enum cases, none of which can be mistaken for a method. */
export const FIELD = 64;
/** Not searched by any reference: marks a declaration inside a namespace, which may repeat a builtin's name. */
export const NAMESPACED = 128;

export const CASELESS = FUNCTION | TYPE | MEMBER;
/** What a string can name from anywhere in a program. */
export const NAMEABLE = CASELESS | CONSTANT;

const NON_ASCII = /[^\0-\x7f]/;

/** PHP ignores the case of ASCII letters only. */
export function lower(name: string): string {
  const lowered = name.toLowerCase();
  if (lowered === name || !NON_ASCII.test(name)) return lowered;
  return name.replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase());
}

export function fold(name: string, spaces: Spaces): string {
  return spaces & (CASELESS | NAMESPACE) ? lower(name) : name;
}
