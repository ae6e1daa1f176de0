import { analyze } from "../analyze/analyze";
import type { Options } from "../analyze/options";
import type { Source } from "../program/types";
import { type Group, groupsOf } from "../rename/groups";
import { Namer } from "../rename/namer";
import type { Result } from "../rename/result";

const STEMS = { function: "func", parameter: "var", variable: "var", class: "Class" } as const;

/** Replaces the names with `func0`, `var0` and `Class0`, numbered in order of first appearance. */
export function renameAnonymous(source: Source, options?: Options): Result {
  const program = analyze(source, options);
  const groups = groupsOf(program);
  const namer = new Namer(program);
  assignPlaceholders(namer, groups);
  return namer.result(groups);
}

export function assignPlaceholders(namer: Namer, groups: readonly Group[]): void {
  const counters = { func: 0, var: 0, Class: 0 };
  for (const group of groups) {
    const stem = STEMS[group.role];
    while (!namer.offer(group, stem + counters[stem]++));
  }
}
