// States what one identifier declares or uses.
import type { OpenSite } from "../../program/open-scope";
import type { Role } from "../../program/types";
import { errorAt } from "../../syntax/parse-tree";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { isEntryPoint, spellingOf } from "./naming";
import { bare, isName, isTypeLiteral, last, parentOf } from "./nodes";
import type { Outline } from "./outline";

export function checkedName(node: SyntaxNode): SyntaxNode {
  if (isName(node)) return node;
  throw errorAt(node, "expected a name to declare");
}

export function refer(outline: Outline, node: SyntaxNode): OpenSite | undefined {
  const name = node.text;
  if (name === "_") return undefined;
  if (name === "recover") outline.recovers.push(node);
  else if (name === "make" || name === "new") outline.allocators.push(node);
  outline.identifiers.push(node);
  return outline.names.refer(node, name);
}

/** The grammar lets any `make` or `new` take a type, but only the predeclared ones can. */
export function checkAllocators(outline: Outline): void {
  for (const name of outline.allocators) {
    const call = parentOf(name);
    const argument = call.type === "call_expression" ? last(call).children[0] : undefined;
    if (argument && isTypeLiteral(bare(argument)) && outline.declarationOf(name)) {
      throw errorAt(argument, `"${name.text}" is redeclared, and cannot be given a type`);
    }
  }
}

/** `visibleFrom` applies to local names: a top-level one is seen by the whole package. */
export function declare(
  outline: Outline,
  node: SyntaxNode,
  role: Role,
  visibleFrom: number,
  mayRepeat = false,
): OpenSite {
  const { names } = outline;
  const name = node.text;
  const topLevel = names.scope === names.root && !mayRepeat;
  const site = names.declare(node, name, role, topLevel ? { spelling: spellingOf(name) } : { visibleFrom });
  if (outline.origins[site.binding] === undefined) outline.origins[site.binding] = node;
  else if (!mayRepeat && !topLevel && name !== "_") throw errorAt(node, `"${name}" is declared twice`);
  if (topLevel && isEntryPoint(name)) names.pin(site, "entry-point");
  return site;
}
