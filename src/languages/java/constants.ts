import type { Declaration, OpenScope } from "../../program/open-scope";
import { VALUE } from "../../program/types";
import { descendants, type SyntaxNode } from "../../syntax/syntax-node";
import type { Facts } from "./facts";
import { hasModifier, withoutParentheses } from "./nodes";
import { nameOf } from "./parse";

/** Tells which value an expression always gives. */
export class Constants {
  /** The declaration ids of the variables that are assigned by their simple name. */
  private assigned: ReadonlySet<number | undefined> | undefined;

  constructor(private readonly facts: Facts) {}

  /** The string literal that an expression is, or that a variable which never changes starts with. */
  literalOf(node: SyntaxNode | undefined, scope: OpenScope): SyntaxNode | undefined {
    if (node?.type !== "identifier") return node?.type === "string_literal" ? node : undefined;
    const variable = this.facts.names.lookup(nameOf(node), VALUE, scope, node.start);
    const value = variable && this.fixedValueOf(variable);
    return value?.type === "string_literal" && !this.mayBeHidden(scope) ? value : undefined;
  }

  /** The initializer of a variable that never changes. */
  fixedValueOf({ id, scope }: Declaration): SyntaxNode | undefined {
    const declarator = this.facts.identifiers[id]?.parent;
    const declaration = declarator?.type === "variable_declarator" ? declarator.parent : declarator;
    const value = declarator?.get("value");
    if (!value || !declaration || declaration.type === "enhanced_for_statement") return undefined;
    if (this.facts.classByBody.has(scope) && declaration.type !== "constant_declaration")
      return hasModifier(declaration, "final") ? value : undefined;
    return this.isAssigned(id) ? undefined : value;
  }

  /** An unseen base may have a field of any name. */
  private mayBeHidden(scope: OpenScope): boolean {
    let owner = this.facts.classAround(scope);
    while (owner && !owner.open) owner = owner.outer;
    return owner !== undefined;
  }

  private isAssigned(id: number): boolean {
    const { trees, names } = this.facts;
    this.assigned ??= new Set(
      trees
        .flatMap(descendants)
        .filter(({ field, parent }) => field === "left" && parent?.type === "assignment_expression")
        .map(withoutParentheses)
        .map(({ type, start }) => (type === "identifier" ? names.siteAt(start)?.binding : undefined)),
    );
    return this.assigned.has(id);
  }
}
