import type { OpenSite } from "../../../program/open-scope";
import { NONE } from "../../../program/types";
import type { SyntaxNode } from "../../../syntax/syntax-node";
import type { Facts } from "../facts";
import { lastChild, takesKeyword } from "../nodes";
import { pinEscaped, stateEscapes } from "./escapes";
import { pinInMessages } from "./messages";
import { Model } from "./model";
import { Walker } from "./walker";

/** Follows functions, classes and instances, if the text has a question that scopes cannot answer. */
export function followValues(facts: Facts, roots: readonly SyntaxNode[]): void {
  if (!needsFlow(facts)) return;
  const model = new Model(facts, roots);
  const walker = new Walker(model);
  for (const root of roots) walker.value(root);
  stateEscapes(model);
  model.flow.solve();
  pinEscaped(model);
  model.observations.conclude();
  pinInMessages(model);
}

function needsFlow(facts: Facts): boolean {
  const { names, functions, classes, keywords } = facts;
  if (classes.length > 0 || (facts.hasTypeDeclarations && facts.hasObserver)) return true;

  let hasValues = false;
  for (const { node, outer, decorators, parameters } of functions) {
    if (names.settings.boundary === "module" && (outer.kind !== "module" || node.type === "lambda")) return true;
    hasValues ||= decorators.length > 0 || (node.type === "lambda" && !isSortKey(node));
    for (const parameter of keywords.size > 0 ? parameters : []) {
      if (parameter.takes === "keywords") return true;
      if (takesKeyword(parameter) && keywords.has(parameter.site?.key ?? "")) return true;
    }
  }
  // A keyword that names no parameter of its function must not come to name one.
  const mayMiscall = facts.keywordCallees.some((callee) => mayBeOwnFunction(facts, callee));
  const watchesCalls =
    mayMiscall || facts.keywordSplats.length > 0 || facts.caughtMessages.size > 0 || facts.runsUnknownCode;
  const watchesValues = facts.hasObserver || facts.mayPassKeywords || keywords.has("kwargs") || keywords.has("kwds");
  if (!watchesCalls && !watchesValues) return false;

  const isFunction = (site: OpenSite) => site.visibleFrom === NONE && names.declarationOf(site)?.role === "function";
  const uses = names.sites.filter(isFunction).length;
  if (hasValues || (watchesCalls && (uses > 0 || facts.evaluatedScopes.length > 0))) return true;
  return facts.evaluatedScopes.length > 0 || uses > facts.callees.filter(isFunction).length;
}

function mayBeOwnFunction(facts: Facts, callee: SyntaxNode): boolean {
  if (callee.type !== "attribute") return facts.dottedName(callee) === undefined;
  return facts.bareMethods.size > 0 && facts.names.siteAt(lastChild(callee).start) !== undefined;
}

function isSortKey({ parent }: SyntaxNode): boolean {
  return parent?.type === "keyword_argument" && parent.children[0]?.text === "key";
}
