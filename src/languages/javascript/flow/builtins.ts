import type { Builtin, FlowRules } from "../../../program/flow/things";

function table(...rows: [names: string, builtin: Builtin][]): ReadonlyMap<string, Builtin> {
  return new Map(rows.flatMap(([names, builtin]) => names.split(/\s+/).map((name) => [name, builtin] as const)));
}

/** The methods of strings, numbers, dates, regular expressions, arrays and sets. */
const MEMBERS = table(
  [
    `at charAt charCodeAt clear codePointAt delete endsWith getDate getDay getFullYear getHours getMinutes getMonth
    getSeconds getTime has hasOwnProperty includes indexOf join lastIndexOf localeCompare normalize padEnd padStart repeat
    search startsWith substr substring test toExponential toFixed toISOString toLocaleLowerCase toLocaleString
    toLocaleUpperCase toLowerCase toPrecision toString toUpperCase trim trimEnd trimStart`,
    { gives: "plain" },
  ],
  ["replace replaceAll", { gives: "plain", callback: 1 }],
  ["every findIndex findLastIndex forEach some", { gives: "plain", callback: 0 }],
  ["at pop shift", { gives: "element" }],
  ["find findLast", { gives: "element", callback: 0 }],
  ["reduce reduceRight", { gives: "element", callback: 0, mixesFrom: 1 }],
  ["push unshift", { gives: "plain", mixesFrom: 0, stores: true }],
  ["add fill", { gives: "receiver", mixesFrom: 0, stores: true }],
  ["splice", { gives: "copy", mixesFrom: 2, stores: true }],
  ["copyWithin reverse valueOf", { gives: "receiver" }],
  ["sort", { gives: "receiver", callback: 0 }],
  ["exec match slice split subarray toReversed", { gives: "copy" }],
  ["filter toSorted", { gives: "copy", callback: 0 }],
  ["toSpliced with", { gives: "copy", mixesFrom: 1 }],
  ["concat", { gives: "copy", mixesFrom: 0, flattens: true }],
  ["map", { gives: "mapped", callback: 0 }],
  ["flatMap", { gives: "mapped", callback: 0, flattens: true }],
  ["entries matchAll", { gives: "groups" }],
  ["keys values", { gives: "copy" }],
);

export function builtinMember(name: string): Builtin | undefined {
  return MEMBERS.get(name);
}

export const FLOW_RULES: FlowRules = { indexedMembers: true, builtinMember };
