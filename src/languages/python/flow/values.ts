import { getOrCreate } from "../../../collections";
import { Flow } from "../../../program/flow/flow";
import { isOpaque } from "../../../program/flow/graph";
import { type Class, type Thing, UNKNOWN, Value } from "../../../program/flow/things";
import type { OpenSite } from "../../../program/open-scope";
import { NONE } from "../../../program/types";
import type { SyntaxNode } from "../../../syntax/syntax-node";
import type { Facts } from "../facts";
import { builtinMember } from "./builtins";

/** The values of a text's variables, and the ways to work one value out from another. */
export class Values {
  readonly flow: Flow;
  /** `None` is no thing at all, so that it does not make `node.insert` look like a list's. */
  readonly none = Object.assign(new Value(), { constant: true });
  private readonly variables: (Value | undefined)[];
  private readonly unseenBases = new Map<Class, Value>();

  constructor(readonly facts: Facts) {
    const { names, imports, binders } = facts;
    this.flow = new Flow(names, { constructorName: "__init__", builtinMember });
    this.variables = names.declarations.map(() => undefined);
    for (const name of imports.keys()) if (binders.get(name)?.length === 1) this.variables[name.id] = this.flow.unknown;
  }

  variable(identifier: SyntaxNode): Value {
    return this.variableAt(this.facts.names.siteAt(identifier.start));
  }

  /** The variable that a site means. Given `shared`, a variable that has not been used yet becomes that one. */
  variableAt(site: OpenSite | undefined, shared?: Value): Value {
    if (!site || site.binding === NONE) return this.flow.unknown;
    this.variables[site.binding] ??= shared ?? new Value();
    return this.variables[site.binding] as Value;
  }

  /** A value that is worked out from each thing that another holds. */
  derive(value: Value, rule: (thing: Thing, result: Value) => void): Value {
    const result = this.flow.value();
    this.flow.each(value, (thing) => rule(thing, result));
    return result;
  }

  /** Runs `then` as soon as a value holds anything. */
  once(value: Value, then: () => void): void {
    let isDone = false;
    this.flow.each(value, () => {
      if (isDone) return;
      isDone = true;
      then();
    });
  }

  /** The things of a value that the text itself defines. */
  own(value: Value): Value {
    if (value === this.flow.plain || value === this.flow.unknown || value === this.none) return this.none;
    return this.derive(value, (thing, result) => isOpaque(thing) || this.flow.add(result, thing));
  }

  /** The methods of this name in a class and its ancestors. */
  methodValues(owner: Class, name: string): Value {
    const result = this.flow.value();
    this.eachAncestor(owner, ({ methods }) => {
      for (const { value } of methods.get(name) ?? []) this.flow.into(value, result);
    });
    return result;
  }

  /** Runs `then` if a class turns out to have an ancestor from outside the text. */
  whenOpen(owner: Class, then: () => void): void {
    this.flow.each(
      getOrCreate(this.unseenBases, owner, () => {
        const unseen = this.flow.value();
        this.eachAncestor(owner, ({ bases }) =>
          this.flow.each(bases, (base) => base.kind !== "class" && this.flow.add(unseen, UNKNOWN)),
        );
        return unseen;
      }),
      then,
    );
  }

  /** Visits a class and each ancestor that it turns out to have, once all classes are complete. */
  eachAncestor(owner: Class, visit: (ancestor: Class) => void): void {
    const visited = new Set<Thing>();
    const climb = (thing: Thing) => {
      if (thing.kind !== "class" || visited.has(thing)) return;
      visited.add(thing);
      visit(thing);
      this.flow.each(thing.bases, climb);
    };
    this.flow.each(owner.value, climb);
  }
}
