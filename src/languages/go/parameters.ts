import type { Role } from "../../program/types";
import { errorAt } from "../../syntax/parse-tree";
import { NO_NODES, type SyntaxNode } from "../../syntax/syntax-node";
import type { Binder } from "./binder";
import { checkedName, declare } from "./identifiers";
import { bare, first, hasNames, last } from "./nodes";

/** Binds a list of parameters, results or type parameters, or a receiver. */
export function bindParameters(binder: Binder, list: SyntaxNode, role: Role, visibleFrom: number): void {
  const named = hasNames(list);
  for (const parameter of list.children) {
    if (named && first(parameter).field !== "name") {
      if (parameter === last(list)) throw errorAt(parameter, "named and unnamed parameters are mixed");
      declare(binder.outline, checkedName(first(parameter)), role, visibleFrom);
      continue;
    }
    for (const child of parameter.children) {
      if (child.field === "name") declare(binder.outline, child, role, visibleFrom);
      else if (list.field === "receiver") bindReceiverType(binder, bare(child));
      else binder.visit(child);
    }
  }
}

/** The brackets of `func (s *Stack[T])` declare, and do not hide the type before them. */
function bindReceiverType(binder: Binder, type: SyntaxNode): void {
  const generic = type.type === "generic_type";
  binder.visit(generic ? first(type) : type);
  for (const element of generic ? last(type).children : NO_NODES) {
    declare(binder.outline, checkedName(first(element)), "class", type.end);
  }
}
