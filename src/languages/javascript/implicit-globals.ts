import type { Node } from "@babel/types";
import { append, entry } from "../../collections";
import type { OpenSite } from "../../program/open-scope";
import { NONE, VALUE } from "../../program/types";
import type { Binder } from "./binder";
import { COMMONJS, isHostGlobal } from "./globals";
import type { Tree } from "./parse";

/** A browser calls what `onload` and its like are given. */
const HANDLER = /^on[a-z]+$/;

/**
 * After resolution: declares the variables that are assigned but never declared. One is the text's own when the text is
 * a whole program in which sloppy code sets it before anything mentions it, and something reads it.
 */
export function declareImplicitGlobals({ names, seen, dialect }: Binder, trees: readonly Tree[]): void {
  const writes = new Map<string, typeof seen.assigned>();
  for (const write of seen.assigned) if (write.site.binding === NONE) append(writes, write.site.key, write);
  if (writes.size === 0) return;

  const mentions = new Map<string, OpenSite[]>();
  for (const site of names.sites) {
    const isFree = site.home === NONE && site.scope !== NONE && site.spaces & VALUE;
    if (isFree && writes.has(site.key)) append(mentions, site.key, site);
  }
  const isWhole = !dialect && (trees.length > 1 || entry(trees, 0).program.body.some(isCall));
  const functions = new Set(seen.namers.values());
  for (const [name, sites] of mentions) {
    const assignments = writes.get(name) ?? [];
    const { site: first, settledAt } = entry(assignments, 0);
    if (first.start >= names.codeLength || COMMONJS.includes(name)) continue;
    names.scope = entry(names.scopes, first.scope);
    const declared = names.declare(first, name, functions.has(first) ? "function" : "variable", { scope: names.root });
    for (const site of sites) Object.assign(site, { binding: declared.binding, home: declared.home });
    seen.globals.push(declared);
    seen.implicitGlobals.push(declared);

    const isSetFirst = sites.every((site) => site === first || site.start >= settledAt);
    const isRead = sites.length > assignments.length;
    if (!isWhole || !isSetFirst || !isRead || isHostGlobal(name) || HANDLER.test(name)) names.pin(declared, "external");
  }
  names.scope = names.root;
}

/** Declarations alone may have been cut from a file that declares the variable. */
function isCall(statement: Node): boolean {
  return statement.type === "ExpressionStatement" && statement.expression.type === "CallExpression";
}
