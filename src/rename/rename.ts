import { analyze, NO_OPTIONS, toProgram } from "../analyze/analyze";
import { type Options, show } from "../analyze/options";
import { append, entry } from "../collections";
import { FaceoffError, positionAt } from "../errors";
import { DEFINITIONS } from "../languages/table";
import type { Binding, Program, Source } from "../program/types";
import { findConflict, type NewNames } from "./conflicts";
import { type Result, toResult } from "./result";

/** New names by old name, which addresses every eligible binding of that name, or by binding or binding id. */
export type Mapping = Readonly<Record<string, string>> | ReadonlyMap<Binding | number | string, string>;

export type Verdict = { ok: true } | { ok: false; reason: string };

/** Whether one binding can take a name while all others keep theirs. */
export function canRename(source: Source, binding: Binding | number | string, name: string): Verdict {
  const program = toProgram(source, NO_OPTIONS);
  const conflict = findConflict(program, toNewNames(program, [[binding, name]]));
  return conflict ? { ok: false, reason: conflict.reason } : { ok: true };
}

/** Applies all the renames of a mapping at once, so names can be swapped. Throws if any of them conflicts. */
export function rename(source: Source, mapping: Mapping, options: Options = NO_OPTIONS): Result {
  const program = analyze(source, options);
  if (typeof mapping !== "object" || mapping === null || Array.isArray(mapping)) {
    throw new FaceoffError("invalid-input", `The mapping must be an object or a Map, not ${show(mapping)}`);
  }
  const newNames = toNewNames(program, Symbol.iterator in mapping ? mapping : Object.entries(mapping));
  const conflict = findConflict(program, newNames);
  if (conflict) {
    const { binding, reason } = conflict;
    const message = `Cannot rename "${binding.name}" to "${newNames[binding.id]}": ${reason}`;
    throw new FaceoffError("conflict", message, positionAt(program.code, entry(binding.occurrences, 0).start));
  }
  return toResult(program, newNames);
}

function toNewNames(program: Program, mapping: Iterable<readonly [Binding | number | string, string]>): NewNames {
  const newNames = new Array<string | undefined>(program.bindings.length);
  let byName: Map<string, Binding[]> | undefined;
  for (const [target, name] of mapping) {
    if (typeof name !== "string") {
      throw new FaceoffError("invalid-input", `A new name must be a string, not ${show(name)}`);
    }
    if (typeof target === "string") {
      byName ??= bindingsByName(program);
      for (const binding of named(program, target, byName.get(target))) give(newNames, binding, name);
    } else {
      give(newNames, own(program, target), name);
    }
  }
  return newNames;
}

function give(newNames: (string | undefined)[], { id, name: oldName }: Binding, name: string): void {
  newNames[id] = name === oldName ? undefined : name;
}

function bindingsByName({ bindings }: Program): Map<string, Binding[]> {
  const byName = new Map<string, Binding[]>();
  for (const binding of bindings) append(byName, binding.name, binding);
  return byName;
}

/** The eligible bindings of a name or, if it has none, the others, so that the conflict can give their reason. */
function named(program: Program, name: string, exact: Binding[] | undefined): Binding[] {
  const { fold } = DEFINITIONS[program.language].naming;
  const bindings = exact ?? program.bindings.filter(({ key, spaces }) => key === fold?.(name, spaces));
  if (bindings.length === 0) throw new FaceoffError("unknown-name", `The program does not declare the name "${name}"`);
  const eligible = bindings.filter((binding) => binding.eligible);
  return eligible.length > 0 ? eligible : bindings;
}

/** Bindings are matched by id and name, so that one from another analysis of the same text serves. */
function own({ bindings }: Program, target: Binding | number): Binding {
  const binding = bindings[typeof target === "number" ? target : target?.id];
  if (binding && (typeof target === "number" || binding.name === target.name)) return binding;
  const what = typeof target === "number" ? `binding ${target}` : `binding "${target?.name}"`;
  throw new FaceoffError("unknown-name", `The ${what} does not belong to this program`);
}
