import type { SyntaxNode } from "../../syntax/syntax-node";
import { simpleNameOf } from "./nodes";

/**
 * The names of the classes whose objects may be handed on, and so end up in a variable of type `Object`. Those of any
 * other class are only made to have their members used, as in `new Solution().solve()`. It goes by spelling alone.
 */
export function handedOn(roots: Iterable<SyntaxNode>): ReadonlySet<string> {
  const names = new Set<string>();
  const creations: SyntaxNode[] = [];
  const pending = [...roots];
  for (let node = pending.pop(); node; node = pending.pop()) {
    const { type, field, parent } = node;
    if (type === "object_creation_expression") creations.push(node);
    if (type === "class_literal") names.add(simpleNameOf(node.children[0] ?? node));
    if (field !== "name" && (type === "identifier" || type === "this")) {
      if (!isOnlyUsed(field === "field" && parent ? parent : node)) addHolders(node, names);
    }
    for (const child of node.children) pending.push(child);
  }

  for (const creation of creations) {
    const variable = creation.parent?.type === "variable_declarator" ? creation.parent.get("name") : undefined;
    const isKept = variable ? !names.has(variable.text) : isOnlyUsed(creation);
    if (!isKept) names.add(simpleNameOf(creation.get("type") ?? creation));
  }
  return names;
}

function isOnlyUsed({ field, parent }: SyntaxNode): boolean {
  return field === "object" && parent?.get("name")?.text !== "toString";
}

function addHolders(value: SyntaxNode, names: Set<string>): void {
  names.add(value.text);
  if (value.type !== "this") return;
  for (let node = value.parent; node; node = node.parent) {
    if (node.type === "class_declaration") names.add(simpleNameOf(node.get("name") ?? node));
  }
}
