// Uses of names that the text does not spell. No new name may come between them and what they mean.
import type { Names } from "../../program/names";
import type { Declaration, OpenSite } from "../../program/open-scope";
import { NONE, type Span } from "../../program/types";
import { descendants, type SyntaxNode } from "../../syntax/syntax-node";

export const UNSPELLED: Span = { start: NONE, end: NONE };

export function useUnspelled(names: Names, declaration: Declaration): OpenSite {
  const site = names.attach(UNSPELLED, declaration);
  site.scope = names.scope.id;
  return site;
}

/** The names in a constant's spec are looked up anew wherever it is repeated. */
export function repeatUses(names: Names, spec: SyntaxNode): void {
  for (const node of descendants(spec)) {
    const site = node.children.length === 0 && node.field !== "name" && names.siteAt(node.start);
    if (!site) continue;
    const meant = names.lookup(site.key);
    if (meant) names.link(site, useUnspelled(names, meant));
    else names.refer(UNSPELLED, site.key);
  }
}
