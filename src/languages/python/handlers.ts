// A program that prints an error which it caught can print the names in that error's message.
import { entry, getOrCreate } from "../../collections";
import type { OpenSite } from "../../program/open-scope";
import { NONE } from "../../program/types";
import type { SyntaxNode } from "../../syntax/syntax-node";
import type { Facts } from "./facts";
import { enclosing, exceptParts, lastChild, lastName, nodeAt } from "./nodes";

const NAMING_ERRORS = new Map([
  ["TypeError", "TypeError"],
  ["AttributeError", "AttributeError"],
  ["ValueError", "ValueError"],
  ["NameError", "NameError"],
  ["UnboundLocalError", "NameError"],
  ["Exception", "Exception"],
  ["BaseException", "Exception"],
  ["StandardError", "Exception"],
]);

/** Notes the kinds of error whose messages the text reads, and pins the variables that a `NameError` may name. */
export function readHandlers(facts: Facts): void {
  const { caughtMessages, names } = facts;
  const guarded = new Set<SyntaxNode | undefined>();
  for (const clause of facts.handlers) {
    const { caught, target } = exceptParts(clause);
    const types = caught?.type === "tuple" ? caught.children : caught ? [caught] : [];
    for (const type of types) facts.boundErrors.add(lastName(type));
    const errors = types.flatMap((type) => NAMING_ERRORS.get(lastName(type)) ?? []);
    if (!target || errors.length === 0 || !readsMessage(lastChild(clause), target.text)) continue;
    for (const error of errors) caughtMessages.add(error);
    if (errors.includes("NameError")) guarded.add(clause.parent?.get("body"));
  }
  for (const body of guarded) pinRead(facts, body);
  if (!caughtMessages.has("NameError") && !caughtMessages.has("Exception")) return;

  for (const site of facts.deleted) names.pin(site, "observed");
  for (const site of names.sites) {
    const declaration = names.declarationOf(site);
    if (declaration?.role !== "variable" || site.start === NONE || site.scope !== site.home) continue;
    const isEarly = site.start < declaration.site.start && facts.frames[site.scope]?.kind === "function";
    if (isEarly) names.pin(site, "observed");
  }
  for (const site of facts.changed) if (names.declarationOf(site)?.site === site) names.pin(site, "observed");
  if (caughtMessages.has("NameError")) pinConditionallyBound(facts);
}

/** A handler for just this error expects one, from any variable that is read outside the branch that first binds it. */
function pinConditionallyBound({ names, handlers }: Facts): void {
  const root = enclosing(entry(handlers, 0), ({ parent }) => !parent) as SyntaxNode;
  const branches = new Map<OpenSite, SyntaxNode | undefined>();
  const branchOf = ({ start }: OpenSite) =>
    enclosing(nodeAt(root, start), ({ type }) => /^(block|for_statement|(except|case)_clause)$/.test(type));
  for (const site of names.sites) {
    const declaration = names.declarationOf(site);
    if (declaration?.role !== "variable" || site.visibleFrom !== NONE || site.start === NONE) continue;
    const branch = getOrCreate(branches, declaration.site, branchOf);
    if (branch && (site.start < branch.start || site.start >= branch.end)) names.pin(site, "observed");
  }
}

function readsMessage(node: SyntaxNode, name: string): boolean {
  if (node.type !== "identifier") return node.children.some((child) => readsMessage(child, name));
  if (node.text !== name || node.parent?.type === "raise_statement") return false;
  const call = node.parent?.type === "argument_list" ? node.parent.parent : undefined;
  return !call || !/^(type|isinstance)$/.test(lastName(call));
}

function pinRead(facts: Facts, node: SyntaxNode | undefined): void {
  const site = node?.type === "identifier" ? facts.names.siteAt(node.start) : undefined;
  if (site && facts.names.declarationOf(site)?.role === "variable") facts.names.pin(site, "observed");
  for (const child of node?.children ?? []) pinRead(facts, child);
}
