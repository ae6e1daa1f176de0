import { wordSet } from "../../../collections";
import type { Builtin } from "../../../program/flow/things";
import { BUILTIN_MEMBERS } from "../builtins";

const PLAIN_RESULT: Builtin = { gives: "plain" };

const MEMBERS = table([
  ["append appendleft add", { gives: "plain", mixesFrom: 0, stores: true }],
  ["insert", { gives: "plain", mixesFrom: 1, stores: true }],
  [
    "extend extendleft update subtract symmetric_difference_update",
    { gives: "plain", mixesFrom: 0, flattens: true, stores: true },
  ],
  ["setdefault", { gives: "element", mixesFrom: 1, stores: true }],
  ["get pop popleft send throw", { gives: "element", mixesFrom: 1 }],
  ["copy keys values popitem elements iterkeys itervalues split rsplit splitlines", { gives: "copy" }],
  ["union intersection difference symmetric_difference fromkeys", { gives: "copy", mixesFrom: 0, flattens: true }],
  ["items iteritems most_common", { gives: "groups" }],
]);

/** Functions of `builtins` and of the standard library that only move the elements of their first argument. */
export const CONTAINER_FUNCTIONS = table([
  ["list tuple set frozenset sorted reversed collections.deque collections.Counter", { gives: "copy" }],
  ["next random.choice heapq.heappop", { gives: "element", mixesFrom: 1 }],
  ["enumerate", { gives: "groups" }],
  ["itertools.permutations itertools.combinations itertools.combinations_with_replacement", { gives: "groups" }],
  ["zip itertools.product itertools.zip_longest", { gives: "groups", mixesFrom: 1, flattens: true }],
  ["itertools.chain", { gives: "copy", mixesFrom: 1, flattens: true }],
  ["itertools.islice itertools.cycle random.sample", { gives: "copy" }],
  ["heapq.heappush bisect.insort", { gives: "plain", mixesFrom: 1, stores: true }],
  ["heapq.heapify random.shuffle", PLAIN_RESULT],
]);

/** Functions that call nothing but dunder methods on their arguments, keep none, and give none back. */
export const PLAIN_FUNCTIONS = wordSet(`len int float complex bool bytes ord chr bin hex oct hash id range xrange any
  all callable isinstance issubclass input raw_input`);

export const OPERATOR_FUNCTIONS = wordSet("abs round pow divmod");

export function builtinMember(name: string): Builtin | undefined {
  return MEMBERS.get(name) ?? (BUILTIN_MEMBERS.has(name) ? PLAIN_RESULT : undefined);
}

function table(rows: readonly [names: string, Builtin][]): ReadonlyMap<string, Builtin> {
  return new Map(rows.flatMap(([names, builtin]) => names.split(" ").map((name) => [name, builtin] as const)));
}
