import { wordSet } from "../../collections";
import { FUNCTION, MEMBER, type Spelling, TYPE, VALUE } from "../../program/types";
import type { NamingRules, Wearer } from "../definition";
import { CORE_CONSTANTS, CORE_METHODS, KERNEL_FUNCTIONS, MODULE_METHODS, OBJECT_METHODS } from "./core-names";
import { REFLECTIVE } from "./reflective-names";

export const LOCAL = VALUE;
/** Methods of classes. Those of the top level are in `FUNCTION` alone: being private, they are no `x.name`. */
export const METHOD = FUNCTION | MEMBER;
export const CONSTANT = TYPE | MEMBER;
export const GLOBAL = 32;
export const FIELD = 64;

export const LOWER: Spelling = { initial: "lower" };
export const UPPER: Spelling = { initial: "upper" };

export const KEYWORDS = wordSet(`
  BEGIN END __ENCODING__ __END__ __FILE__ __LINE__ alias and begin break case class def defined? do else elsif end ensure
  false for if in module next nil not or redo rescue retry return self super then true undef unless until when while yield
`);

/** Methods that the interpreter and the standard library call on the objects that they are given. */
export const PROTOCOL_METHODS = wordSet(`
  _dump _load append_features as_json call coerce const_added const_missing deconstruct deconstruct_keys detailed_message
  dig each each_entry encode_with eql? exception extend_object extended hash included inherited init_with initialize
  initialize_clone initialize_copy initialize_dup inspect json_create marshal_dump marshal_load method_added method_missing
  method_removed method_undefined prepend_features prepended pretty_print pretty_print_cycle require respond_to?
  respond_to_missing? singleton_method_added succ to_a to_ary to_c to_f to_h to_hash to_i to_int to_io to_json to_path
  to_proc to_r to_regexp to_s to_str to_sym to_yaml warn
`);

/** What minitest and test-unit look for in a test class, or define there. */
export const TEST_METHOD =
  /^(?:test|bench_|assert|refute|(?:before|after)_(?:setup|teardown)$|(?:setup|teardown|startup|shutdown|cleanup|run|name|skip|pass|flunk|message|failures?|time|diff|location|omit|pend|notify|data|description|size|passed\?|error\?)$)/;

export const BUILTIN_GLOBAL =
  /^(?:[^A-Za-z_].*|_|F|std(?:in|out|err)|DEBUG|VERBOSE|FILENAME|LOAD_PATH|LOADED_FEATURES|PROGRAM_NAME|ARGV|PID|PROCESS_ID|CHILD_STATUS|ERROR_(?:INFO|POSITION)|(?:PRE|POST|LAST_PAREN_)?MATCH|LAST_(?:MATCH_INFO|READ_LINE)|O?[FR]S|NR|\w+_SEPARATOR|INPUT_LINE_NUMBER|DEFAULT_(?:IN|OUT)PUT|IGNORECASE)$/;

export const WORD = /[\p{L}_][\p{L}\p{N}_]*[?!]?/gu;
export const NUMBERED_PARAMETER = /^_[1-9]$/;

export function isCapitalised(name: string): boolean {
  return /^\p{Lu}/u.test(name);
}

export function methodSpelling(name: string): Spelling {
  const spelling = isCapitalised(name) ? UPPER : LOWER;
  const suffix = name.slice(-1);
  return suffix === "?" || suffix === "!" ? { ...spelling, suffix } : spelling;
}

function forbids(name: string, { spaces }: Wearer): string | undefined {
  if (spaces === GLOBAL) return BUILTIN_GLOBAL.test(name) ? `$${name} is one of Ruby's own variables` : undefined;
  if (KEYWORDS.has(name)) return `"${name}" is a keyword`;
  if (NUMBERED_PARAMETER.test(name)) return `"${name}" is reserved for numbered parameters`;
  if (spaces & TYPE && CORE_CONSTANTS.has(name)) return `"${name}" is one of Ruby's own constants`;
  if (spaces & FUNCTION && (PROTOCOL_METHODS.has(name) || OBJECT_METHODS.has(name))) {
    return `Ruby itself calls a method named "${name}"`;
  }
  return undefined;
}

function avoids(name: string, { spaces }: Wearer): boolean {
  if (!(spaces & FUNCTION)) return false;
  if (name === "main" || name === "it" || name.startsWith("test_") || KERNEL_FUNCTIONS.has(name)) return true;
  if (REFLECTIVE.has(name) && name !== "run" && name !== "result") return true;
  return MODULE_METHODS.has(name) || ((spaces & MEMBER) !== 0 && (CORE_METHODS.has(name) || TEST_METHOD.test(name)));
}

export const naming: NamingRules = {
  identifier: /^[A-Za-z_\u0080-\ufefe][\w\u0080-\ufefe]*[?!]?$/,
  styles: { function: "snake", parameter: "snake", variable: "snake", class: "pascal" },
  stem: (name) => name.replace(/[?!]$/, ""),
  forbids,
  avoids,
};
