// The names that a definition owes to others: to a test runner, a decorator, a base class or another file.
import { getOrCreate } from "../../collections";
import type { OpenSite } from "../../program/open-scope";
import type { Reason } from "../../program/reasons";
import { MEMBER } from "../../program/types";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { BUILTINS } from "./builtins";
import type { Definition, Facts } from "./facts";
import * as library from "./library";
import { GLOBAL, isProtocolMethod, isTestName } from "./naming";
import { firstChild, lastName, stringsUnder, takesKeyword, wordsIn } from "./nodes";

export function pinConventions(facts: Facts): void {
  const { names, testClasses } = facts;
  const foreignClasses = new Set<OpenSite | undefined>();
  for (const definition of facts.classes) {
    const ownBases = basesOf(definition).map((base) => facts.names.declarationAt(base)?.site);
    const { site } = definition;
    const inherits = (kind: Set<OpenSite | undefined>) => ownBases.some((base) => base && kind.has(base));
    if (isTestClass(facts, definition) || inherits(testClasses)) testClasses.add(site);
    else if (hasForeignBase(facts, definition) || inherits(foreignClasses)) foreignClasses.add(site);
    pinClass(facts, definition, testClasses.has(site), foreignClasses.has(site));
  }
  for (const definition of facts.functions) {
    const { owner, kind } = definition.outer;
    const holder = kind === "class" ? owner?.site : undefined;
    pinFunction(facts, definition, holder !== undefined && testClasses.has(holder));
    if (holder && foreignClasses.has(holder) && !definition.site?.key.startsWith("__")) {
      pinKeywordParameters(facts, definition, "keyword");
    }
  }
  for (const declaration of names.root.all()) {
    declaration.spaces |= GLOBAL;
    if (declaration.name === "pytestmark") names.pin(declaration.site, "test");
  }
}

/** Other files can see the module's names and its classes' members, and can pass keywords to them. */
export function exposeInterface(facts: Facts): void {
  const { names } = facts;
  for (const { site } of names.root.all()) names.expose(site);
  for (const definition of facts.functions.filter(isVisible)) {
    if (!definition.site) continue;
    names.expose(definition.site);
    pinKeywordParameters(facts, definition, "public");
  }
}

/** It stands in the module, or in a class that does. */
export function isVisible({ outer }: Definition): boolean {
  return outer.kind === "module" || (outer.kind === "class" && (!outer.owner || isVisible(outer.owner)));
}

export function basesOf({ node }: Definition): SyntaxNode[] {
  return node.get("superclasses")?.children.filter(({ type }) => type !== "keyword_argument") ?? [];
}

export function hasDecorator(facts: Facts, { decorators }: Definition, name: string): boolean {
  for (const decorator of decorators) if (facts.libraryName(decorator) === name) return true;
  return false;
}

/** `@property`, or the `@x.setter` of one. */
export function isPropertyDecorator(facts: Facts, decorator: SyntaxNode): boolean {
  const name = decorator.type === "attribute" ? lastName(decorator) : facts.libraryName(decorator);
  return library.PROPERTY_DECORATORS.has(name ?? "");
}

export function pinKeywordParameters({ names }: Facts, definition: Definition, reason: Reason): void {
  for (const parameter of definition.parameters) {
    if (parameter.site && takesKeyword(parameter)) names.pin(parameter.site, reason);
  }
}

function pinClass(facts: Facts, definition: Definition, isTest: boolean, isForeign: boolean): void {
  const { names } = facts;
  const { site, scope } = definition;
  if (!site) return;
  if (isTest) names.pin(site, "test");
  // A framework's base or metaclass may name a table or a route after the class.
  if (isForeign) names.pin(site, "unseen-base");
  if (unknownDecorators(facts, definition).length > 0) names.pin(site, "escapes");
  if (basesOf(definition).some((base) => facts.libraryName(base) === "Protocol")) {
    for (const { name } of scope.all()) names.pinNamed(name, "protocol", MEMBER);
  }
}

