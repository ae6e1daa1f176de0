import { toProgram } from "../../analyze/analyze";
import { checkOptions } from "../../analyze/options";
import { applyNaming, NAMING_RULES, type NamingOptions } from "../../conditions/naming";
import { only } from "../../conditions/one";
import { FaceoffError, type Position, positionAt } from "../../errors";
import type { Source } from "../../program/types";
import type { Result } from "../../rename/result";
import type { TypeLabel } from "./rules";
import { findTypeTargets } from "./targets";

/** A program in which one variable, the target, was renamed, and the type that it has under any name. */
export interface TypeItem extends Result {
  /** `to` is the name to ask about, and the position is that of its first occurrence in `code`. */
  target: { from: string; to: string } & Position;
  type: TypeLabel;
}

/** Makes an item of the type-inference control for each target. Every condition gives the same targets, in order. */
export async function makeTypeItems(source: Source, options: NamingOptions): Promise<TypeItem[]> {
  checkOptions(options, NAMING_RULES);
  if (options.naming === "shuffled") {
    throw new FaceoffError("invalid-option", "Shuffled naming needs several names, and the type control changes one");
  }
  const program = toProgram(source, options);
  const items: TypeItem[] = [];
  for (const { binding, type } of findTypeTargets(program)) {
    const result = await applyNaming(only(program, [binding]), options);
    // Nothing before the first occurrence changes, so it is where it was.
    const position = positionAt(result.code, binding.occurrences[0]?.start ?? 0);
    items.push({
      ...result,
      target: { from: binding.name, to: result.renames[0]?.to ?? binding.name, ...position },
      type,
    });
  }
  return items;
}
