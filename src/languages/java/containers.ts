// What the JDK's containers give back and hand to lambdas, where that can be a type of the text.
import { wordSet } from "../../collections";
import { THROWABLE } from "./naming";
import { FOREIGN, isForeign, libraryType, PRIMITIVE, SCALARS, STRING, type Type } from "./type";

type Types = readonly (Type | undefined)[];

/** In the JDK these give a string or a number. */
export const GIVES_SCALAR = wordSet(`getMessage getLocalizedMessage name ordinal compareTo hashCode applyAsInt
  applyAsLong applyAsDouble getAsInt getAsLong getAsDouble getAsBoolean`);
/** All their parameters have the first type argument. */
export const OPERATORS = wordSet("Comparator UnaryOperator BinaryOperator");

const SEQUENCES = wordSet(`[] Iterable Collection List ArrayList LinkedList Vector Stack Set HashSet LinkedHashSet
  TreeSet SortedSet NavigableSet Queue Deque ArrayDeque PriorityQueue BlockingQueue Iterator ListIterator Optional
  Stream Supplier ThreadLocal AtomicReference Future`);
const MAPS = wordSet("Map HashMap LinkedHashMap TreeMap SortedMap NavigableMap EnumMap ConcurrentHashMap Entry");

const GIVES_ELEMENT = wordSet(`get getFirst getLast first last peek peekFirst peekLast poll pollFirst pollLast pop next
  previous element remove removeFirst removeLast take floor ceiling lower higher orElse orElseGet orElseThrow
  getOrDefault computeIfAbsent merge getValue`);
const GIVES_SEQUENCE = wordSet(`iterator listIterator descendingIterator subList headSet tailSet subSet findFirst
  findAny min max toList values`);
const GIVES_SAME = wordSet("filter sorted distinct limit skip takeWhile dropWhile parallel headMap tailMap subMap");
const GIVES_PRIMITIVE = wordSet(`size isEmpty contains containsKey indexOf count mapToInt mapToLong mapToDouble anyMatch
  allMatch noneMatch`);
const HANDS_ELEMENTS = wordSet(`forEach filter map flatMap mapToInt mapToLong mapToDouble mapToObj anyMatch allMatch
  noneMatch removeIf replaceAll sort sorted min max ifPresent takeWhile dropWhile peek reduce collect compute
  computeIfAbsent computeIfPresent`);

const FINDS_MEMBERS = /^get(?:Declared)?(Field|Method|Constructor|RecordComponent)(s)?$/;
/** Stands for a collector that gathers the elements as they are. */
const GATHERER = libraryType("Collector");

/** A lambda or method reference. Its other parameters are not known. */
export function functionType(result: Type | undefined, firstParameter?: Type): Type {
  return libraryType("->", result, firstParameter, undefined);
}

function resultOf(type: Type | undefined): Type | undefined {
  return type?.name === "->" ? type.args[0] : undefined;
}

/** What indexing or iterating gives. */
export function elementOf(type: Type | undefined): Type | undefined {
  if (type === FOREIGN || type === PRIMITIVE) return FOREIGN;
  return type && !type.own && SEQUENCES.has(type.name) ? type.args[0] : undefined;
}

/** The type of a parameter of a lambda that is passed to a method of a container. */
export function handedBy(receiver: Type, method: string, position: number): Type | undefined {
  if (!MAPS.has(receiver.name)) return HANDS_ELEMENTS.has(method) ? elementOf(receiver) : undefined;
  return method === "merge" ? receiver.args[1] : HANDS_ELEMENTS.has(method) ? receiver.args[position] : undefined;
}

/** The result of a method of a type outside the text. `ofJdk` says that its signature cannot name a type of the text. */
export function libraryResult(receiver: Type, method: string, args: Types, ofJdk: boolean): Type | undefined {
  const described = describedResult(receiver, method, args);
  if (described) return described;
  if (GIVES_SCALAR.has(method) && (ofJdk || THROWABLE.test(receiver.name))) return PRIMITIVE;
  if (!ofJdk) return undefined;
  const isScalar = SCALARS.has(receiver.name) && method !== "getClass";
  if (isScalar && method !== "transform" && receiver !== PRIMITIVE) {
    return method === "append" ? receiver : PRIMITIVE;
  }
  if (!isForeign(receiver) || !args.every(isForeign)) return undefined;
  return isScalar ? PRIMITIVE : FOREIGN;
}

