import { wordSet } from "../../collections";
import { MEMBER, type Role, type Spelling } from "../../program/types";
import type { NamingRules } from "../definition";
import { BUILTIN_MEMBERS, BUILTINS } from "./builtins";

/** Marks a module-level binding, which hides a builtin only from the moment it is bound. */
export const GLOBAL = 32;

export const PRIVATE: Spelling = { prefix: "__" };

export const KEYWORDS = wordSet(`False None True and as assert async await break class continue def del elif else except
  finally for from global if import in is lambda nonlocal not or pass raise return try while with yield`);

/** The receivers, and the keywords of Python 2. */
const UNWISE = wordSet("self cls print exec");

/** Whatever has one of these names is taken to reach variables by their spelling. */
const FRAME_ATTRIBUTE = /^(f_locals|f_globals|func_globals|funcName|co_[a-z]*(name|names|vars))$/;

const TEST_FUNCTION = /^(test(?![a-z])|pytest_|load_tests$|(set_?up|tear_?down)_?(module|function|class|method)$)/i;

export function isDunder(name: string): boolean {
  return name.length > 4 && name.startsWith("__") && name.endsWith("__");
}

/** Python reads dunder names from modules and classes. Of a function's, `super`, `assert` and tracebacks read these. */
export function isSpecial(name: string, role: Role, isLocal: boolean): boolean {
  if (!isDunder(name)) return false;
  return !isLocal || (role !== "variable" && role !== "parameter") || /^__(class|debug|trace)/.test(name);
}

/** Inside a class, Python puts the name of the class before such a name. */
export function isPrivate(name: string): boolean {
  return name.startsWith("__") && !name.endsWith("__");
}

export function isTestName(name: string): boolean {
  return TEST_FUNCTION.test(name) || name === "setUp" || name === "tearDown";
}

/** Methods that builtins call: `dict(x)` and `**x` ask for `keys`, and `enum` for names like `_missing_`. */
export function isProtocolMethod(name: string): boolean {
  return name === "keys" || /^_[^_].*_$/.test(name);
}

export function fold(name: string): string {
  for (let at = 0; at < name.length; at++) if (name.charCodeAt(at) > 127) return name.normalize("NFKC");
  return name;
}

export const naming: NamingRules = {
  identifier: /^[\p{XID_Start}_]\p{XID_Continue}*$/u,
  styles: { function: "snake", parameter: "snake", variable: "snake", class: "pascal" },
  fold,
  stem: (name) => (isPrivate(name) ? name.slice(2) : name),
  forbids(name, { role, spaces }) {
    if (KEYWORDS.has(fold(name))) return `"${name}" is a keyword`;
    const isLocal = (spaces & (GLOBAL | MEMBER)) === 0;
    return isSpecial(name, role, isLocal) ? `"${name}" is of the form that Python keeps for itself` : undefined;
  },
  avoids(name, { role, spaces }) {
    if (UNWISE.has(name) || isDunder(name)) return true;
    if (spaces & GLOBAL && (BUILTINS.has(name) || name === "pytestmark" || (name === "main" && role === "function"))) {
      return true;
    }
    if (spaces & (GLOBAL | MEMBER) && FRAME_ATTRIBUTE.test(name)) return true;
    if (role === "function" && spaces & (GLOBAL | MEMBER) && isTestName(name)) return true;
    return (spaces & MEMBER) !== 0 && (BUILTIN_MEMBERS.has(name) || isProtocolMethod(name));
  },
};
