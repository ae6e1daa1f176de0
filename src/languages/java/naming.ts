import { wordSet } from "../../collections";
import { TYPE } from "../../program/types";
import type { NamingRules } from "../definition";
import { METHOD } from "./facts";

export const KEYWORDS = wordSet(`abstract assert boolean break byte case catch char class const continue default do
  double else enum extends final finally float for goto if implements import instanceof int interface long native new
  package private protected public return short static strictfp super switch synchronized this throw throws transient
  try void volatile while true false null`);

const NOT_TYPE_NAMES = wordSet("var yield record sealed permits");
/** Legal, but the grammar takes them for keywords in some places. */
const MISREAD_AS_TYPES = wordSet("open module with when");

export const OBJECT_METHODS = wordSet("toString equals hashCode clone finalize getClass wait notify notifyAll");
export const SERIALIZATION_HOOKS = wordSet("readObject readObjectNoData readResolve writeObject writeReplace");
export const ENTRY_POINTS = wordSet("main premain agentmain");
export const THROWABLE = /(?:Exception|Error|Throwable)$/;
/** What JUnit 3 finds by name. */
export const TEST_NAME = /^(?:test[A-Z_\d]|setUp$|tearDown$)/;

export const naming: NamingRules = {
  identifier: /^[\p{XID_Start}_$¢-¥₠-₿][\p{XID_Continue}$¢-¥₠-₿]*$/u,
  styles: { function: "camel", parameter: "camel", variable: "camel", class: "pascal" },

  forbids(name, { spaces }) {
    if (KEYWORDS.has(name)) return `"${name}" is a keyword`;
    if (spaces & TYPE && NOT_TYPE_NAMES.has(name)) return `a type cannot be named "${name}"`;
    if (!(spaces & METHOD)) return undefined;
    if (name === "yield") return `a method named "yield" cannot be called without a receiver`;
    if (OBJECT_METHODS.has(name)) return `every class inherits a method "${name}"`;
    return SERIALIZATION_HOOKS.has(name) ? `serialization calls a method named "${name}"` : undefined;
  },

  avoids(name, { spaces }) {
    if (name === "yield") return true;
    // The compiler names the class file of a nested class with a "$".
    if (spaces & TYPE && (MISREAD_AS_TYPES.has(name) || name.includes("$"))) return true;
    return (spaces & METHOD) !== 0 && (ENTRY_POINTS.has(name) || TEST_NAME.test(name));
  },
};
