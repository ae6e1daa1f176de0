// Static types, and what the JDK's containers give back and hand to lambdas where that can be a type of the text.
import { wordSet } from "../../collections";
import { NO_NODES, type SyntaxNode } from "../../syntax/syntax-node";
import type { Class } from "./facts";
import { THROWABLE } from "./naming";

/** A static type. Where it cannot be told there is none, and the value may be anything. */
export interface Type {
  /** The simple name; "[]" for an array, and `FOREIGN` for some type that neither is nor holds one of the text. */
  readonly name: string;
  readonly own?: Class;
  /** Its type arguments, or the element type of an array. */
  readonly args: readonly (Type | undefined)[];
}

export function libraryType(name: string, ...args: (Type | undefined)[]): Type {
  return { name, args };
}

export function typeOfClass(own: Class | undefined): Type | undefined {
  return own && { name: own.site?.key ?? "", own, args: [] };
}

export function superOf(subclass: Class | undefined): Type | undefined {
  const base = subclass?.bases.find(({ node }) => node.type !== "interface_declaration");
  return typeOfClass(base) ?? libraryType("super", undefined);
}

export function arrayOf(element: Type | undefined, dimensions: SyntaxNode | undefined): Type | undefined {
  let type = element;
  for (const token of dimensions?.all ?? NO_NODES) if (token.type === "[") type = libraryType("[]", type);
  return type;
}

export const FOREIGN = libraryType("");
export const PRIMITIVE = libraryType("int");
export const STRING = libraryType("String");
export const OBJECT = libraryType("Object");

/** No class extends these, and their objects hold no others. */
export const SCALARS = wordSet("int String StringBuilder Integer Long Double Float Short Byte Character Boolean Math");

/** In the JDK these give a string or a number. */
export const GIVES_SCALAR = wordSet("getMessage getLocalizedMessage name ordinal compareTo hashCode");

const FACTORIES = new Map([
  ["List.of", "List"],
  ["Set.of", "Set"],
  ["Arrays.asList", "List"],
  ["Stream.of", "Stream"],
  ["Arrays.stream", "Stream"],
]);
const SEQUENCES =
  wordSet(`[] Iterable Collection List ArrayList LinkedList Vector Stack Set HashSet LinkedHashSet TreeSet
  SortedSet NavigableSet Queue Deque ArrayDeque PriorityQueue Iterator ListIterator Optional Stream Supplier`);
const MAPS = wordSet("Map HashMap LinkedHashMap TreeMap SortedMap NavigableMap EnumMap ConcurrentHashMap Entry");

const GIVES_ELEMENT = wordSet(`get getFirst getLast first last peek peekFirst peekLast poll pollFirst pollLast pop next
  previous element removeFirst removeLast orElse orElseGet orElseThrow getOrDefault computeIfAbsent getValue`);
const GIVES_SEQUENCE = wordSet(`stream parallelStream iterator listIterator subList filter sorted distinct limit skip
  findFirst findAny min max toList values`);
const HANDS_ELEMENTS = wordSet(`forEach filter map flatMap mapToInt mapToLong mapToDouble anyMatch allMatch noneMatch
  removeIf replaceAll sort sorted min max ifPresent takeWhile dropWhile`);
const GIVES_PRIMITIVE = wordSet("size isEmpty contains containsKey indexOf count mapToInt mapToLong mapToDouble");

/** What indexing or iterating gives. */
export function elementOf(type: Type | undefined): Type | undefined {
  if (!type || type.own) return undefined;
  return SEQUENCES.has(type.name) ? type.args[0] : undefined;
}

/** The result of a method of a type outside the text. `ofJdk` says that its signature cannot name a type of the text. */
export function libraryResult(
  receiver: Type,
  method: string,
  args: readonly (Type | undefined)[],
  ofJdk: boolean,
): Type | undefined {
  const described = containerResult(receiver, method) ?? factoryResult(receiver, method, args);
  if (described) return described;
  if (GIVES_SCALAR.has(method) && (ofJdk || THROWABLE.test(receiver.name))) return PRIMITIVE;
  if (!ofJdk) return undefined;
  if (!isForeign(receiver) || !args.every(isForeign)) return undefined;
  return SCALARS.has(receiver.name) && method !== "getClass" ? PRIMITIVE : FOREIGN;
}

function factoryResult({ name }: Type, method: string, args: readonly (Type | undefined)[]): Type | undefined {
  const [first] = args;
  const kind = FACTORIES.get(`${name}.${method}`);
  if (!kind || !first) return undefined;
  if (first.name === "[]" && args.length === 1) return libraryType(kind, first.args[0]);
  const alike = args.every((type) => type?.name === first.name && type.own === first.own && type.args.length === 0);
  return alike && first !== FOREIGN ? libraryType(kind, first) : undefined;
}

function containerResult({ name, args }: Type, method: string): Type | undefined {
  const isMap = MAPS.has(name);
  if (!isMap && !SEQUENCES.has(name)) return undefined;
  if (GIVES_PRIMITIVE.has(method)) return PRIMITIVE;
  if (GIVES_ELEMENT.has(method) && name !== "Stream") return args.at(-1);
  if (GIVES_SEQUENCE.has(method))
    return libraryType(method === "stream" ? "Stream" : sequenceKind(name, method), args.at(-1));
  if (!isMap) return undefined;
  if (method === "getKey") return args[0];
  if (method === "keySet") return libraryType("Set", args[0]);
  return method === "entrySet" ? libraryType("Set", libraryType("Entry", args[0], args[1])) : undefined;
}

function sequenceKind(receiver: string, method: string): string {
  const keepsStream = receiver === "Stream" && !/^(?:find|min|max|toList|iterator)/.test(method);
  return keepsStream || method === "parallelStream" ? "Stream" : "Collection";
}

/** The type of a parameter of a lambda that is passed to a method of a container. */
export function handedBy(receiver: Type, method: string, position: number): Type | undefined {
  if (!HANDS_ELEMENTS.has(method)) return undefined;
  return MAPS.has(receiver.name) ? receiver.args[position] : elementOf(receiver);
}

/** Whether nothing that can be reached through the type has a class of the text as its static type. */
export function isForeign(type: Type | undefined): boolean {
  return type !== undefined && !type.own && type.args.every(isForeign);
}
