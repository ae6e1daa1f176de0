import { analyze, NO_OPTIONS, toProgram } from "../analyze/analyze";
import { type Options, show } from "../analyze/options";
import { entry } from "../collections";
import { FaceoffError, positionAt } from "../errors";
import type { Source } from "../program/types";
import { findConflict } from "./conflicts";
import { Moves, type Target } from "./moves";
import { type Result, toResult } from "./result";
import { siteIndex } from "./site-index";

/** New names by old name, which addresses every eligible binding of that name, or by binding or binding id. */
export type Mapping = Readonly<Record<string, string>> | ReadonlyMap<Target, string>;

export type Verdict = { ok: true } | { ok: false; reason: string };

/** Whether one binding can take a name while all others keep theirs. */
export function canRename(source: Source, binding: Target, name: string): Verdict {
  const conflict = findConflict(new Moves(toProgram(source, NO_OPTIONS)).add(binding, name));
  return conflict ? { ok: false, reason: conflict.reason } : { ok: true };
}

/** Applies all the renames of a mapping at once, so names can be swapped. Throws if any of them conflicts. */
export function rename(source: Source, mapping: Mapping, options: Options = NO_OPTIONS): Result {
  const program = analyze(source, options);
  if (typeof mapping !== "object" || mapping === null || Array.isArray(mapping)) {
    throw new FaceoffError("invalid-input", `The mapping must be an object or a Map, not ${show(mapping)}`);
  }
  const moves = new Moves(program);
  if (Symbol.iterator in mapping) for (const [target, name] of mapping) moves.add(target, name);
  else for (const [target, name] of Object.entries(mapping)) moves.add(target, name);

  const { newNames, sole } = moves;
  const conflict = findConflict(moves);
  if (conflict) {
    const { binding, reason } = conflict;
    const message = `Cannot rename "${binding.name}" to "${newNames[binding.id]}": ${reason}`;
    throw new FaceoffError("conflict", message, positionAt(program.code, entry(binding.occurrences, 0).start));
  }
  if (!sole) return toResult(program, newNames);
  const renames = [{ from: sole.name, to: newNames[sole.id] as string, role: sole.role }];
  return toResult(program, newNames, renames, entry(siteIndex(program).byBinding, sole.id));
}
