import { analyze } from "../analyze/analyze";
import type { Options } from "../analyze/options";
import type { Program, Source } from "../program/types";
import { groupsOf } from "../rename/groups";
import { Namer } from "../rename/namer";
import type { Result } from "../rename/result";

const STEMS = { function: "func", parameter: "var", variable: "var", class: "Class" } as const;

/** Replaces the names with `func0`, `var0` and `Class0`, numbered in order of first appearance. */
export function renameAnonymous(source: Source, options?: Options): Result {
  // The result must not depend on the old names, so one that is already its placeholder keeps it.
  return withPlaceholders(analyze(source, options), true);
}

export function withPlaceholders(program: Program, allowsOwnName: boolean): Result {
  const groups = groupsOf(program);
  const namer = new Namer(program, allowsOwnName);
  const counters = { func: 0, var: 0, Class: 0 };
  for (const group of groups) {
    const stem = STEMS[group.role];
    while (!namer.offer(group, stem + counters[stem]++));
  }
  return namer.result(groups);
}
