import { NONE } from "../../../program/types";
import type { SyntaxNode } from "../../../syntax/syntax-node";
import type { Facts } from "../facts";
import { firstChild } from "../nodes";

/** The splats of a `**kwargs` with which its function does nothing else. */
export function forwardedSplats({ names, functions, keywordSplats }: Facts): Set<SyntaxNode> {
  if (keywordSplats.length === 0) return new Set();
  const siteOf = (splat: SyntaxNode) =>
    firstChild(splat).type === "identifier" ? names.siteAt(firstChild(splat).start) : undefined;
  const collectors = functions.filter(({ parameters }) => parameters.at(-1)?.takes === "keywords");
  const untouched = new Set(collectors.map(({ parameterSites }) => parameterSites.at(-1)?.binding));
  const splatted = new Set(keywordSplats.map(siteOf));
  for (const site of names.sites) {
    if (names.declarationOf(site)?.site !== site && !splatted.has(site)) untouched.delete(site.binding);
  }
  return new Set(keywordSplats.filter((splat) => untouched.has(siteOf(splat)?.binding ?? NONE)));
}
