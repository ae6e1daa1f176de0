// The names that something outside the text relies on: the launcher, test runners, supertypes, other files.
import { append, isFirstTime, wordSet } from "../../collections";
import type { Names } from "../../program/names";
import type { Reason } from "../../program/reasons";
import { TYPE } from "../../program/types";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { type Class, type Facts, METHOD, type Method } from "./facts";
import type { Imports } from "./imports";
import { ENTRY_POINTS, OBJECT_METHODS, SERIALIZATION_HOOKS, TEST_NAME } from "./naming";
import { annotationsOf, hasModifier, parametersOf, simpleNameOf, wordsInLiteral } from "./nodes";
import { pinOverriding } from "./overriding";

const TEST_ANNOTATION = /^(?:\w*Test|Test(?:Factory|Template)|Theory|(?:Before|After)(?:Each|All|Class|Method)?)$/;
const INERT_ANNOTATIONS = wordSet(`Override Deprecated SuppressWarnings SafeVarargs FunctionalInterface Serial Nullable
  NonNull Nonnull NotNull CheckForNull VisibleForTesting Retention Target Documented Inherited Repeatable DisplayName`);
/** Unless they are given a name, these bind a parameter by its own. */
const NAME_BINDING_ANNOTATIONS = wordSet(
  "PathVariable RequestParam RequestHeader RequestPart CookieValue MatrixVariable",
);
/** Libraries that find the properties of an object by the names of its methods. */
const BEAN_LIBRARY =
  /^(?:java\.beans|com\.fasterxml\.jackson|(?:javax|jakarta)\.(?:xml\.bind|persistence|el))\b|beanutils/;
const ACCESSOR = /^(?:get|set|is)\p{Lu}/u;

export function pinContracts(facts: Facts, imports: Imports): void {
  const { names } = facts;
  const usesBeans = imports.foreign.some((path) => BEAN_LIBRARY.test(path));
  for (const owner of facts.classes) {
    for (const method of owner.methods) {
      const reason = contractOf(facts, method) ?? (usesBeans && ACCESSOR.test(method.name) ? "reflection" : undefined);
      if (!reason) continue;
      names.pin(method.site, reason);
      if (reason === "entry-point" || reason === "test" || reason === "external") {
        for (const subtype of facts.sweeps.down("launched", [owner])) pinBinaryName(names, subtype, reason);
      }
    }
  }
  if (names.settings.boundary === "module") exposeMembers(facts);
  pinOverriding(facts);
  for (const owner of facts.classes) pinClass(facts, owner);
  for (const annotation of facts.annotations) pinAnnotated(facts, annotation);
}

/** The name by which the JVM knows a class includes those of the classes around it. */
export function pinBinaryName(names: Names, named: Class, reason: Reason): void {
  for (let owner: Class | undefined = named; owner; owner = owner.outer) if (owner.site) names.pin(owner.site, reason);
}

function contractOf(facts: Facts, { node, name, owner }: Method): Reason | undefined {
  if (ENTRY_POINTS.has(name)) return "entry-point";
  if (OBJECT_METHODS.has(name) || SERIALIZATION_HOOKS.has(name)) return "protocol";
  if (hasModifier(node, "native")) return "external";
  const annotations = annotationsOf(node);
  if (annotations.includes("Override")) return "override";
  if (annotations.some((annotation) => TEST_ANNOTATION.test(annotation))) return "test";
  if (TEST_NAME.test(name) && (owner.isFragment || owner.open)) {
    if (node.get("type")?.type === "void_type" && parametersOf(node).length === 0) return "test";
  }
  return !owner.isFragment && annotations.some((annotation) => isForFramework(facts, annotation))
    ? "reflection"
    : undefined;
}

function isForFramework({ classNames }: Facts, annotation: string): boolean {
  return !INERT_ANNOTATIONS.has(annotation) && !classNames.has(annotation);
}

function pinClass(facts: Facts, owner: Class): void {
  const { names } = facts;
  const { site, node } = owner;
  if (!site || owner.isFragment) return;
  const file = names.settings.filename?.replace(/^.*[\\/]/, "");
  if (node.parent?.type === "program" && file === `${site.key}.java` && hasModifier(node, "public")) {
    names.pin(site, "external");
  }
  // Frameworks derive the names of beans, tables and XML elements from that of the class.
  if (annotationsOf(node).some((annotation) => isForFramework(facts, annotation))) names.pin(site, "reflection");
}

/** Other files see what is not private in a class that they can name, or that such a class inherits from. */
function exposeMembers({ names, classes }: Facts): void {
  const exposed = new Set<Class>();
  const expose = (owner: Class) => {
    if (!isFirstTime(exposed, owner)) return;
    for (const { site, node } of owner.methods) if (!hasModifier(node, "private")) names.expose(site);
    for (const base of owner.bases) expose(base);
    for (const member of membersOf.get(owner) ?? []) exposeClass(member);
  };
  const exposeClass = (owner: Class) => {
    if (hasModifier(owner.node, "private")) return;
    if (owner.site) names.expose(owner.site);
    expose(owner);
  };

  const membersOf = new Map<Class | undefined, Class[]>();
  for (const owner of classes) {
    const home = names.declarationOf(owner.site)?.scope;
    if (home === names.root || owner.isFragment) append(membersOf, undefined, owner);
    else if (home && home === owner.outer?.body) append(membersOf, owner.outer, owner);
  }
  for (const owner of membersOf.get(undefined) ?? []) exposeClass(owner);
}

function pinAnnotated(facts: Facts, annotation: SyntaxNode): void {
  const name = simpleNameOf(annotation.get("name") ?? annotation);
  const args = annotation.get("arguments");
  if (NAME_BINDING_ANNOTATIONS.has(name)) {
    const isNamed = args?.children.some((argument) => /^(?:value|name|)$/.test(argument.get("key")?.text ?? ""));
    const identifier = annotation.parent?.parent?.get("name");
    const site = identifier && !isNamed && facts.names.siteAt(identifier.start);
    if (site) facts.names.pin(site, "reflection");
  } else if (args && isForFramework(facts, name)) {
    pinMentioned(facts, args);
  }
}

/** A string in an annotation may name a method, as in `@MethodSource("cases")`, or a parameter, as in `key = "#id"`. */
function pinMentioned(facts: Facts, node: SyntaxNode): void {
  const { names } = facts;
  const words = wordsInLiteral(node);
  if (!words) {
    for (const child of node.children) pinMentioned(facts, child);
    return;
  }
  if (/^"[\w.#$]+"$/.test(node.text) && !facts.classByBody.has(names.root)) {
    for (const word of words) names.pinNamed(word, "reflection", METHOD | TYPE);
  }
  for (const [, word = ""] of node.text.matchAll(/#(\w+)/g)) names.pinNamed(word, "reflection");
}
