import { append, getOrCreate } from "../../collections";
import type { SyntaxNode } from "../../syntax/syntax-node";
import type { Class, Method } from "./facts";
import { accepts } from "./nodes";

/** Overloads are never told apart by the types of their arguments, so a call has a type only if they all agree on it. */
export class Overloads {
  private readonly byName = new Map<Class, Map<string, Method[]>>();
  private readonly agreed = new Map<string, Method | null>();

  /** A method with the result type of all in `owner` that take these arguments. */
  representative(owner: Class, name: string, args: readonly SyntaxNode[] | undefined): Method | null {
    if (owner.open) return null;
    return getOrCreate(this.agreed, `${owner.body.id} ${name} ${args?.length}`, () => {
      const [first = null, ...others] = owner.lineage
        .flatMap(
          (relative) => getOrCreate(this.byName, relative, ({ methods }) => methodsByName(methods)).get(name) ?? [],
        )
        .filter(({ node }) => accepts(node, args));
      const written = first?.node.get("type")?.text;
      return others.every(({ node }) => node.get("type")?.text === written) ? first : null;
    });
  }
}

export function methodsByName(methods: readonly Method[]): Map<string, Method[]> {
  const grouped = new Map<string, Method[]>();
  for (const method of methods) append(grouped, method.name, method);
  return grouped;
}
