import type { Class, Thing, Value } from "../../../program/flow/things";
import { descendants, type SyntaxNode } from "../../../syntax/syntax-node";
import { lastName } from "../nodes";
import type { World } from "./world";

/** The values whose names a program reads. What they may be is known only when the flow is solved. */
export class Observations {
  /** Only the name of the class is read. */
  readonly named: Value[] = [];
  /** Printed in full, with the objects and closures inside. */
  readonly dumped: Value[] = [];
  /** Handed to reflection, which also lists methods and their parameters. */
  readonly inspected: Value[] = [];
  /** Written to a property of an object that cannot be told. */
  readonly inAnyObject: Value[] = [];
  /** The functions and methods that `name(...)` turns into closures. */
  readonly closures = new Set<Thing>();

  /** What a `catch` receives: something from outside, with a mark by which it is known where it is printed. */
  readonly caught: Value;
  private readonly errorMark: Thing;
  private readonly madeText: Value[] = [];

  constructor(private readonly world: World) {
    const { flow, arrays } = world;
    this.errorMark = arrays.create(flow.unknown);
    this.caught = world.binder.facts.holdsErrors
      ? flow.either(flow.unknown, flow.constant(this.errorMark))
      : flow.unknown;
  }

  /** The value is turned into text. */
  asText(value: Value): void {
    if (this.world.binder.facts.holdsErrors) this.madeText.push(value);
  }

  /** Whether a whole error is turned into text, which shows its class, its message and its trace. */
  printsErrors(): boolean {
    const isError = (thing: Thing) => {
      if (thing.kind !== "instance") return thing === this.errorMark;
      const lineage = [...classesAmong([thing])];
      return lineage.some(({ open }) => open) && !lineage.some(({ methods }) => methods.has("__tostring"));
    };
    return [...new Set(this.madeText.flatMap(({ things }) => things))].some(isError);
  }

  conclude(): void {
    const { flow, functions, binder } = this.world;
    const { names } = binder;
    const inspected = this.contentsOf(this.inspected);
    const printed = new Set([...this.contentsOf(this.dumped), ...inspected]);
    for (const { name } of classesAmong([...flow.possible(this.named), ...printed]))
      if (name) names.pin(name, "observed");

    const listed = new Set(inspected);
    for (const { methods } of classesAmong(inspected)) {
      for (const { value } of [...methods.values()].flat()) for (const method of value.things) listed.add(method);
    }
    for (const { callable, site, node, parameters } of functions.values()) {
      const isClosure = !site || this.closures.has(callable);
      if (!listed.has(callable) && !(isClosure && printed.has(callable))) continue;
      const kept = keptVariables(node).map((variable) => names.siteAt(lastName(variable).start));
      for (const shown of [site, ...parameters, ...kept]) if (shown) names.pin(shown, "observed");
    }
  }

  private contentsOf(values: readonly Value[]): Set<Thing> {
    const { flow } = this.world;
    const found = flow.possible(values, true);
    const hasObject = [...found].some(({ kind }) => kind === "instance");
    return hasObject ? flow.possible(values.concat(this.inAnyObject), true) : found;
  }
}

/** The variables that a function keeps between calls: the static ones and those that it captures. */
function keptVariables(callable: SyntaxNode): SyntaxNode[] {
  const keeps = (node: SyntaxNode | undefined): boolean =>
    node?.type === "by_ref"
      ? keeps(node.parent)
      : node?.type === "static_variable_declaration" || node === callable.find("anonymous_function_use_clause");
  return descendants(callable).filter(
    ({ type, parent }) => type === "variable_name" && (callable.type === "arrow_function" || keeps(parent)),
  );
}

/** The classes of these things, with their ancestors, whose names show beside their private properties. */
function classesAmong(things: Iterable<Thing>): Set<Class> {
  const classes = new Set<Class>();
  for (const thing of things) {
    if (thing.kind === "class") classes.add(thing);
    else if (thing.kind === "instance") classes.add(thing.of);
  }
  for (const { bases } of classes) for (const base of bases.things) if (base.kind === "class") classes.add(base);
  return classes;
}
