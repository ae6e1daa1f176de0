import type { Node } from "@babel/types";
import type { OpenSite } from "../../program/open-scope";
import { MEMBER } from "../../program/types";
import { spanOf } from "../../syntax/babel";
import type { Binder } from "./binder";
import { referPrivate } from "./classes";
import { isGlobalObject, noteCode } from "./dynamic";
import { bindFunctionExpression } from "./functions";
import { type Call, isInspector, isMember, keyName, type Member, unwrapped } from "./nodes";
import { visit } from "./visit";

/** Gives the name of the member, unless it is computed. */
export function bindMember(binder: Binder, node: Member, usage?: "called" | "assigned"): string | undefined {
  const { seen } = binder;
  const { object, property, computed } = node;
  const name = keyName(property, computed);
  const site = object.type === "Identifier" ? binder.use(object) : undefined;
  if (site) {
    if (isGlobalObject(site.key)) seen.globalMembers.push([site, node]);
  } else if (object.type === "ThisExpression") {
    const { receiver } = binder.frame;
    if (receiver === "global") seen.globalMembers.push([undefined, node]);
    else if (typeof receiver === "object") seen.sloppyMembers.push([receiver, node]);
  } else {
    visit(binder, object);
    const inner = binder.dialect && unwrapped(object);
    if (inner?.type === "Identifier" && isGlobalObject(inner.name)) noteAssertedGlobal(binder, inner, node);
  }

  if (computed) visit(binder, property);
  else if (property.type === "PrivateName") referPrivate(binder, property, usage === "called");
  if (binder.bare && name !== undefined) followBareMethod(binder, node, name);

  noteKey(binder, name);
  if (site && name !== undefined && usage === "assigned") seen.attached.push([site, name]);
  if (site && name === "toString") seen.stringified.push(site);
  return name;
}

/** Notes a member through which a program may come to see a name. */
export function noteKey({ seen }: Binder, name: string | undefined): void {
  if (name === "name" || name === "console" || isInspector(name)) seen.readsNames = true;
  else if (name === "toString") seen.readsSource = true;
  else if (name === "message") seen.readsMessages = true;
  else if (name === "catch") seen.catchesUnseen = true;
  else if (name === "callee" || name === "caller") seen.readsCallee = true;
}

/** `(window as any).name`. */
function noteAssertedGlobal({ seen }: Binder, object: Node, access: Member): void {
  const site = seen.uses.findLast(({ start }) => start === object.start);
  if (site) seen.globalMembers.push([site, access]);
}

/** In a bare method, only members of `this` and of the variables that hold it can mean the method. */
function followBareMethod({ names, bare, frame }: Binder, node: Member, name: string): void {
  const { object, property } = node;
  const owner = unwrapped(object);
  if (owner.type === "Super") names.pinNamed(name, "override", MEMBER);
  const isAlias = owner.type === "Identifier" && bare?.aliases.has(names.lookup(owner.name)?.id ?? -1);
  if (!isAlias && !(owner.type === "ThisExpression" && frame.receiver === "bare")) return;
  if (node.computed) names.pinNamed(name, "reflection", MEMBER);
  else if (property.type === "Identifier") names.refer(spanOf(property), name, MEMBER, bare?.scope);
}

export function bindCall(binder: Binder, node: Call): void {
  const { names, seen } = binder;
  const { callee } = node;
  let site: OpenSite | undefined;
  let member: string | undefined;
  if (callee.type === "Identifier") {
    site = node.type === "NewExpression" ? binder.use(callee) : names.refer(binder.nameSpan(callee), callee.name);
  } else if (isMember(callee)) {
    member = bindMember(binder, callee, "called");
  } else if (callee.type === "FunctionExpression") {
    bindFunctionExpression(binder, callee, binder.frame.strict ? "other" : "global");
  } else {
    visit(binder, callee);
  }
  noteCode(binder, node, site, member);
  if (binder.dialect) visit(binder, node.typeParameters);

  const name = site ? site.key : member;
  if (name === "String") seen.readsSource = true;
  else if (isInspector(name)) seen.readsNames = true;
  const stringifies = name === "String" || member === "test" || member === "exec";
  for (const argument of node.arguments) {
    if (argument.type === "FunctionExpression" || argument.type === "ArrowFunctionExpression") {
      if (site) seen.handed.push([site, undefined]);
      if (member === undefined) seen.looseLiterals++;
      bindFunctionExpression(binder, argument);
    } else if (stringifies) {
      visitStringified(binder, argument);
    } else if (site && argument.type === "Identifier") {
      seen.handed.push([site, binder.use(argument)]);
    } else {
      visit(binder, argument);
    }
  }
}

/** Binds an operand that may be turned into text, which for a function is its source. */
export function visitStringified(binder: Binder, node: Node): void {
  if (node.type === "Identifier") binder.seen.stringified.push(binder.use(node));
  else if (isMember(node)) binder.seen.stringifiedMembers.push(bindMember(binder, node));
  else visit(binder, node);
}
