import { wordSet } from "../../collections";
import { FUNCTION, MEMBER, NAMESPACE, TYPE, VALUE } from "../../program/types";
import type { NamingRules } from "../definition";
import { isBuiltin } from "./builtins";
import { isMagic, isTestClass, isTestMethod, TELLING_METHODS } from "./protocols";
import { CONSTANT, fold, lower, NAMESPACED } from "./spaces";

export const KEYWORDS = wordSet(`
  abstract and array as break callable case catch class clone const continue declare default die do echo else elseif
  empty enddeclare endfor endforeach endif endswitch endwhile eval exit extends final finally fn for foreach function
  global goto if implements include include_once instanceof insteadof interface isset list match namespace new or print
  private protected public readonly require require_once return static switch throw trait try unset use var while xor
  yield __class__ __dir__ __file__ __function__ __halt_compiler __line__ __method__ __namespace__ __property__ __trait__`);

export const RESERVED_TYPES = wordSet(
  "bool false float int iterable mixed never null object parent self string true void",
);
const LITERALS = wordSet("true false null");
/** Legal, but the grammar or a later PHP reads them as keywords in some places. */
export const SOFT_KEYWORDS = wordSet("enum from resource numeric binary boolean integer double real");

export const SUPERGLOBALS = wordSet("GLOBALS _COOKIE _ENV _FILES _GET _POST _REQUEST _SERVER _SESSION");
/** Variables that PHP itself sets in the local scope. */
export const LOCAL_MAGIC = wordSet("this http_response_header php_errormsg");

export const naming: NamingRules = {
  identifier: /^[A-Za-z_\u0080-\uffff][\w\u0080-\uffff]*$/,
  styles: { function: "camel", parameter: "camel", variable: "camel", class: "pascal" },
  fold,

  forbids(name, { spaces }) {
    if (spaces & VALUE && (SUPERGLOBALS.has(name) || LOCAL_MAGIC.has(name))) return `PHP sets $${name} itself`;
    if (spaces === VALUE) return undefined;
    const key = lower(name);
    if (spaces & (MEMBER | FUNCTION) && isMagic(name)) return `PHP reserves "${name}" for magic methods`;
    const reserved =
      (spaces & (FUNCTION | TYPE | CONSTANT) && KEYWORDS.has(key)) ||
      (spaces & TYPE && RESERVED_TYPES.has(key)) ||
      (spaces & CONSTANT && LITERALS.has(key)) ||
      (spaces & FUNCTION && key === "assert") ||
      (spaces & NAMESPACE && key === "namespace");
    if (reserved) return `"${name}" is a reserved word`;
    if (!(spaces & NAMESPACED) && isBuiltin(fold(name, spaces), spaces)) return `PHP already declares "${name}"`;
    return undefined;
  },

  avoids(name, { spaces }) {
    const key = lower(name);
    // The one keyword that cannot name an argument.
    if (spaces === VALUE) return key === "__halt_compiler";
    if (spaces & MEMBER) return isTestMethod(key) || TELLING_METHODS.has(key) || key === "class";
    if (KEYWORDS.has(key) || RESERVED_TYPES.has(key) || SOFT_KEYWORDS.has(key) || isBuiltin(fold(name, spaces), spaces))
      return true;
    return spaces & TYPE ? isTestClass(name) : key === "main";
  },
};
