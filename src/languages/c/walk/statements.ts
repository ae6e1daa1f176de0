import type { ScopeRules } from "../../../program/types";
import type { SyntaxNode } from "../../../syntax/syntax-node";
import { UNKNOWN } from "../model";
import { declareName } from "./declare";
import { noteStatementMacro, pinArguments } from "./unseen-macros";
import { visit, visitChildren } from "./visit";
import type { Walker } from "./walker";

/** In C++ the body of a loop or branch may not declare a name again that its head declares. */
const BODY: ScopeRules = { unshadowing: true };

/** Goes down an `else if` ladder without recursion. */
export function visitScoped(walker: Walker, first: SyntaxNode): void {
  const { names } = walker;
  const { scope } = names;
  for (let node: SyntaxNode | undefined = first; node; ) {
    const { children }: SyntaxNode = node;
    openScope(walker, node);
    node = undefined;
    for (const child of children) {
      if (child.type === "else_clause" && child.children[0]?.type === "if_statement") node = child.children[0];
      else visit(walker, child);
    }
  }
  names.scope = scope;
}

function openScope(walker: Walker, node: SyntaxNode): void {
  const { names, cpp } = walker;
  if (node.type === "compound_statement") {
    const head = node.parent?.type === "else_clause" ? node.parent.parent : node.parent;
    walker.open(node, cpp && names.scope.declarations && head?.type !== node.type ? BODY : undefined);
  } else if (cpp || node.type === "for_statement") {
    // The steps of a ladder share a scope until one declares something, which keeps lookups short.
    const isShared = cpp && node.parent?.type === "else_clause" && !names.scope.declarations;
    if (!isShared) walker.open(node);
  }
}

/** An expression statement, which may be a declaration like `T (x);` or a macro from an unseen header. */
export function visitStatementLike(walker: Walker, node: SyntaxNode): void {
  const { symbols, names, code } = walker;
  const { stream } = code;
  const at = code.indexOf(node);
  const first = stream.tokens[at];
  if (first && (first.type === "name" || first.type === "builtin") && stream.type(at + 1) === "(") {
    if (declareEnclosed(walker, at)) {
      visitChildren(walker, node);
      return;
    }
  }
  noteStatementMacro(walker, at);
  if (symbols.regions.has(names.scope) && node.children.length > 0 && first) {
    if (symbols.mayBeUnseenMacro(first.text) && /^[(;]$/.test(stream.type(at + 1))) pinArguments(walker, node);
    else if (walker.entityAt(first)?.kind !== "type") walker.reject(node, "a statement must be inside a function");
  }
  visitChildren(walker, node);
}

/** Declares the name in `T (x);`, `T (*x)[2]` or `T (*x)(int)`, if that is what starts at a token. */
function declareEnclosed(walker: Walker, at: number): boolean {
  const { stream } = walker.code;
  const end = stream.after(at + 1);
  const name = stream.tokens[end - 2];
  let inside = at + 2;
  while (/^(\*|&|qualifier)$/.test(stream.type(inside))) inside++;
  const declared = stream.tokens[inside];
  if (declared?.type !== "name" || !/^[;=[(]$/.test(stream.type(end))) return false;
  if (declared !== name && (inside === at + 2 || stream.type(inside + 1) !== "[")) return false;
  const entity = walker.entityAt(stream.tokens[at]);
  const isType = stream.type(at) === "builtin" || entity?.kind === "type";
  const isPointer = inside > at + 2 && /^[[(]$/.test(stream.type(end));
  if (!isType && (entity || !isPointer || walker.symbols.find(declared))) return false;
  const storage = stream.type(end) === "(" && inside === at + 2 ? "extern" : undefined;
  const { site } = declareName(walker, declared, { type: UNKNOWN, storage, defines: !storage }) ?? {};
  // With a name from further out it would be a call.
  if (site && !isType) walker.symbols.claim(site, walker.symbols.ordinary, walker.names.scope);
  return true;
}
