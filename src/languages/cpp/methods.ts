/* Which method or member type each `x.name` and `X::name` means, where the type of `x` did not tell. */
import { append, isFirstTime, wordSet } from "../../collections";
import type { Declaration } from "../../program/open-scope";
import { FUNCTION, MEMBER } from "../../program/types";
import { isLibraryWord } from "../c/library";
import { DERIVED, ORDINARY_IN_CPP, type Region, type Type } from "../c/model";
import type { Symbols } from "../c/symbols";
import type { MemberUse } from "../c/uses";
import { linkToPrimary } from "./variants";

/** Members that the language or the library's templates look for in any class. */
export const PROTOCOL_MEMBERS = wordSet(`
  begin end rbegin rend cbegin cend what type value_type size_type difference_type reference const_reference pointer
  const_pointer iterator const_iterator iterator_category iterator_concept reverse_iterator element_type result_type
  argument_type first_argument_type second_argument_type is_transparent allocator_type rebind other promise_type
  get_return_object initial_suspend final_suspend return_void return_value yield_value unhandled_exception await_ready
  await_suspend await_resume await_transform`);

/** What adaptors and containers look for in a class with a `value_type`. */
const CONTAINER = `push_back emplace_back pop_back pop_front back front size empty swap allocate deallocate construct
  destroy max_size`;
const GENERATOR = "min max generate";
const CLOCK = "now rep period duration time_point";
const LOCKABLE = "lock unlock try_lock try_lock_for try_lock_until lock_shared unlock_shared try_lock_shared";
/** Members that a library facility looks for, if the text mentions it. */
const WANTED_BY: Record<string, string> = {
  "back_inserter back_insert_iterator": "push_back",
  "front_inserter front_insert_iterator": "push_front",
  "inserter insert_iterator": "insert",
  "lock_guard unique_lock scoped_lock shared_lock condition_variable_any": LOCKABLE,
  "ranges views span size ssize": "size",
  "ranges views empty": "empty",
  "ranges views span data": "data",
  "tuple_size tuple_element": "get",

  "basic_string basic_string_view char_traits": "eq lt compare find length copy move assign",
};

/** Free functions of the library that are common as methods, and that none of its classes has. */
const NEVER_MEMBERS = wordSet(`
  abs norm conj pow exp log sqrt gcd lcm rotate distance search binary_search shuffle partition accumulate`);

export function concludeMethods(symbols: Symbols): void {
  const { names } = symbols;
  const members = new Map<string, Declaration[]>();
  const virtuals = new Set(symbols.entities.flatMap((entity) => (entity?.virtual ? entity.site.key : [])));
  const wanted = wantedMembers(symbols);
  for (const region of symbols.regions.values()) {
    if (region.kind !== "class" || region.unseen) continue;
    for (const member of region.scope?.all() ?? []) {
      if (member.role === null) continue;
      append(members, member.name, member);
      if (region.foreign || PROTOCOL_MEMBERS.has(member.name) || wanted.has(member.name)) {
        names.pin(member.site, "protocol");
      }
      if (member.role !== "function") continue;
      if (virtuals.has(member.name)) pinOverridden(symbols, region, member);
      if (region.open === "dependent") names.pinNamed(member.name, "unseen-base", MEMBER);
      if (region.open === "unseen" || (region.open && isLibraryWord(member.name)))
        names.pin(member.site, "unseen-base");
    }
    linkToPrimary(symbols, region);
  }

  const joined = new Set<string>();
  const hasDerived = symbols.marks.some(([, mark]) => mark === DERIVED);
  for (const use of symbols.memberUses) {
    const { token, receiver } = use;
    const own = ownMember(symbols, use);
    const candidates = lacksClass(receiver) ? undefined : members.get(token.text);
    const [first] = candidates ?? [];
    if (own) {
      symbols.attach(token, own, own.spaces);
    } else if (!first || !candidates) {
      symbols.free(token, MEMBER);
      // No method that stands without its class may come to answer to it.
      if (lacksClass(receiver)) names.reserve(token.text, FUNCTION, (receiver.region ?? symbols.global).scope);
    } else {
      const mayBeForeign = symbols.unseenHeaders || symbols.usesForeignTypes || mayBeLibraryMember(token.text);
      if (mayBeForeign) symbols.free(token, MEMBER);
      else symbols.attach(token, first, MEMBER);
      if (!isFirstTime(joined, token.text)) continue;
      // A template may be used with any of them, and works as long as they keep one name.
      const withField = candidates.some(({ role }) => role === "variable");
      for (const { site } of candidates) {
        if (mayBeForeign || withField) names.pin(site, "ambiguous");
        else names.link(first.site, site);
      }
    }
  }
  for (const { token } of hasDerived ? symbols.memberUses : []) {
    if (token.origin.site) symbols.claim(token.origin.site, DERIVED);
  }
}

function mayBeLibraryMember(name: string): boolean {
  return isLibraryWord(name) && !NEVER_MEMBERS.has(name);
}

function lacksClass({ name, region }: Type): boolean {
  return name === "this" || region?.unseen === true;
}

/** What `this->name` means in a method whose class is not in the text. */
function ownMember(symbols: Symbols, { token, receiver }: MemberUse): Declaration | undefined {
  if (!lacksClass(receiver)) return undefined;
  const found = (receiver.region ?? symbols.global).member(token.text, ORDINARY_IN_CPP);
  return found?.role === "function" ? found : undefined;
}

function wantedMembers(symbols: Symbols): Set<string> {
  const wanted = new Set<string>();
  const want = (members: string) => {
    for (const member of wordSet(members)) wanted.add(member);
  };
  if (symbols.regions.size === 1) return wanted;
  for (const [facilities, members] of Object.entries(WANTED_BY)) {
    if (facilities.split(" ").some((name) => symbols.foreignNames.has(name))) want(members);
  }

  for (const { scope } of symbols.regions.values()) {
    if (scope?.own("value_type", ORDINARY_IN_CPP)) want(CONTAINER);
    if (scope?.own("result_type", ORDINARY_IN_CPP)) want(GENERATOR);
    if (scope?.own("is_steady", ORDINARY_IN_CPP)) want(CLOCK);
  }
  return wanted;
}

function pinOverridden(symbols: Symbols, region: Region, method: Declaration): void {
  const { names } = symbols;
  const entity = symbols.entityOf(method);
  const ancestors = new Set(region.bases);
  for (const ancestor of ancestors) {
    const inherited = ancestor.scope?.own(method.name, ORDINARY_IN_CPP);
    const isVirtual = inherited !== undefined && symbols.entityOf(inherited)?.virtual;
    // What is virtual has pinned what it overrides in turn.
    for (const base of isVirtual ? [] : ancestor.bases) ancestors.add(base);
    if (ancestor.variants) ancestors.add(ancestor.variants);
    if (!isVirtual) continue;
    if (entity) entity.virtual = true;
    names.pin(method.site, "override");
    names.pin(inherited.site, "override");
  }
}
