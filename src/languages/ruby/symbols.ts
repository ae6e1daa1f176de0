import type { SyntaxNode } from "../../syntax/syntax-node";
import { SETS_VISIBILITY } from "./reflective-names";
import { calleeOf } from "./syntax";

/** Value flow matches `&:name` and `private :name` with their methods. */
export function isFollowed(symbol: SyntaxNode): boolean {
  if (symbol.type !== "simple_symbol") return false;
  return symbol.parent?.type === "block_argument" || SETS_VISIBILITY.has(calleeOf(symbol) ?? "");
}

/** A symbol may be handed on as a method's name, unless it is only a key or is only compared. */
export function mayNameMethod(symbol: SyntaxNode): boolean {
  const type = symbol.parent?.type;
  if (symbol.field === "key" || type === "element_reference" || type === "pattern") return false;
  if (type === "binary") return !/^[=!]=$/.test(symbol.parent?.get("operator")?.type ?? "");
  return !isFollowed(symbol) && !/^attr(?:_reader|_writer|_accessor)?$/.test(calleeOf(symbol) ?? "");
}
