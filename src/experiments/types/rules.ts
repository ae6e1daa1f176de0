import { wordSet } from "../../collections";

/** The closed set of labels: what `type(x).__name__` gives. */
export const TYPE_LABELS = [
  "int",
  "float",
  "complex",
  "bool",
  "str",
  "bytes",
  "bytearray",
  "list",
  "tuple",
  "set",
  "frozenset",
  "dict",
  "range",
  "generator",
  "NoneType",
] as const;
export type TypeLabel = (typeof TYPE_LABELS)[number];

type Results = ReadonlyMap<string, TypeLabel>;

function results(namesByLabel: Partial<Record<TypeLabel, string>>): Results {
  const entries = Object.entries(namesByLabel) as [TypeLabel, string][];
  return new Map(entries.flatMap(([label, names]) => [...wordSet(names)].map((name) => [name, label] as const)));
}

/** Expressions whose form alone gives their type. */
export const FORMS = results({
  bool: "true false not_operator",
  NoneType: "none",
  list: "list list_comprehension",
  tuple: "tuple expression_list",
  set: "set set_comprehension",
  dict: "dictionary dictionary_comprehension",
  generator: "generator_expression",
});

/** Builtins whose result has one type whatever they are given. */
export const FUNCTIONS = results({
  int: "int len ord hash id",
  float: "float",
  complex: "complex",
  bool: "bool isinstance issubclass callable hasattr any all",
  str: "str repr chr bin hex oct ascii format",
  bytes: "bytes",
  bytearray: "bytearray",
  list: "list sorted",
  tuple: "tuple",
  set: "set",
  frozenset: "frozenset",
  dict: "dict",
  range: "range",
});

export const METHODS: Partial<Record<TypeLabel, Results>> = {
  str: results({
    str: `capitalize casefold center expandtabs format join ljust lower lstrip removeprefix removesuffix replace rjust
      rstrip strip swapcase title translate upper zfill`,
    int: "count find index rfind rindex",
    bool: "endswith isalnum isalpha isascii isdecimal isdigit islower isnumeric isspace istitle isupper startswith",
    list: "split rsplit splitlines",
    tuple: "partition rpartition",
    bytes: "encode",
  }),
  bytes: results({ str: "decode hex", int: "count find index" }),
  list: results({ int: "count index", list: "copy" }),
  tuple: results({ int: "count index" }),
  dict: results({ dict: "copy" }),
  set: results({
    set: "copy union intersection difference symmetric_difference",
    bool: "issubset issuperset isdisjoint",
  }),
  int: results({ int: "bit_length bit_count" }),
};

/** What indexing or iterating gives. */
export const ELEMENTS: Partial<Record<TypeLabel, TypeLabel>> = {
  str: "str",
  bytes: "int",
  bytearray: "int",
  range: "int",
};
export const SEQUENCES = wordSet("str bytes bytearray list tuple");

const NUMBERS: readonly TypeLabel[] = ["bool", "int", "float", "complex"];

/** The type of `left operator right`. An operand of unknown type could overload anything, so both must be known. */
export function binaryResult(operator: string, left: TypeLabel, right: TypeLabel): TypeLabel | undefined {
  const [leftRank, rightRank] = [NUMBERS.indexOf(left), NUMBERS.indexOf(right)];
  if (leftRank >= 0 && rightRank >= 0) {
    const widest = Math.max(leftRank, rightRank);
    if (/^[&|^]$/.test(operator)) return widest <= 1 ? NUMBERS[widest] : undefined;
    if (operator === "/") return NUMBERS[Math.max(widest, 2)];
    // A negative exponent turns an int into a float, and a fractional one a float into a complex.
    return operator === "**" || operator === "@" ? undefined : NUMBERS[Math.max(widest, 1)];
  }
  if (operator === "*" && (left === "int" || right === "int")) {
    const other = left === "int" ? right : left;
    return SEQUENCES.has(other) ? other : undefined;
  }
  if (operator === "%" && left === "str") return "str";
  if (left !== right) return undefined;
  if (operator === "+") return SEQUENCES.has(left) ? left : undefined;
  return /^[-&|^]$/.test(operator) && (left === "set" || left === "frozenset") ? left : undefined;
}
