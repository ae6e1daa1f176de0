import { show } from "../analyze/options";
import { append } from "../collections";
import { FaceoffError } from "../errors";
import { DEFINITIONS } from "../languages/table";
import type { Binding, Program } from "../program/types";

/** The new name of each binding that gets one, indexed by binding id. */
export type NewNames = readonly (string | undefined)[];

/** A binding, its id, or a name, which addresses every eligible binding of that name. */
export type Target = Binding | number | string;

/** The renames that a caller asks for. A search loop asks for one at a time, and must not pay for the other bindings. */
export class Moves {
  readonly newNames: (string | undefined)[];
  /** The binding that moves, while there is just one. */
  sole: Binding | undefined = undefined;
  private count = 0;
  private byName: Map<string, Binding[]> | undefined = undefined;

  constructor(readonly program: Program) {
    this.newNames = new Array(program.bindings.length);
  }

  add(target: Target, name: string): this {
    const { program } = this;
    if (typeof name !== "string") {
      throw new FaceoffError("invalid-input", `A new name must be a string, not ${show(name)}`);
    }
    if (typeof target === "string") {
      this.byName ??= bindingsByName(program);
      for (const binding of named(program, target, this.byName.get(target))) this.give(binding, name);
    } else {
      this.give(own(program, target), name);
    }
    return this;
  }

  private give(binding: Binding, name: string): void {
    const moves = name !== binding.name;
    this.newNames[binding.id] = moves ? name : undefined;
    this.sole = this.count++ === 0 && moves ? binding : undefined;
  }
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
