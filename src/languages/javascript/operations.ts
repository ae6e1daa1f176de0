import type { Node } from "@babel/types";
import type { OpenSite } from "../../program/open-scope";
import { MEMBER } from "../../program/types";
import { spanOf } from "../../syntax/babel";
import type { Binder } from "./binder";
import { referPrivate } from "./classes";
import { isGlobalObject, mayRunCode, noteCode } from "./dynamic";
import { bindFunctionExpression } from "./functions";
import { type Call, isFunctionLiteral, isInspector, isMember, keyName, type Member, unwrapped } from "./nodes";
import { visit } from "./visit";

/** Gives the name of the member, unless it is computed. */
export function bindMember(binder: Binder, node: Member, usage?: "called" | "assigned"): string | undefined {
  const { seen } = binder;
  const { object, property, computed } = node;
  const name = keyName(property, computed);
  const { type } = object;
  const site = type === "Identifier" ? binder.use(object) : undefined;
  if (site) {
    if (isGlobalObject(site.key)) seen.globalMembers.push([site, name]);
  } else if (type === "ThisExpression") {
    const { receiver } = binder.frame;
    if (receiver === "global") seen.globalMembers.push([undefined, name]);
    else if (typeof receiver === "object") seen.sloppyMembers.push([receiver, name]);
  } else {
    if (name === "join") visitStringified(binder, object);
    else visit(binder, object);
    if (binder.dialect) noteAssertedGlobal(binder, unwrapped(object), name);
  }

  if (computed) visit(binder, property);
  else if (property.type === "PrivateName") referPrivate(binder, property, usage === "called");
  if (name === undefined) return name;
  if (binder.bare) followBareMethod(binder, node, name);
  noteKey(binder, name);
  if (site && usage === "assigned") seen.attached.push([site, name]);
  if (site && name === "toString") seen.stringified.push(site);
  return name;
}

/** Notes a member through which a program may come to see a name. */
export function noteKey({ seen }: Binder, name: string): void {
  if (name === "name" || name === "console" || isInspector(name)) seen.readsNames = true;
  else if (name === "toString") seen.readsSource = true;
  else if (name === "stdout") seen.writesOut = true;
  else if (name === "message") seen.readsMessages = true;
  else if (name === "catch") seen.catchesUnseen = true;
  else if (name === "callee" || name === "caller") seen.readsCallee = true;
}

/** `(window as any).name`. */
function noteAssertedGlobal({ names, seen }: Binder, object: Node, member: string | undefined): void {
  if (object.type !== "Identifier" || !isGlobalObject(object.name)) return;
  seen.globalMembers.push([names.siteAt(spanOf(object).start), member]);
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
  const { type } = callee;
  let site: OpenSite | undefined;
  let name: string | undefined;
  if (type === "Identifier") {
    name = callee.name;
    site = node.type === "NewExpression" ? binder.use(callee) : names.refer(spanOf(callee), name);
  } else if (type === "MemberExpression" || type === "OptionalMemberExpression") {
    name = bindMember(binder, callee, "called");
  } else if (type === "FunctionExpression") {
    bindFunctionExpression(binder, callee, binder.frame.strict ? "other" : "global");
  } else {
    visit(binder, callee);
    const inner = unwrapped(callee);
    if (inner.type === "Identifier" && mayRunCode(inner.name)) noteCode(binder, node, inner.name, undefined);
  }
  binder.dialect?.types.visit(node.typeParameters);

  const stringifies = name !== undefined && noteCallee(binder, node, name, site);
  for (const argument of node.arguments) {
    if (isFunctionLiteral(argument)) {
      if (site) seen.handed.push([site, undefined]);
      if (site || name === undefined) seen.looseLiterals++;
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

/** Notes what the name of a called variable, at `site`, or member tells. True if it turns its arguments into text. */
function noteCallee(binder: Binder, node: Call, name: string, site: OpenSite | undefined): boolean {
  if (mayRunCode(name)) noteCode(binder, node, name, site);
  else if (isInspector(name)) binder.seen.readsNames = true;
  else if (name === "String") binder.seen.readsSource = true;
  return name === "String" || (!site && (name === "test" || name === "exec" || name === "concat"));
}

/** Binds an operand that may be turned into text, which for a function is its source. */
export function visitStringified(binder: Binder, node: Node): void {
  const { seen } = binder;
  if (node.type === "Identifier") {
    seen.stringified.push(binder.use(node));
  } else if (isMember(node)) {
    seen.stringifiedMembers.push(bindMember(binder, node));
  } else if (node.type === "ArrayExpression") {
    for (const item of node.elements) if (item) visitStringified(binder, item);
  } else {
    if (isFunctionLiteral(node)) seen.readsSource = true;
    visit(binder, node);
  }
}
