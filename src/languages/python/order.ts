// In a module or a class body a name means the local binding only once that has run. Until then it means an outer one.
import { append, entry } from "../../collections";
import type { Declaration, OpenSite } from "../../program/open-scope";
import { NONE, type Span, VALUE } from "../../program/types";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { BUILTINS } from "./builtins";
import { type Facts, statementFrame } from "./facts";
import { enclosing, lastChild, part } from "./nodes";

/** Pins the names of modules and classes that may be read before they are bound. */
export function pinEarlyReads(facts: Facts): void {
  const { names, frames, binders } = facts;
  const reads = new Map<Declaration, OpenSite[]>();
  for (const site of names.sites) {
    if (site.visibleFrom !== NONE || site.start === NONE) continue;
    const frame = entry(frames, site.scope);
    if (frame.kind === "types") pinSeenFromTypeParameters(facts, site);
    const declaration = site.home === 0 || frame.kind === "class" ? names.declarationOf(site) : undefined;
    if (declaration && binders.has(declaration)) append(reads, declaration, site);
  }

  const deleted = new Set(facts.deleted.map((site) => names.declarationOf(site)));
  for (const [declaration, sites] of reads) {
    const { scope, site: first, name } = declaration;
    const reaches = () => (binders.get(declaration) ?? []).map(reach);
    const doubtful = () => (deleted.has(declaration) ? sites : outside(reaches(), sites));
    if (scope !== names.root) {
      // Python looks past enclosing functions here.
      if (doubtful().length > 0) names.link(first, names.referImplicit(name, "ambiguous", VALUE, names.root));
    } else if (BUILTINS.has(name)) {
      const boundBeforeAnyCall = reaches().some(
        ({ start, end }) => end === Number.POSITIVE_INFINITY && start <= facts.firstModuleCall,
      );
      if (!doubtful().every((site) => boundBeforeAnyCall && isDeferred(facts, site))) names.pin(first, "external");
    } else if (
      isReadFirst(facts, declaration, sites) ||
      (facts.lastStarImport !== NONE && isFallback(facts, declaration))
    ) {
      names.pin(first, "external");
    }
  }
}

/** The sites that lie in none of the spans. */
function outside(spans: readonly Span[], sites: readonly OpenSite[]): OpenSite[] {
  const byStart = <Item extends Span>(items: readonly Item[]) =>
    [...items].sort((one, other) => one.start - other.start);
  const waiting = byStart(spans).reverse();
  let covered = 0;
  return byStart(sites).filter(({ start }) => {
    for (let span = waiting.at(-1); span && span.start <= start; span = waiting.at(-1)) {
      covered = Math.max(covered, span.end);
      waiting.pop();
    }
    return covered <= start;
  });
}

/** A Python 2 text need not show that it is one, and there the variable of a list comprehension lives on. */
export function pinLeakedVariables({ names, listComprehensions }: Facts): void {
  if (listComprehensions.length === 0) return;
  const lastFreeUse = new Map<string, number>();
  for (const { binding, scope, key, start } of names.sites) {
    if (binding === NONE && !BUILTINS.has(key)) lastFreeUse.set(`${scope} ${key}`, start);
  }
  for (const { scope, outer, end } of listComprehensions) {
    for (const { site } of scope.all()) {
      if ((lastFreeUse.get(`${outer.scope.id} ${site.key}`) ?? NONE) >= end) names.pin(site, "ambiguous");
    }
  }
}

/** Unlike a method's body, its type parameters and annotations see the class. */
function pinSeenFromTypeParameters({ names, frames }: Facts, site: OpenSite): void {
  const { kind, scope } = statementFrame(entry(frames, site.scope));
  if (kind !== "class" || site.home === site.scope) return;
  const member = scope.own(site.key, VALUE);
  if (member) for (const pinned of [member.site, site]) names.pin(pinned, "ambiguous");
  else names.reserve(site.key, VALUE, scope);
}

function isDeferred({ frames, globals }: Facts, site: OpenSite): boolean {
  return globals.has(site) || statementFrame(entry(frames, site.scope)).kind === "function";
}

/** As in `table = table.dropna()`: the name must have come from somewhere else. */
function isReadFirst(facts: Facts, declaration: Declaration, reads: readonly OpenSite[]): boolean {
  const binders = facts.binders.get(declaration) ?? [];
  const binder = entry(binders, 0);
  const { start } = reach(binder);
  if (!reads.some((site) => site.start < start && site.scope === 0 && !facts.globals.has(site))) return false;
  if (enclosing(binder, ({ type }) => type === "named_expression" || type === "type_alias_statement")) return false;
  const mayRunEarlier = (ancestor: SyntaxNode) =>
    ancestor.type === "block" && /^(for_|while_|function_)/.test(ancestor.parent?.type ?? "");
  return !binders.some((node) => enclosing(node, mayRunEarlier));
}

/** Bound only in case an `import *` fails, or before one that may replace it. */
function isFallback({ binders, lastStarImport }: Facts, declaration: Declaration): boolean {
  const binder = entry(binders.get(declaration) ?? [], 0);
  return binder.start < lastStarImport || enclosing(binder, ({ type }) => type === "except_clause") !== undefined;
}

/** The stretch of text in which this identifier is sure to have bound its name. */
function reach(binder: SyntaxNode): Span {
  let node = binder;
  while (node.parent && node.parent.type !== "block" && node.parent.type !== "module") {
    if (node.type.endsWith("_clause") || node.type === "named_expression") break;
    if (node.type === "function_definition" || node.type === "class_definition") break;
    node = node.parent;
  }
  if (node.type === "named_expression") return { start: node.end, end: node.end };
  if (node.type === "for_statement") return part(node, "body");
  if (node.type === "for_in_clause") return node.parent ?? node;
  if (node.type === "except_clause") return lastChild(node);
  if (node.type === "case_clause") return { start: binder.end, end: node.end };

  const block = enclosing(node, ({ type }) => type === "block");
  const end = block?.end ?? Number.POSITIVE_INFINITY;
  if (node.type === "with_clause") return { start: binder.end, end };
  if (node.type === "function_definition") return { start: part(node, "body").start, end };
  const onlyAnnotates = binder.parent?.type === "assignment" && !binder.parent.get("right");
  return { start: node.end, end: onlyAnnotates ? node.end : end };
}