function describedResult(receiver: Type, method: string, args: Types): Type | undefined {
  const { name } = receiver;
  const [first] = args;
  switch (`${name}.${method}`) {
    case "List.of":
    case "Set.of":
    case "Stream.of":
    case "Arrays.asList":
    case "Arrays.stream":
      return gathered(name === "Stream" || method === "stream" ? "Stream" : "Collection", args);
    case "Optional.of":
    case "Optional.ofNullable":
    case "Stream.iterate":
      return libraryType(name, first);
    case "Collections.min":
    case "Collections.max":
      return elementOf(first);
    case "Arrays.toString":
    case "Arrays.deepToString":
    case "Objects.toString":
      return STRING;
    case "Objects.requireNonNull":
      return first;
    case "Collectors.toList":
    case "Collectors.toSet":
      return GATHERER;
    case "Function.apply":
    case "BiFunction.apply":
      return receiver.args.at(-1);
    case "[].clone":
      return receiver;
  }
  if (method === "getAnnotation" && first?.name === "Class") return first.args[0];
  const [, member, several] = (name === "Class" && FINDS_MEMBERS.exec(method)) || [];
  if (member) return several ? libraryType("[]", libraryType(member)) : libraryType(member);
  if (name === "Comparator") {
    if (method.startsWith("comparing")) return libraryType(name, first?.name === "->" ? first.args[1] : undefined);
    return /^(?:reversed|thenComparing)/.test(method) ? receiver : undefined;
  }
  const mapsForeign = method === "map" && first?.name === "->" && (receiver === FOREIGN || receiver === PRIMITIVE);
  if (method === "mapToObj" || mapsForeign) return libraryType("Stream", resultOf(first));
  if (MAPS.has(name)) return mapResult(receiver, method) ?? containerResult(receiver, method, args);
  return SEQUENCES.has(name) ? containerResult(receiver, method, args) : undefined;
}

function gathered(kind: string, args: Types): Type | undefined {
  const [first] = args;
  if (!first) return undefined;
  if (first.name === "[]" && args.length === 1) return libraryType(kind, first.args[0]);
  const alike = args.every((type) => type?.name === first.name && type.own === first.own && type.args.length === 0);
  return alike && first !== FOREIGN ? libraryType(kind, first) : undefined;
}

function mapResult({ args: [key, value] }: Type, method: string): Type | undefined {
  if (method === "keySet") return libraryType("Set", key);
  if (method === "entrySet") return libraryType("Set", libraryType("Entry", key, value));
  if (/^(?:get|first|last|floor|ceiling|lower|higher)Key$/.test(method)) return key;
  return method.endsWith("Entry") ? libraryType("Entry", key, value) : undefined;
}

function containerResult(receiver: Type, method: string, args: Types): Type | undefined {
  const element = receiver.args.at(-1);
  const [first] = args;
  if (GIVES_PRIMITIVE.has(method)) return PRIMITIVE;
  if (GIVES_SAME.has(method) || (method === "peek" && args.length > 0)) return receiver;
  if (GIVES_ELEMENT.has(method)) return element;
  if (GIVES_SEQUENCE.has(method)) return libraryType("Collection", element);
  switch (method) {
    case "stream":
    case "parallelStream":
      return libraryType("Stream", element);
    case "map":
      return libraryType(receiver.name, resultOf(first));
    case "flatMap":
      return libraryType(receiver.name, elementOf(resultOf(first)));
    case "collect":
      return first === GATHERER ? libraryType("Collection", element) : undefined;
    case "reduce":
      return args.length === 1 ? libraryType("Optional", element) : args.length === 2 ? element : undefined;
    case "toArray":
      return first?.name === "[]" ? first : resultOf(first);
    default:
      return undefined;
  }
}
