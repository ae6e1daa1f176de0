import { checkAncestry } from "../../program/ancestry";
import { MEMBER } from "../../program/types";
import type { SyntaxNode } from "../../syntax/syntax-node";
import type { Binder } from "./binder";
import type { ClassFacts } from "./facts";
import { isPrivate, lastName } from "./nodes";
import { ENUM_METHODS, INTERFACES, isMagic, isTestClass, isTestMethod } from "./protocols";
import { lower } from "./spaces";

/** What is known of a class once its bases are resolved. */
export interface Lineage {
  readonly bases: readonly ClassFacts[];
  /** The methods that builtin interfaces and the language call. */
  readonly protocol: ReadonlySet<string>;
  /** It extends, implements or uses something that the text does not show. */
  readonly open: boolean;
  /** It has `__call` or `__callStatic`. */
  readonly catchesCalls: boolean;
}

const CATCH_ALLS = ["__call", "__callstatic"];
const OVERRIDE = /\bOverride\b/;
const TEST_MARK = /[@[]\s*(test|before|after)(class)?\b/i;

/** Pins the methods that a contract names, going by the declarations alone. */
export function pinContracts(binder: Binder): Map<ClassFacts, Lineage> {
  const { names, namespaces, facts } = binder;
  const classes = new Map(facts.classes.map((owner) => [names.declarationOf(owner.site), owner]));
  const lineages = new Map<ClassFacts, Lineage>();

  const lineageOf = (owner: ClassFacts): Lineage => {
    const known = lineages.get(owner);
    if (known) return known;
    const lineage = {
      bases: [] as ClassFacts[],
      protocol: new Set(owner.node.type === "enum_declaration" ? ENUM_METHODS : []),
      open: false,
      catchesCalls: CATCH_ALLS.some((magic) => owner.scope.own(magic, MEMBER)),
    };
    lineages.set(owner, lineage);
    for (const base of owner.bases) {
      const site = names.siteAt(lastName(base).start);
      const declaration = namespaces.meaning(site);
      const own = declaration && classes.get(declaration);
      const inherited = own && lineageOf(own);
      const required = inherited?.protocol ?? (site && INTERFACES.get(namespaces.libraryName(site)));
      if (own) lineage.bases.push(own);
      for (const name of required ?? []) lineage.protocol.add(name);
      lineage.open ||= !required || inherited?.open === true;
      lineage.catchesCalls ||= inherited?.catchesCalls === true;
    }
    return lineage;
  };

  for (const owner of facts.classes) {
    const lineage = lineageOf(owner);
    checkAncestry(owner, (heir) => lineageOf(heir).bases);
    for (const name of lineage.protocol) names.reserve(name, MEMBER);
    if (owner.site && lineage.open && isTestClass(owner.node.get("name")?.text ?? "")) names.pin(owner.site, "test");
    // A class's contracts also bind the methods that it inherits, unless their class is under the same ones.
    const family = new Set([owner]);
    for (const relative of family) {
      pinMethods(binder, relative, lineage);
      for (const base of lineageOf(relative).bases) if (weight(lineageOf(base)) < weight(lineage)) family.add(base);
    }
  }
  return lineages;
}

/** A class is under all the contracts of its bases, so an equal weight means the same contracts. */
function weight({ protocol, open, catchesCalls }: Lineage): number {
  return protocol.size + Number(open) + Number(catchesCalls);
}

function pinMethods({ names }: Binder, owner: ClassFacts, { protocol, open, catchesCalls }: Lineage): void {
  const isTested = owner.bare || open || isTestClass(owner.node.get("name")?.text ?? "");
  for (const { node, site, parameters } of owner.methods) {
    if (!site || isMagic(site.key)) continue;
    const attributes = node.get("attributes")?.text ?? "";
    if (protocol.has(site.key)) names.pin(site, "protocol");
    else if (OVERRIDE.test(attributes)) names.pin(site, "override");
    else if (isTested && (isTestMethod(site.key) || TEST_MARK.test(attributes + docComment(node)))) {
      names.pin(site, "test");
      // PHPUnit passes the string keys of a data set as named arguments.
      for (const parameter of parameters) names.pin(parameter, "keyword");
    }
    // Even a private method may not take a name that the base has.
    if (open) names.pin(site, "unseen-base");
    // Called from where it cannot be seen, it reaches `__call` as a string.
    if (
      catchesCalls &&
      !owner.bare &&
      (isPrivate(node) || /^protected/i.test(node.find("visibility_modifier")?.text ?? ""))
    ) {
      names.pin(site, "observed");
    }
  }
}

function docComment({ parent, start }: SyntaxNode): string {
  const previous = parent?.all[parent.indexAt(start) - 1];
  return previous?.isComment ? previous.text : "";
}

/** In bare methods, a call on `$this`, `self` or `static` means the method of that name, or one out of sight. */
export function attachSelfCalls({ names, facts }: Binder): void {
  for (const [name, { scope }] of facts.selfCalls) {
    const method = scope.own(lower(name.text), MEMBER);
    if (method) names.attach(name, method);
    else names.reserve(name.text, MEMBER);
  }
}
