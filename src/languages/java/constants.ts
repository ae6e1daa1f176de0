import type { OpenScope } from "../../program/open-scope";
import { VALUE } from "../../program/types";
import { descendants, type SyntaxNode } from "../../syntax/syntax-node";
import type { Facts } from "./facts";
import { hasModifier } from "./nodes";
import { nameOf } from "./parse";

/** Tells which string an expression always gives. */
export class Constants {
  /** The words on the left of all assignments. */
  private assigned: ReadonlySet<string> | undefined;

  constructor(private readonly facts: Facts) {}

  /** The string literal that an expression is, or that a variable which never changes starts with. */
  literalOf(node: SyntaxNode | undefined, scope: OpenScope): SyntaxNode | undefined {
    if (node?.type !== "identifier") return node?.type === "string_literal" ? node : undefined;
    const { names, identifiers } = this.facts;
    const variable = names.lookup(nameOf(node), VALUE, scope, node.start);
    const declarator = variable && identifiers[variable.id]?.parent;
    const [value, declaration] = [declarator?.get("value"), declarator?.parent];
    if (value?.type !== "string_literal" || !declaration || this.mayBeHidden(scope)) return undefined;
    const isFixedLocal = declaration.type === "local_variable_declaration" && !this.isAssigned(nameOf(node));
    return isFixedLocal || hasModifier(declaration, "final") ? value : undefined;
  }

  /** An unseen base may have a field of any name. */
  private mayBeHidden(scope: OpenScope): boolean {
    let owner = this.facts.classAround(scope);
    while (owner && !owner.open) owner = owner.outer;
    return owner !== undefined;
  }

  private isAssigned(name: string): boolean {
    this.assigned ??= new Set(
      this.facts.trees
        .flatMap(descendants)
        .filter(({ field, parent }) => field === "left" && parent?.type === "assignment_expression")
        .flatMap((target) => descendants(target).map(nameOf)),
    );
    return this.assigned.has(name);
  }
}
