import { wordSet } from "../../../collections";
import type { Builtin, FlowRules } from "../../../program/flow/things";

function table(...rows: [names: Iterable<string>, builtin: Builtin][]): ReadonlyMap<string, Builtin> {
  return new Map(rows.flatMap(([names, builtin]) => [...names].map((name) => [name, builtin] as const)));
}

/** The methods that take a callback or keep positions, for which a `Builtin` is too coarse: arrays.ts describes them. */
export const COLLECTION_METHODS = wordSet(`
  entries every filter find findIndex findLast findLastIndex flat flatMap forEach map reduce reduceRight replace
  replaceAll some sort toSorted`);

/** What every object has. */
export const OBJECT_MEMBERS: ReadonlySet<string> = new Set(Object.getOwnPropertyNames(Object.prototype));

/** Further methods of arrays, sets and their iterators. */
export const UNDESCRIBED = wordSet(
  "difference drop intersection next return set symmetricDifference take toArray union",
);

/** The methods of strings, numbers, dates, regular expressions, arrays and sets. */
const MEMBERS = table(
  [
    wordSet(`
      charAt charCodeAt clear codePointAt delete endsWith getDate getDay getFullYear getHours getMinutes getMonth
      getSeconds getTime has hasOwnProperty includes indexOf join lastIndexOf localeCompare normalize padEnd padStart
      repeat search startsWith substr substring test toExponential toFixed toISOString toLocaleLowerCase toLocaleString
      toLocaleUpperCase toLowerCase toPrecision toString toUpperCase trim trimEnd trimStart`),
    { gives: "plain" },
  ],
  [COLLECTION_METHODS, { gives: "plain" }],
  [wordSet("at pop shift"), { gives: "element" }],
  [wordSet("push unshift"), { gives: "plain", mixesFrom: 0, stores: true }],
  [wordSet("add fill"), { gives: "receiver", mixesFrom: 0, stores: true }],
  [["splice"], { gives: "copy", mixesFrom: 2, stores: true }],
  [wordSet("copyWithin reverse valueOf"), { gives: "receiver" }],
  [wordSet("exec keys match slice split subarray toReversed values"), { gives: "copy" }],
  [wordSet("toSpliced with"), { gives: "copy", mixesFrom: 1 }],
  [["concat"], { gives: "copy", mixesFrom: 0, flattens: true }],
  [["matchAll"], { gives: "groups" }],
);

export function builtinMember(name: string): Builtin | undefined {
  return MEMBERS.get(name);
}

/** A value of each kind that the flow takes for plain or for a container. The last is the first argument of a tag. */
const SAMPLES: readonly object[] = [
  ...[String, Number, Symbol, Date, RegExp, Array, Set, Uint8Array].map(({ prototype }) => prototype),
  { raw: [] },
];

/** Whether some value of the library has a member of this name, be it described or not. */
export function isLibraryMember(name: string): boolean {
  return SAMPLES.some((sample) => name in sample);
}

export const FLOW_RULES: FlowRules = { indexedMembers: true, builtinMember };