function pinFunction(facts: Facts, definition: Definition, inTestClass: boolean): void {
  const { names } = facts;
  const { site, outer, decorators, node } = definition;
  if (!site) return;
  const isBare = facts.bareMethods.has(node);
  const isMethod = outer.kind === "class" || isBare;
  const receiver = definition.parameters[0]?.site;
  if (isMethod && isReceiverName(receiver?.key) && receiver && !names.settings.renameReceivers) {
    names.pin(receiver, "receiver");
  }
  if (!isMethod && outer.kind !== "module" && decorators.length === 0) return;

  const isTest = (outer.kind === "module" || isBare || inTestClass) && isTestName(site.key);
  if (isTest || hasDecorator(facts, definition, "fixture")) {
    // pytest finds fixtures by the names of parameters.
    names.pin(site, "test");
    pinKeywordParameters(facts, definition, "test");
  }
  if (inTestClass) names.pin(site, "test");
  if (outer.kind === "module" && !isBare && site.key === "main") names.pin(site, "entry-point");
  if (isMethod && !isBare && isProtocolMethod(site.key)) names.pin(site, "protocol");
  if (decorators.length === 0) return;

  if (hasDecorator(facts, definition, "override")) names.pin(site, "override");
  if (!isBare && decorators.some((decorator) => isPropertyDecorator(facts, decorator))) names.pin(site, "field");
  const unknown = unknownDecorators(facts, definition);
  if (unknown.length === 0) return;
  const standsAlone = node.parent?.parent?.type === "module" && node.parent.parent.children.length === 1;
  if (standsAlone) {
    // The subject, whatever decorates it. A route such as "/<user>" still names a parameter.
    const spelled = unknown.flatMap(stringsUnder).flatMap(({ text }) => wordsIn(text.replace(/\b-\b/g, "_")));
    for (const word of spelled) {
      const parameter = definition.parameters.find((candidate) => candidate.site?.key === word)?.site;
      if (parameter) names.pin(parameter, "keyword");
    }
  } else {
    names.pin(site, "escapes");
    pinKeywordParameters(facts, definition, "keyword");
  }
}

export function isReceiverName(name: string | undefined): boolean {
  return name === "self" || name === "cls";
}

/** The decorators from outside the text that may file a definition under its name, or read its signature. */
function unknownDecorators(facts: Facts, { decorators }: Definition): SyntaxNode[] {
  return decorators.filter((decorator) => {
    const name = facts.libraryName(decorator);
    if (name === undefined) return isMadeByLibrary(facts, decorator);
    if (library.TRANSPARENT_DECORATORS.has(name) || isPropertyDecorator(facts, decorator)) return false;
    return name === "register"
      ? facts.dottedName(decorator) !== "atexit.register"
      : !library.DISCREET_DECORATORS.has(name);
  });
}

/** `@app.route("/")` after `app = Flask(__name__)`, or `@cli.command()` on a function that a library made a group. */
function isMadeByLibrary(facts: Facts, decorator: SyntaxNode): boolean {
  const declaration = facts.names.declarationAt(decorator);
  if (!declaration) return false;
  const { byLibrary, byDefinition } = getOrCreate(facts.makers, declaration, () => {
    const statements = (facts.binders.get(declaration) ?? []).map(({ parent }) => parent);
    return {
      byLibrary: statements.some((statement) => callsLibrary(facts, statement?.get("right"))),
      byDefinition: statements.some((statement) => statement?.type === "function_definition"),
    };
  });
  return byLibrary || (byDefinition && /\.(command|group|task)\b/.test(decorator.text));
}

function callsLibrary(facts: Facts, value: SyntaxNode | undefined): boolean {
  const maker = value?.type === "call" ? facts.libraryName(value) : undefined;
  return maker !== undefined && !library.TRANSPARENT_DECORATORS.has(maker) && maker !== "partial";
}

function isTestClass(facts: Facts, definition: Definition): boolean {
  if (basesOf(definition).some((base) => library.TEST_BASES.test(facts.libraryName(base) ?? ""))) return true;
  const isNamedSo = /^Test|(Tests?|Mixin)$/.test(definition.site?.key ?? "");
  return isNamedSo && [...definition.scope.all()].some(({ name }) => name.startsWith("test"));
}

function hasForeignBase(facts: Facts, { node }: Definition): boolean {
  return (node.get("superclasses")?.children ?? []).some((argument) => {
    let base = argument.type === "keyword_argument" ? (argument.get("value") ?? argument) : argument;
    while (base.type === "call" || base.type === "subscript") base = firstChild(base);
    const dotted = facts.dottedName(base);
    const name = facts.libraryName(base);
    if (!dotted || !name || BUILTINS.has(dotted) || library.EXCEPTION_BASES.test(name)) return false;
    const known = [library.INERT_BASES, library.ENUM_BASES, library.DISCREET_BASES].some((bases) => bases.has(name));
    return !known && !library.DISCREET_MODULES.has(dotted.slice(0, dotted.indexOf(".")));
  });
}
