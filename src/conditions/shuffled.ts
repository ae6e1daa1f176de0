import { analyze, restrict } from "../analyze/analyze";
import type { Options } from "../analyze/options";
import { append, entry } from "../collections";
import { DEFINITIONS } from "../languages/table";
import type { Program, Source } from "../program/types";
import { Random } from "../random";
import { type Group, groupsOf } from "../rename/groups";
import { clashesWithStaying, suits } from "../rename/namer";
import { type Result, toResult } from "../rename/result";
import { derange } from "./derange";

/** Permutes the program's own names among its bindings. A name keeps its place only when conflicts leave no other. */
export function renameShuffled(source: Source, options?: Options): Result {
  const program = analyze(source, options);
  const groups = sideBySide(new Random(options?.seed ?? 0).shuffled(groupsOf(program, "exact spelling")));
  const canWear = wearingRule(program, groups);
  const worn = derange(groups.length, (wearer, owner) => canWear(entry(groups, wearer), entry(groups, owner).name));

  const newNames = new Array<string | undefined>(program.bindings.length);
  const fixed = new Set<number>();
  groups.forEach(({ bindings }, index) => {
    for (const { id } of bindings) {
      if (worn[index] === index) fixed.add(id);
      else newNames[id] = entry(groups, entry(worn, index)).name;
    }
  });
  const reported = fixed.size > 0 ? restrict(program, ({ id }) => (fixed.has(id) ? "no-partner" : undefined)) : program;
  return toResult(reported, newNames);
}

/** Puts groups with the same spelling rules next to each other, which is where `derange` looks first. */
function sideBySide(groups: Group[]): Group[] {
  const kinds = new Map<string, Group[]>();
  for (const group of groups) {
    const { prefix = "", initial = "", suffix = "" } = group.spelling ?? {};
    append(kinds, `${prefix} ${initial} ${suffix}`, group);
  }
  return [...kinds.values()].flat();
}

function wearingRule(program: Program, groups: readonly Group[]): (group: Group, name: string) => boolean {
  const { naming } = DEFINITIONS[program.language];
  // Names that the language takes for one, by case or by Unicode's compatibility, must not be handed to two different bindings.
  const spellings = new Map<string, string[]>();
  if (naming.fold) for (const { name } of groups) append(spellings, loosely(name), name);
  const foldsIntoAnother = ({ bindings }: Group, name: string) =>
    spellings
      .get(loosely(name))
      ?.some(
        (other) =>
          other !== name && bindings.some(({ spaces }) => naming.fold?.(other, spaces) === naming.fold?.(name, spaces)),
      );

  return (group, name) =>
    suits(name, group, naming) && !foldsIntoAnother(group, name) && !clashesWithStaying(program, group, name);
}

function loosely(name: string): string {
  return name.normalize("NFKC").toLowerCase();
}
