import { wordSet } from "../../collections";
import { FUNCTION, MEMBER, type Spaces, TYPE } from "../../program/types";
import { CONSTANT } from "./spaces";

// What the builtin functions do with names and values. One that is not listed is treated as code outside the text.

/** They work on the caller's variables, by name. */
const SCOPE_FUNCTIONS = wordSet("compact extract get_defined_vars parse_str mb_parse_str eval assert");

/** They give, or their input can spell, the names of everything in some name spaces. */
export const LISTERS: ReadonlyMap<string, Spaces> = new Map([
  ["get_defined_functions", FUNCTION],
  ["get_defined_constants", CONSTANT],
  ["parse_ini_file", CONSTANT],
  ["parse_ini_string", CONSTANT],
  ["get_declared_classes", TYPE],
  ["get_declared_interfaces", TYPE],
  ["get_declared_traits", TYPE],
  ["debug_backtrace", FUNCTION | MEMBER | TYPE],
  ["debug_print_backtrace", FUNCTION | MEMBER | TYPE],
]);

/** They give the name of their argument's class, or of the class that they are called in. */
export const CLASS_NAMERS = wordSet(`get_class get_called_class get_parent_class get_debug_type class_implements
  class_parents class_uses get_mangled_object_vars`);

/** They can read the private properties of an object. */
export const PROPERTY_READERS = wordSet("get_object_vars array_column");

/** They spell out a value, with the names of the classes and closures in it. */
export const DUMPERS = wordSet("var_dump print_r var_export debug_zval_dump serialize");

type Lookup = readonly [position: number, spaces: Spaces];

/** They take a name, at the position given, and look it up. */
export const LOOKUPS: ReadonlyMap<string, Lookup> = new Map<string, Lookup>([
  ...table("function_exists is_callable", [0, FUNCTION] as const),
  ...table("class_exists interface_exists trait_exists enum_exists class_alias get_class_vars", [0, TYPE] as const),
  ...table("method_exists property_exists get_class_methods unserialize", [0, TYPE] as const),
  ...table("is_a is_subclass_of stream_wrapper_register stream_filter_register", [1, TYPE] as const),
  ...table("constant defined define", [0, CONSTANT | TYPE] as const),
]);

/** The position of the argument that they call, from the end if negative. */
export const CALLBACKS: ReadonlyMap<string, number> = new Map([
  ...table(
    `array_map call_user_func call_user_func_array forward_static_call forward_static_call_array ob_start
    register_shutdown_function register_tick_function set_error_handler set_exception_handler spl_autoload_register`,
    0,
  ),
  ...table(
    `array_filter array_reduce array_walk array_walk_recursive usort uasort uksort array_all array_any array_find
    array_find_key iterator_apply preg_replace_callback mb_ereg_replace_callback pcntl_signal`,
    1,
  ),
  ...table(
    `array_udiff array_udiff_assoc array_udiff_uassoc array_diff_uassoc array_diff_ukey array_uintersect
    array_uintersect_assoc array_uintersect_uassoc array_intersect_uassoc array_intersect_ukey`,
    -1,
  ),
]);

/** They write text into their arguments from this position on. */
export const OUTPUTS: ReadonlyMap<string, number> = new Map([
  ...table("parse_str mb_parse_str exec", 1),
  ...table("preg_match preg_match_all sscanf fscanf mb_ereg", 2),
]);

/** They give a number or a truth value, or nothing, and keep nothing of their arguments. */
export const MEASURES =
  /^(is_|ctype_|spl_object_|(count|sizeof|isset|empty|assert|in_array|abs|floor|ceil|round|sqrt|pow|intdiv|intval|floatval|boolval|strlen|strn?(case)?cmp|stri?r?pos|str_(contains|starts_with|ends_with)|array_(key_exists|sum|product|is_list)|v?f?printf|gettype|iterator_count|\w+_exists|defined|exit|die)$)/;

/** They take an object without turning it into text. */
export const TAKES_OBJECTS =
  /^(is_|get_|array_|class_|spl_object_|call_user_func|(isset|empty|assert|in_array|gettype|json_encode|\w+_exists)$)/;

/** They give text, or a list of texts, and keep nothing of their arguments. */
export const TEXT_MAKERS =
  /^(str_(?!getcsv)|(mb_)?strto(lower|upper)$|(v?sprintf|[lr]?trim|(mb_)?substr|[lu]cfirst|ucwords|implode|join|explode|strrev|strtr|strval|chr|json_encode|preg_(replace|split)|number_format|base64_decode|fgets|readline|getenv|basename)$)/;

/** They rearrange the arrays they are given, and call nothing but their callback. */
export const ARRAY_FUNCTIONS =
  /^(array_(?!column)|(u?[ak]?r?sort|shuffle|range|min|max|reset|end|current|next|prev|key|iterator_to_array)$)/;
/** Those among them that make keys out of values. */
export const KEY_MAKERS = wordSet("array_combine array_flip array_fill_keys array_count_values iterator_to_array");
/** Those among them that give keys as values. */
export const KEY_READERS = wordSet(
  "array_keys array_flip array_search array_key_first array_key_last array_find_key array_rand key",
);
/** Those among them that take single values beside arrays. */
export const TAKES_ITEMS =
  wordSet(`array_push array_unshift array_splice array_fill array_fill_keys array_pad array_reduce
  array_walk array_walk_recursive min max range`);
/** Those among them that give one value. */
export const GIVES_ITEM =
  wordSet(`array_pop array_shift array_reduce array_find array_first array_last min max reset end
  current next prev key array_search array_key_first array_key_last array_find_key`);
/** Those among them whose callback only compares or tests. */
export const JUDGES = /sort|filter|diff|intersect|find|any|all$/;
/** Those among them whose callback is given keys. */
export const PASSES_KEYS = /walk|uksort|ukey|uassoc|find|any|all$/;
/** Those among them that put values into their first argument. */
export const ARRAY_WRITERS = wordSet("array_push array_unshift array_splice array_walk array_walk_recursive");

/** Every builtin function that a pass after the walk needs to hear of. */
export const NOTEWORTHY: ReadonlySet<string> = new Set([
  ...SCOPE_FUNCTIONS,
  ...PROPERTY_READERS,
  ...LISTERS.keys(),
  ...CLASS_NAMERS,
  ...DUMPERS,
  ...LOOKUPS.keys(),
  ...CALLBACKS.keys(),
  "error_get_last",
]);

function table<Entry>(names: string, entry: Entry): [string, Entry][] {
  return [...wordSet(names)].map((name) => [name, entry]);
}
