/* Structures, unions, classes and enumerations. */
import type { OpenScope } from "../../../program/open-scope";
import { VALUE } from "../../../program/types";
import type { SyntaxNode } from "../../../syntax/syntax-node";
import { visitClass } from "../../cpp/classes";
import { visitOwner } from "../../cpp/qualified";
import { addToVariants } from "../../cpp/variants";
import { Region, TAG, type Type, UNKNOWN, Variants } from "../model";
import type { Token } from "../text/tokens";
import { declareIn } from "./declare";
import { visit, visitChildren } from "./visit";
import type { Walker } from "./walker";

export function visitRecord(walker: Walker, node: SyntaxNode): Type {
  const { names, symbols } = walker;
  const { scope } = names;
  const { region: outer } = symbols;
  const body = node.get("body");
  const { type, name } = visitHead(walker, node, "class");
  const { region } = type;
  if (body && region && walker.cpp) {
    visitClass(walker, node, region, name);
    // The members of an anonymous union are names of the scope around it.
    const isAnonymous = !name && !node.parent?.get("declarator") && node.parent?.type !== "type_descriptor";
    for (const { site, spaces } of (isAnonymous && region.scope?.all()) || []) symbols.alias(site, spaces, 0, scope);
  } else if (body && region) {
    symbols.regions.set(walker.open(body), region);
    visitChildren(walker, body);
  }
  names.scope = scope;
  symbols.region = outer;
  return type;
}

export function visitEnum(walker: Walker, node: SyntaxNode): Type {
  const { names, symbols, code } = walker;
  const { scope } = names;
  const { region: outer } = symbols;
  const { type } = visitHead(walker, node, "enum");
  const [base, body] = [node.get("base"), node.get("body")];
  if (base) visit(walker, base);
  const isScoped = body && (node.has("class") || node.has("struct"));
  const home = isScoped ? walker.open(body) : outsideRecords(walker);
  if (isScoped && type.region) type.region.scope = home;
  for (const enumerator of body?.children ?? []) {
    const [name, value] = [code.nameOf(enumerator.get("name")), enumerator.get("value")];
    if (value) visit(walker, value);
    if (!name) continue;
    const site = declareIn(walker, name, "variable", VALUE, home);
    names.pin(site, "field");
    symbols.describe(site, name, "object", type).defined = true;
  }
  if (isScoped && type.region) addToVariants(symbols, type.region);
  names.scope = scope;
  symbols.region = outer;
  return type;
}

function visitHead(walker: Walker, node: SyntaxNode, kind: "class" | "enum"): { type: Type; name?: Token } {
  const { symbols, code } = walker;
  const { owner, last, args: specialised } = visitOwner(walker, node.get("name"));
  const name = code.nameOf(last);
  if (!name) return { type: new Region(kind, "", symbols.region).type };
  const defines = node.get("body") !== undefined;
  const standsAlone =
    node.field === undefined || (node.parent?.type === "field_declaration" && !node.parent.get("declarator"));
  const declares = defines || standsAlone;
  const isNew = !owner && !specialised && (declares || !symbols.find(name, TAG));
  const entity = isNew
    ? declareTag(walker, name, kind, declares)
    : owner
      ? symbols.useMember(name, owner, TAG)
      : symbols.use(name, TAG);
  if (!defines) return { type: entity?.type ?? UNKNOWN };

  const first = entity?.type.region;
  const outer = owner?.region ?? symbols.region;
  const region = first && !entity.defined && !specialised ? first : new Region(kind, name.text, outer);
  if (first && region !== first) {
    region.primary = first;
    first.variants ??= new Variants(kind, name.text, first.outer);
  }
  if (entity && !specialised) entity.defined = true;
  region.site = entity?.site;
  region.foreign = !entity || outer.foreign;
  if (owner) symbols.enter(outer);
  return { type: region.type, name };
}

/** A tag that is only mentioned gets no role, and so is no name of the text, until a declaration follows. */
export function declareTag(walker: Walker, name: Token, kind: "class" | "enum", declares: boolean) {
  const { symbols } = walker;
  const isLocal = !walker.cpp && walker.enclosing !== undefined;
  const scope = declares || isLocal ? outsideRecords(walker) : symbols.namespace;
  const site = declareIn(walker, name, declares ? "class" : null, TAG, scope);
  // A tag of that name further out would be the one that is meant.
  if (!declares && scope.parent) symbols.claim(site, TAG, scope.parent);
  const known = symbols.entities[site.binding];
  const entity = known ?? symbols.describe(site, name, "type", new Region(kind, name.text, symbols.region).type);
  if (entity.branch !== name.branch) entity.branch = undefined;
  entity.internal = walker.internal;
  return entity;
}

/** In C, what a structure declares besides its fields belongs to the scope around it. */
function outsideRecords({ symbols, cpp }: Walker): OpenScope {
  let scope = symbols.home;
  while (!cpp && scope.parent && symbols.regions.has(scope)) scope = scope.parent;
  return scope;
}
