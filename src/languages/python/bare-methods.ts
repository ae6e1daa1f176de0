// Data sets hold methods without their class. Such a method is the subject, and `self.name` follows it.
import { MEMBER, NONE, VALUE } from "../../program/types";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { BUILTINS } from "./builtins";
import { isReceiverName } from "./conventions";
import type { Definition, Facts } from "./facts";
import { fold } from "./naming";
import { firstChild, lastChild, parametersOf, part } from "./nodes";
import { dialectOf } from "./parse";

/** Some data sets strip only the first line of a method, which leaves its body two levels deep. */
const TWO_LEVELS = /[\r\n](?: {8}|\t\t)$/;

export interface BareMethods {
  readonly methods: readonly SyntaxNode[];
  /** The layout shows that a class stood around them, so their bare names mean something else. */
  readonly certain: boolean;
}

export function findBareMethods(root: SyntaxNode, hasCompanions: boolean): BareMethods | undefined {
  const { indented } = dialectOf(root);
  const definitions = root.children.map((statement) => statement.get("definition") ?? statement);
  if (definitions.some(({ type }) => type !== "function_definition")) return undefined;
  const methods = definitions.filter((definition) => isReceiverName(parametersOf(definition)[0]?.target.text));
  const [first] = methods;
  if (!first || (hasCompanions && !indented)) return undefined;
  const { start } = part(first, "body");
  const isDeep = definitions.length === 1 && TWO_LEVELS.test(root.source.text.slice(Math.max(0, start - 9), start));
  return { methods: indented ? definitions : methods, certain: indented || isDeep };
}

export function followBareMethods(facts: Facts): void {
  const { names } = facts;
  const methods = facts.functions.filter(({ node }) => facts.bareMethods.has(node));
  const receivers = new Set(methods.map(({ parameters }) => names.declarationOf(parameters[0]?.site)));
  const declarations = new Map(methods.map(({ site }) => [site?.key, names.declarationOf(site)]));
  for (const { site } of methods) {
    for (const named of [site, names.declarationOf(site)]) if (named) named.spaces = VALUE | MEMBER;
  }

  const usedByCompanions = new Set<string>();
  let isMentioned = false;
  for (const attribute of facts.attributes) {
    const object = firstChild(attribute);
    if (attribute.start > names.codeLength) usedByCompanions.add(fold(lastChild(attribute).text));
    if (object.type !== "identifier" || !isReceiverName(object.text)) continue;
    if (!receivers.has(facts.names.declarationAt(object))) continue;
    const label = lastChild(attribute);
    const method = declarations.get(fold(label.text));
    if (method) names.attach(label, method);
    else names.reserve(label.text, MEMBER);
    isMentioned ||= method !== undefined;
  }
  for (const method of methods) if (usedByCompanions.has(method.site?.key ?? "")) pinUsedByCompanion(facts, method);
  for (const site of names.sites) {
    if (site.visibleFrom !== NONE || site.spaces & MEMBER || !declarations.has(site.key)) continue;
    isMentioned = true;
    // `def open(self): return open(self.path)` is no recursion.
    if (site.home === 0 && BUILTINS.has(site.key)) names.pin(site, "ambiguous");
  }
  // Only the name of its receiver shows that it is a method.
  for (const receiver of isMentioned ? receivers : []) {
    if (receiver && isReceiverName(receiver.name)) names.pin(receiver.site, "receiver");
  }
}

/** With the class out of sight, a companion's `x.name(keyword=1)` may or may not mean the method. */
function pinUsedByCompanion({ names, keywords }: Facts, { site, parameters }: Definition): void {
  if (site) names.pin(site, "ambiguous");
  for (const { site: parameter } of parameters)
    if (parameter && keywords.has(parameter.key)) names.pin(parameter, "keyword");
}
