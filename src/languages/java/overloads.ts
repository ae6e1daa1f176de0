import { append, getOrCreate } from "../../collections";
import { NONE } from "../../program/types";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { type Class, type Facts, METHOD, type Method } from "./facts";
import { accepts } from "./nodes";
import { relatives } from "./sweeps";

/** Overloads are never told apart by the types of their arguments, so a call has a type only if they all agree on it. */
export class Overloads {
  private byName: Map<string, Method[]> | undefined;
  private readonly agreed = new Map<string, Method | null>();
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

  /** A method with the result type of all that `owner` has or inherits and that take these arguments. */
  representative(owner: Class, name: string, args: readonly SyntaxNode[] | undefined): Method | null {
    if (owner.open) return null;
    return getOrCreate(this.agreed, `${owner.body.id} ${name} ${args?.length}`, () => {
      const [first = null, ...others] = this.within(owner, name).filter(({ node }) => accepts(node, args));
      const written = first?.node.get("type")?.text;
      return others.every(({ node }) => node.get("type")?.text === written) ? first : null;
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
