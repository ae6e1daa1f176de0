import type { Node } from "@babel/types";
import type { OpenSite } from "../../program/open-scope";
import { MEMBER } from "../../program/types";
import { spanOf } from "../../syntax/babel";
import type { Binder } from "./binder";
import { referPrivate } from "./classes";
import { isGlobalObject, noteCode } from "./dynamic";
import { bindFunctionExpression } from "./functions";
import { type Call, isMember, keyName, type Member, unwrapped } from "./nodes";
import { visit } from "./visit";

export function bindMember(binder: Binder, node: Member, called = false): void {
  const { seen } = binder;
  const { object, property, computed } = node;
  const name = keyName(property, computed);
  const site = object.type === "Identifier" ? binder.use(object) : undefined;
  if (site) {
    if (isGlobalObject(site.key)) seen.globalMembers.push([site, node]);
  } else if (object.type === "ThisExpression") {
    if (binder.frame.receiver === "global") seen.globalMembers.push([undefined, node]);
  } else {
    visit(binder, object);
    const inner = binder.dialect && unwrapped(object);
    if (inner?.type === "Identifier" && isGlobalObject(inner.name)) noteAssertedGlobal(binder, inner, node);
  }

  if (computed) visit(binder, property);
  else if (property.type === "PrivateName") referPrivate(binder, property, called);
  if (binder.bare && name !== undefined) followBareMethod(binder, node, name);

  if (name === "name" || name === "inspect" || name === "format" || name === "console") {
    seen.readsNames = true;
  } else if (name === "toString") {
    seen.readsSource = true;
    if (site) seen.stringified.push(site);
  } else if (name === "message") {
    seen.readsMessages = true;
  } else if (name === "catch") {
    seen.catchesRejections = true;
  } else if (name === "callee" || name === "caller") {
    seen.readsCallee = true;
  }
}

/** `(window as any).name`. */
function noteAssertedGlobal({ seen }: Binder, object: Node, access: Member): void {
  const site = seen.uses.findLast(({ start }) => start === object.start);
  if (site) seen.globalMembers.push([site, access]);
}

/** In a bare method, only members of `this` and of the variables that hold it can mean the method. */
function followBareMethod({ names, bare, frame, seen }: Binder, node: Member, name: string): void {
  const { object, property } = node;
  const owner = unwrapped(object);
  if (owner.type === "Super") names.pinNamed(name, "override", MEMBER);
  const isAlias = owner.type === "Identifier" && bare?.aliases.has(names.lookup(owner.name)?.id ?? -1);
  if (!isAlias && !(owner.type === "ThisExpression" && frame.receiver === "bare")) return;
  if (node.computed) names.pinNamed(name, "reflection", MEMBER);
  else if (property.type === "Identifier") seen.uses.push(names.refer(spanOf(property), name, MEMBER, bare?.scope));
}

export function bindCall(binder: Binder, node: Call): void {
  const { names, seen } = binder;
  const { callee } = node;
  let site: OpenSite | undefined;
  if (callee.type === "Identifier") {
    site = node.type === "NewExpression" ? binder.use(callee) : names.refer(binder.nameSpan(callee), callee.name);
  } else if (isMember(callee)) {
    bindMember(binder, callee, true);
  } else {
    visit(binder, callee);
  }
  noteCode(binder, node, site);
  if (binder.dialect) visit(binder, node.typeParameters);

  const name = site?.key;
  if (name === "inspect" || name === "format") seen.readsNames = true;
  else if (name === "String") seen.readsSource = true;
  for (const argument of node.arguments) {
    if (name === "String") visitStringified(binder, argument);
    else if (site || (argument.type !== "FunctionExpression" && argument.type !== "ArrowFunctionExpression")) {
      visit(binder, argument);
    } else bindFunctionExpression(binder, argument);
  }
}

/** Binds an operand that may be turned into text, which for a function is its source. */
export function visitStringified(binder: Binder, node: Node): void {
  if (node.type === "Identifier") binder.seen.stringified.push(binder.use(node));
  else visit(binder, node);
}
