import { append, getOrCreate, isFirstTime } from "../../collections";
import { NONE } from "../../program/types";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { type Class, type Facts, METHOD, type Method } from "./facts";
import { accepts } from "./nodes";
import { relatives } from "./sweeps";

/** Finds the methods that a call may mean. Overloads are never told apart by the types of their arguments. */
export class Overloads {
  private byName: Map<string, Method[]> | undefined;
  private readonly fitting = new Map<string, readonly Method[]>();
  private readonly abstract = new Map<Class, Method[]>();

  constructor(private readonly facts: Facts) {}

  /** The methods of a name in all classes. */
  named(name: string): readonly Method[] | undefined {
    if (!this.byName) {
      this.byName = new Map();
      for (const { methods } of this.facts.classes)
        for (const method of methods) append(this.byName, method.name, method);
    }
    return this.byName.get(name);
  }

  /** What `owner` has or inherits that takes these arguments, with one method for all whose results are surely alike. */
  candidates(owner: Class, name: string, args: readonly SyntaxNode[] | undefined): readonly Method[] {
    if (owner.open) return [];
    return getOrCreate(this.fitting, `${owner.body.id} ${name} ${args?.length}`, () => {
      const methods = this.within(owner, name).filter(({ node }) => accepts(node, args));
      if (methods.length < 2) return methods;
      const results = new Set<string>();
      return methods.filter((method) => isFirstTime(results, resultKey(method)));
    });
  }

  /** The method that a lambda of this type implements, if the type declares just one without a body. */
  functional(owner: Class): Method | undefined {
    const found = getOrCreate(this.abstract, owner, ({ methods }) => methods.filter(({ node }) => !node.get("body")));
    return found.length === 1 ? found[0] : undefined;
  }

  private within(owner: Class, name: string): readonly Method[] {
    const { methods } = this.facts;
    const nearest = methods.get(owner.body.member(name, METHOD)?.id ?? NONE);
    if (nearest && nearest.length === this.named(name)?.length) return nearest;
    return relatives([owner], "bases").flatMap(({ body }) => methods.get(body.own(name, METHOD)?.id ?? NONE) ?? []);
  }
}

/** One spelling, such as `T`, may mean another type in another class or under other type parameters. */
function resultKey({ owner, node }: Method): string {
  return [owner.body.id, ...["type_parameters", "type", "dimensions"].map((field) => node.get(field)?.text)].join(" ");
}
