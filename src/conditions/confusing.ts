import { analyze } from "../analyze/analyze";
import type { Options } from "../analyze/options";
import { FaceoffError } from "../errors";
import { type Binding, type Program, ROLES, type Source } from "../program/types";
import { type Group, groupsOf } from "../rename/groups";
import { Namer } from "../rename/namer";
import type { Result } from "../rename/result";
import { joinWords } from "../rename/spelling";
import { compoundsOf } from "./compounds";
import { type DonorNames, donorNames } from "./donor";

/** A spare name that this many groups have refused is dropped, so that assignment stays linear. */
const MOST_REFUSALS = 8;
/** Refused this often, a name may be one that cannot take an underscore, as beside an unseen macro in C. */
const MOST_IN_SNAKE_CASE = 100;
/** Far more than conflicts explain: only words that the language cannot spell are refused this often in a row. */
const MOST_COMPOUNDS = 200_000;

/** Dresses a program in the names of another, the donor, matched by role and order of first appearance. */
export function renameConfusing(source: Source, donor: Source, options?: Options): Result {
  const program = analyze(source, options);
  const groups = groupsOf(program);
  return dress(program, groups, donor).result(groups);
}

/** The mapping that `renameConfusing` applies, by binding. `rename` takes it. */
export function mapDonor(source: Source, donor: Source, options?: Options): Map<Binding, string> {
  const program = analyze(source, options);
  const { newNames } = dress(program, groupsOf(program), donor);
  return new Map(
    program.bindings.filter(({ eligible }) => eligible).map((binding) => [binding, newNames[binding.id] as string]),
  );
}

function dress(program: Program, groups: readonly Group[], donor: Source): Namer {
  const namer = new Namer(program);
  if (/\S/.test(program.code)) assignDonorNames(namer, groups, donorNames(donor, program.language));
  return namer;
}

export function assignDonorNames(namer: Namer, groups: readonly Group[], donor: DonorNames): void {
  const give = (group: Group, name: string, origin: "donor" | "derived"): boolean => {
    const rename = namer.offer(group, name);
    if (rename) rename.origin = origin;
    return rename !== undefined;
  };

  const next = { function: 0, parameter: 0, variable: 0, class: 0 };
  const passedOver: string[] = [];
  const unnamed = groups.filter((group) => {
    const names = donor[group.role];
    for (let name = names[next[group.role]]; name !== undefined; name = names[next[group.role]]) {
      next[group.role]++;
      if (give(group, name, "donor")) return false;
      passedOver.push(name);
    }
    return true;
  });
  if (unnamed.length === 0) return;

  // Class names come last, since they look out of place on anything else.
  const spare = new Map<string, number>();
  for (const name of [...passedOver, ...ROLES.flatMap((role) => donor[role].slice(next[role]))]) spare.set(name, 0);
  const giveSpare = (group: Group): boolean => {
    for (const [name, refusals] of spare) {
      const given = give(group, name, "donor");
      if (given || refusals >= MOST_REFUSALS) spare.delete(name);
      else spare.set(name, refusals + 1);
      if (given) return true;
    }
    return false;
  };

  const compounds = compoundsOf(ROLES.flatMap((role) => donor[role]));
  for (const group of unnamed) {
    if (giveSpare(group)) continue;
    let style = namer.rules.styles[group.role];
    for (let tries = 0; !give(group, joinWords(compounds.next().value, style), "derived"); tries++) {
      if (tries === MOST_IN_SNAKE_CASE && style === "snake") style = "camel";
      if (tries > MOST_COMPOUNDS) {
        throw new FaceoffError("empty-donor", `None of the donor's words can spell a name for "${group.name}"`);
      }
    }
  }
}
