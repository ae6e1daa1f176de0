/* Functions of one name are one binding, in whichever namespaces, since a call may find any by its arguments. */
import { append, getOrCreate, wordSet } from "../../collections";
import type { Declaration } from "../../program/open-scope";
import { isHeaderName, isStdName } from "../c/library";
import type { Overload, Type } from "../c/model";
import type { Symbols } from "../c/symbols";
import type { Use } from "../c/uses";

/** Free functions that the language or a library calls by their arguments. */
export const CUSTOMISATION_POINTS = wordSet(`
  begin end rbegin rend swap get iter_swap iter_move make_error_code make_error_condition hash_value to_json from_json
  PrintTo AbslHashValue AbslStringify serialize intrusive_ptr_add_ref intrusive_ptr_release qHash format_as tag_invoke`);

/** Library functions that take at least two arguments, most of them a pair of iterators. */
const TAKE_TWO = wordSet(`
  sort stable_sort reverse unique min_element max_element minmax_element is_sorted is_heap next_permutation
  prev_permutation make_heap push_heap pop_heap sort_heap adjacent_find distance random_shuffle reduce link index`);
/** These take at least three. */
const TAKE_THREE = wordSet(`
  search search_n find find_if count count_if copy copy_if fill fill_n merge rotate replace transform partition equal
  accumulate binary_search lower_bound upper_bound equal_range generate shuffle includes mismatch iota sample
  nth_element partial_sort partial_sum all_of any_of none_of for_each is_permutation remove_if clamp set_union
  read write select connect`);

/** These take at most two. */
const TAKE_FEW = wordSet("pow gcd lcm abs sqrt exp log swap distance size");
/** Those of both lists that do not start with a pair of iterators. */
const TAKE_VALUES = wordSet("fill_n clamp");
const CONTAINERS = wordSet("vector string deque list array set map unordered_set unordered_map");

export function concludeOverloads(symbols: Symbols): Map<string, Declaration[]> {
  const { names } = symbols;
  const families = new Map<string, Declaration[]>();
  for (const { kind, scope } of symbols.regions.values()) {
    if (kind !== "namespace") continue;
    for (const found of scope?.all() ?? []) if (found.role === "function") append(families, found.name, found);
  }
  const overloadsOf = (family: Declaration[]) => family.flatMap((one) => symbols.entityOf(one)?.overloads ?? []);
  const overloads = new Map<string, Overloads>();
  for (const [name, family] of families) {
    const all = overloadsOf(family);
    const { site } = family[0] as Declaration;
    overloads.set(name, new Overloads(all, name === "swap"));
    for (const other of family.slice(1)) names.link(site, other.site);
    const takesOwnType = ({ parameters }: Overload) => parameters.some(({ type }) => type.origin !== "builtin");
    if (CUSTOMISATION_POINTS.has(name) && all.some(takesOwnType)) names.pin(site, "protocol");
  }
  for (const use of symbols.uses) {
    const { text } = use.token;
    const [first] = families.get(text) ?? [];
    const meant = names.declarationOf(use.site);
    if (!first || (meant && symbols.regions.get(meant.scope)?.kind === "class")) continue;
    if (!meansOwn(symbols, use, overloads.get(text) as Overloads)) names.pin(first.site, "external");
  }
  return families;
}

/** Whether a use cannot mean a function of the same name from a header. */
function meansOwn(symbols: Symbols, { token: { text }, args }: Use, overloads: Overloads): boolean {
  const inHeaders = isHeaderName(text);
  const inLibrary = inHeaders || isStdName(text);
  if (!inLibrary && !symbols.unseenHeaders) return true;
  if (args && !overloads.accept(args.length)) return false;
  if (!inLibrary) return true;
  if (!inHeaders && !symbols.opensStd && (args ?? []).every(({ origin }) => origin === "builtin")) return true;
  if (!args) return false;
  if (args.length < (TAKE_THREE.has(text) ? 3 : TAKE_TWO.has(text) ? 2 : 0)) return true;
  if (args.length > 2 && TAKE_FEW.has(text)) return true;
  const takesIterators = (TAKE_TWO.has(text) || TAKE_THREE.has(text)) && !inHeaders && !TAKE_VALUES.has(text);
  const mayBeRanges = symbols.foreignNames.has("ranges");
  if (takesIterators && !mayBeRanges && args.slice(0, 2).some(isNoIterator)) return true;
  return overloads.matchExactly(args);
}

function isNoIterator({ origin, name, depth }: Type): boolean {
  return depth === 0 && (origin === "builtin" ? name !== "?" : origin === "foreign" && CONTAINERS.has(name));
}

/** The overloads of one name, which answer for a call without a pass over them all. */
class Overloads {
  private readonly counts = new Map<number, boolean>();
  private signatures: Set<string> | undefined = undefined;

  constructor(
    private readonly all: readonly Overload[],
    private readonly takeVariables: boolean,
  ) {}

  accept(count: number): boolean {
    return getOrCreate(this.counts, count, () => this.all.some((overload) => accepts(overload, count)));
  }

  /** No template or other overload can then be a better match. */
  matchExactly(args: readonly Type[]): boolean {
    this.signatures ??= new Set(this.all.flatMap((overload) => this.signaturesOf(overload)));
    return args.every(isKnown) && this.signatures.has(args.map(spellType).join(""));
  }

  /** One for each number of arguments that it takes. */
  private signaturesOf(overload: Overload): string[] {
    const signatures = accepts(overload, 0) ? [""] : [];
    let signature = "";
    for (const [index, { type, plain }] of overload.parameters.entries()) {
      if (!plain && !this.takeVariables) break;
      signature += spellType(type);
      if (accepts(overload, index + 1)) signatures.push(signature);
    }
    return signatures;
  }
}

function accepts({ parameters, variadic }: Overload, count: number): boolean {
  return count > parameters.length ? variadic : (parameters[count]?.optional ?? true) || variadic;
}

function isKnown({ origin, name, region }: Type): boolean {
  return origin === "builtin" ? name !== "?" : region?.kind === "class" && !region.generic;
}

function spellType({ name, region, depth }: Type): string {
  return `${name}@${region?.scope?.id}*${depth},`;
}

/** Whether some overload is declared and defined nowhere in the text. */
export function lacksDefinition(overloads: readonly Overload[]): boolean {
  const signatureOf = ({ parameters }: Overload) => parameters.map(({ type }) => `${type.name}*${type.depth}`).join();
  if (overloads.every(({ defined }) => defined)) return false;
  const defined = new Set(overloads.filter(({ defined }) => defined).map(signatureOf));
  return overloads.some((overload) => !defined.has(signatureOf(overload)));
}
