import { NO_OPTIONS, toProgram } from "../analyze/analyze";
import { blaming, FaceoffError } from "../errors";
import { DEFINITIONS } from "../languages/table";
import { isOwnName } from "../program/reasons";
import type { Language, Program, Role, Source } from "../program/types";
import { joinWords, wordsOf } from "../rename/spelling";

/** The names that a donor gives, for each role in order of first appearance. */
export type DonorNames = Readonly<Record<Role, readonly string[]>>;

/** The donor's names as `language` would spell them. */
export function donorNames(source: Source, language: Language): DonorNames {
  const donor = blaming("donor", () => toProgram(source, NO_OPTIONS, language));
  const { styles } = DEFINITIONS[language].naming;
  const names = {
    function: new Set<string>(),
    parameter: new Set<string>(),
    variable: new Set<string>(),
    class: new Set<string>(),
  };
  for (const binding of donor.bindings) {
    if (!isOwnName(binding) || isReceiver(donor, binding.name)) continue;
    const { name, role } = binding;
    names[role].add(donor.language === language ? name : joinWords(wordsOf(name), styles[role]));
  }
  if (Object.values(names).every(({ size }) => size === 0)) {
    throw new FaceoffError("empty-donor", "The donor declares no names to give");
  }
  return {
    function: [...names.function],
    parameter: [...names.parameter],
    variable: [...names.variable],
    class: [...names.class],
  };
}

/** A donor that was analysed with `renameReceivers` no longer marks them. */
function isReceiver({ settings }: Program, name: string): boolean {
  return settings.renameReceivers && (name === "self" || name === "cls");
}
