import type {
  ArrowFunctionExpression,
  Directive,
  FunctionDeclaration,
  FunctionExpression,
  Function as FunctionNode,
  Node,
  TSDeclareFunction,
  TSDeclareMethod,
} from "@babel/types";
import type { OpenScope, OpenSite } from "../../program/open-scope";
import { type ScopeRules, VALUE } from "../../program/types";
import { spanOf } from "../../syntax/babel";
import type { Binder, Frame } from "./binder";
import { bindTarget, type Target } from "./declarations";
import { visit, visitAll } from "./visit";

export const CALLABLE: ScopeRules = { callable: true };

export function usesStrict(directives: readonly Directive[]): boolean {
  return directives.length > 0 && directives.some(({ value }) => value.value === "use strict");
}

export function bindFunctionDeclaration(binder: Binder, node: FunctionDeclaration | TSDeclareFunction): void {
  const { names, frame } = binder;
  const { id } = node;
  const site = id && binder.declare(id, "function");
  if (site) {
    binder.seen.namers.set(node, site);
    if (node.declare) names.pin(site, "external");
    if (names.scope === names.root) binder.seen.globals.push(site);
    if (names.scope !== frame.scope && !frame.strict && !node.async && !node.generator) {
      const block = names.scope;
      binder.deferred.push(() => hoist(binder, site, block, frame));
    }
  }
  bindFunction(binder, node, site && !frame.strict ? site : "other");
}

/**
 * In sloppy mode a function in a block is also a variable of the enclosing function (Annex B), unless a declaration in
 * between has its name. It keeps one name with such a declaration, or renaming would switch the hoisting on.
 */
function hoist(binder: Binder, site: OpenSite, block: OpenScope, frame: Frame): void {
  const name = site.key;
  const { names } = binder;
  for (let scope = block.parent; scope && scope !== frame.scope; scope = scope.parent) {
    const between = scope.own(name, VALUE);
    if (between) names.link(site, between.site);
    if (between && !binder.seen.caught.includes(between.site)) return;
  }
  // Whether TypeScript hoists depends on compiler options, so what the name would mean otherwise must follow too.
  const hidden = binder.dialect && names.lookup(name, VALUE, frame.scope);
  if (hidden) names.link(site, hidden.site);
  names.scope = block;
  const variable = names.declare(site, name, "function", { scope: frame.scope, visibleFrom: frame.bodyStart });
  binder.seen.hoisted.push([site, variable]);
  if (frame.scope === names.root) binder.seen.globals.push(variable);
}

export function bindFunctionExpression(
  binder: Binder,
  node: FunctionExpression | ArrowFunctionExpression,
  receiver: Frame["receiver"] = "other",
): void {
  if (node.type === "ArrowFunctionExpression") {
    bindFunction(binder, node, binder.frame.receiver);
  } else if (node.id) {
    binder.names.open();
    const site = binder.declare(node.id, "function");
    binder.seen.namers.set(node, site);
    binder.seen.uses.push(site);
    bindFunction(binder, node, receiver);
    binder.names.close();
  } else {
    bindFunction(binder, node, receiver);
  }
}

export function bindFunction(
  binder: Binder,
  node: FunctionNode | TSDeclareFunction | TSDeclareMethod,
  receiver: Frame["receiver"] = "other",
): void {
  const { names, frame: outer } = binder;
  const body = "body" in node ? node.body : undefined;
  const block = body?.type === "BlockStatement" ? body : undefined;
  // Decorators of parameters are evaluated outside the function.
  for (const parameter of node.params) if ("decorators" in parameter) visitAll(binder, parameter.decorators);

  const strict = outer.strict || (block !== undefined && usesStrict(block.directives));
  binder.frame = {
    scope: names.open(CALLABLE),
    bodyStart: body ? spanOf(body).start : 0,
    strict,
    receiver,
    interceptors: 0,
  };
  binder.dialect?.types.visit(node.typeParameters);
  bindParameters(binder, node.params, body ? "parameter" : "signature");
  binder.dialect?.types.visit(node.returnType);
  if (block) visitAll(binder, block.body);
  else visit(binder, body);
  names.close();
  binder.frame = outer;
}

export function bindParameters(binder: Binder, parameters: readonly Node[], target: Target): void {
  for (const parameter of parameters) {
    if (parameter.type === "TSParameterProperty") {
      const site = bindTarget(binder, parameter.parameter, target);
      if (site) binder.names.pin(site, "field");
      if (site) binder.seen.typedMembers.add(site.key);
    } else if (parameter.type === "Identifier" && parameter.name === "this") {
      visit(binder, parameter.typeAnnotation);
    } else {
      bindTarget(binder, parameter, target);
    }
  }
}
