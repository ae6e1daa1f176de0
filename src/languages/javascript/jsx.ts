import type { JSXElement, JSXFragment, JSXOpeningElement, Node } from "@babel/types";
import { entry, getOrCreate } from "../../collections";
import type { OpenScope, OpenSite } from "../../program/open-scope";
import { NAMESPACE, type Spelling } from "../../program/types";
import { spanOf } from "../../syntax/babel";
import type { Binder } from "./binder";
import { visit } from "./visit";

export interface JsxSettings {
  /** The function that makes elements, as a name and the members to take from it. */
  readonly factory: readonly string[];
  /** Further names that compiled elements may use. */
  readonly otherNames: readonly string[];
  /** One use of the factory stands for all the elements in a scope. */
  readonly uses: Map<OpenScope, OpenSite>;
}

// Only the names in tags have a spelling, which is how the naming rules know them.
const COMPONENT: Spelling = { initial: "upper" };
const HOLDER_OF_COMPONENT: Spelling = {};
const FACTORY_PRAGMA = /@jsx\s+([\p{ID_Continue}$.]+)/u;
const FRAGMENT_PRAGMA = /@jsxFrag\s+([\p{ID_Continue}$.]+)/iu;
/** Imports that a build setting, which the text does not show, commonly makes the factory. */
const USUAL_FACTORIES = /^(?:h|m|jsx|createElement|Fragment|[Pp]react)$/;

export function bindJsx(binder: Binder, node: JSXElement | JSXFragment): void {
  useFactory(binder, node);
  if (node.type === "JSXElement") {
    const { name, typeParameters, attributes } = node.openingElement;
    bindTag(binder, name);
    visit(binder, typeParameters);
    for (const item of attributes) bindContent(binder, item.type === "JSXAttribute" ? item.value : item);
  }
  for (const child of node.children) bindContent(binder, child);
  if (node.type === "JSXElement" && node.closingElement) bindTag(binder, node.closingElement.name);
}

function bindContent(binder: Binder, node: Node | null | undefined): void {
  if (node?.type === "JSXExpressionContainer" || node?.type === "JSXSpreadChild") bindContent(binder, node.expression);
  else if (node?.type === "JSXSpreadAttribute") visit(binder, node.argument);
  else if (node?.type !== "JSXText" && node?.type !== "JSXEmptyExpression") visit(binder, node);
}

/** A tag is a variable when it is dotted, or does not start with a small letter. */
function bindTag({ names, seen }: Binder, tag: JSXOpeningElement["name"]): void {
  let root = tag;
  while (root.type === "JSXMemberExpression") root = root.object;
  if (root.type !== "JSXIdentifier" || root.name === "this" || (root === tag && /^[a-z]|-/.test(root.name))) return;
  const site = names.refer(spanOf(root), root.name);
  seen.uses.push(site);
  names.constrain(site, root === tag ? COMPONENT : HOLDER_OF_COMPONENT);
}

/** Every element compiles to a call of a factory that it does not name. */
function useFactory(binder: Binder, element: Node): void {
  const { names, seen } = binder;
  binder.jsx ??= settingsOf(binder);
  const { factory, otherNames, uses } = binder.jsx;
  const site = getOrCreate(uses, names.scope, () => {
    for (const name of otherNames) seen.uses.push(names.referImplicit(name, "protocol"));
    if (binder.dialect) names.referImplicit("JSX", "protocol", NAMESPACE);
    return names.referImplicit(entry(factory, 0), "protocol");
  });
  seen.uses.push(site);
  seen.factories.set(element, site);
}

function settingsOf({ tree, seen }: Binder): JsxSettings {
  const pragma = (pattern: RegExp) => tree.comments.flatMap(({ value }) => pattern.exec(value)?.[1]?.split(".") ?? []);
  const factory = pragma(FACTORY_PRAGMA);
  const [fragment = "React"] = pragma(FRAGMENT_PRAGMA);
  const imported = seen.imports.map(({ key }) => key).filter((name) => USUAL_FACTORIES.test(name));
  return {
    factory: factory.length > 0 ? factory : ["React", "createElement"],
    otherNames: [fragment, ...imported],
    uses: new Map(),
  };
}
