import type { OpenScope } from "../../program/open-scope";
import { FUNCTION, MEMBER, VALUE } from "../../program/types";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { ORDINARY_IN_CPP, Region, TAG } from "../c/model";
import type { Token } from "../c/text/tokens";
import { declareIn } from "../c/walk/declare";
import { visitChildren } from "../c/walk/visit";
import type { Walker } from "../c/walk/walker";
import { visitOwner, visitQualified } from "./qualified";

export function visitNamespace(walker: Walker, node: SyntaxNode): void {
  const { names, code, symbols } = walker;
  if (!symbols.regions.has(symbols.home)) walker.reject(node, "a namespace cannot be inside a function");
  const [path, body] = [node.get("name"), node.get("body") as SyntaxNode];
  const isInline = code.stream.text(code.indexOf(node) - 1) === "inline";
  withinNamespace(walker, path ? code.tokensOf(path) : [], isInline, () => {
    walker.enter(names.scope, body.start, body.end);
    visitChildren(walker, body);
  });
}

export function withinNamespace(walker: Walker, path: readonly Token[], isInline: boolean, work: () => void): void {
  const { names, symbols, internal } = walker;
  const { scope } = names;
  const { region } = symbols;
  if (path.length === 0) walker.internal = true;
  for (const name of path) if (name.type === "name") enterNamespace(walker, name, isInline);
  work();
  names.scope = scope;
  symbols.region = region;
  walker.internal = internal;
}

function enterNamespace(walker: Walker, name: Token, isInline: boolean): void {
  const { names, symbols } = walker;
  const { scope } = names;
  const site = declareIn(walker, name, "class", VALUE | TAG, scope);
  const region = symbols.entities[site.binding]?.type.region ?? new Region("namespace", name.text, symbols.region);
  symbols.describe(site, name, "type", region.type).defined = true;
  if (!region.scope) {
    region.scope = names.open();
    region.site = site;
    region.foreign = symbols.region.foreign || /^(std|boost|__gnu_\w+|fmt)$/.test(name.text);
    symbols.regions.set(region.scope, region);
    if (isInline) scope.inherit(region.scope);
    if (region.foreign || symbols.unseenHeaders) names.pin(site, "external");
  }
  names.scope = region.scope;
  symbols.region = region;
}

export function visitUsing(walker: Walker, node: SyntaxNode): void {
  const target = node.children.at(-1) as SyntaxNode;
  if (node.has("namespace") || node.has("enum")) visitDirective(walker, target);
  else visitUsingDeclaration(walker, target);
}

function visitDirective(walker: Walker, target: SyntaxNode): void {
  const { names, symbols } = walker;
  const { region } = visitQualified(walker, target, undefined, TAG).type;
  if (!region || region.foreign) symbols.opensStd = true;
  if (!region?.scope || names.scope.inherits?.includes(region.scope)) return;
  // The names appear as if declared further out, so a local around the directive still hides them.
  if (!symbols.regions.has(names.scope)) linkHidden(walker, region.scope);
  names.scope.inherit(region.scope);
  symbols.openedNamespaces.push([names.scope, region.scope]);
}

function linkHidden({ names, symbols }: Walker, opened: OpenScope): void {
  for (let { scope } = names; scope.parent; scope = scope.parent) {
    if (symbols.regions.has(scope)) continue;
    if (scope !== names.scope) symbols.openedNamespaces.push([scope, opened]);
    for (const local of scope.all()) {
      const hidden = opened.own(local.name, ORDINARY_IN_CPP);
      if (hidden) names.link(local.site, hidden.site);
    }
  }
}

function visitUsingDeclaration(walker: Walker, target: SyntaxNode): void {
  const { names, symbols, code } = walker;
  const { owner, last } = visitOwner(walker, target);
  const name = code.nameOf(last);
  if (!name) return;
  if (!owner) {
    walker.reject(target, 'expected "namespace" or a qualified name');
    return;
  }
  const inClass = symbols.regions.get(symbols.home)?.kind === "class";
  if (inClass && code.tokensOf(target).filter(({ text }) => text === name.text).length > 1) {
    // `using Base::Base` inherits constructors.
    symbols.use(name, TAG);
    return;
  }
  const entity = symbols.useMember(name, owner);
  if (entity) {
    symbols.alias(entity.site, ORDINARY_IN_CPP, name.at);
    return;
  }
  names.pin(symbols.declare(name, null, ORDINARY_IN_CPP), "external");
  if (inClass) names.pinNamed(name.text, "unseen-base", MEMBER);
  // A call that finds this may still find one of the text's functions by its arguments.
  else names.pinNamed(name.text, "external", FUNCTION);
}
