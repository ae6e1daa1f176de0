import { MEMBER } from "../../program/types";
import { errorAt } from "../../syntax/parse-tree";
import type { SyntaxNode } from "../../syntax/syntax-node";
import type { Binder } from "./binder";
import { fold } from "./naming";
import { firstChild, lastChild } from "./nodes";

/** States the names that an assignment, a loop, an `as` or a `del` binds. */
export function bindTarget(binder: Binder, node: SyntaxNode, how: "assign" | "change" | "delete" = "assign"): void {
  const { scopes, facts } = binder;
  switch (node.type) {
    case "identifier": {
      const site = how === "assign" ? scopes.declare(node, "variable") : scopes.change(node);
      if (how !== "assign") (how === "delete" ? facts.deleted : facts.changed).push(site);
      binder.bound(node, site);
      break;
    }
    case "attribute":
    case "subscript":
      if (node.type === "attribute") facts.assignedAttributes.add(fold(lastChild(node).text));
      binder.visit(node);
      break;
    case "pattern_list":
    case "tuple_pattern":
    case "list_pattern":
    case "list_splat_pattern":
    case "as_pattern_target":
    case "expression_list":
    case "parenthesized_expression":
    case "tuple":
    case "list":
    case "list_splat": {
      if (node.type === "list_splat_pattern" && node.field === "left")
        throw errorAt(node, "a starred target must be in a list or a tuple");
      let stars = 0;
      for (const child of node.children) {
        if (child.type.startsWith("list_splat") && ++stars > 1) throw errorAt(child, "more than one starred target");
        bindTarget(binder, child, how);
      }
      break;
    }
    default:
      throw errorAt(node, `cannot ${how === "delete" ? "delete" : "assign to"} this expression`);
  }
}

/** States the names that the pattern of a `case` captures or reads. */
export function bindPattern(binder: Binder, node: SyntaxNode): void {
  const { children, parent } = node;
  if (node.type === "identifier") {
    // The keyword of a class pattern is an attribute.
    if (parent?.type === "keyword_pattern") binder.scopes.names.pinNamed(node.text, "reflection", MEMBER);
    else bindTarget(binder, node);
  } else if (node.type === "dotted_name" && !isCapture(node)) {
    binder.visit(firstChild(node));
    for (const member of children.slice(1)) binder.scopes.names.pinNamed(member.text, "reflection", MEMBER);
  } else {
    for (const child of children) bindPattern(binder, child);
  }
}

export function isCapture(dottedName: SyntaxNode): boolean {
  return dottedName.children.length === 1 && dottedName.parent?.type !== "class_pattern";
}
