import type { Class, ClassBody, ClassExpression, Node, ObjectExpression, PrivateName } from "@babel/types";
import { entry } from "../../collections";
import type { OpenScope, OpenSite } from "../../program/open-scope";
import { MEMBER, NONE, TYPE, VALUE } from "../../program/types";
import { spanOf } from "../../syntax/babel";
import type { Binder, Frame } from "./binder";
import { expandShorthand } from "./declarations";
import { bindFunction, bindFunctionExpression, CALLABLE } from "./functions";
import { isProtocol } from "./naming";
import { isFunctionLiteral, isMethod, keyName } from "./nodes";
import { PRIVATE } from "./spaces";
import { visit, visitAll } from "./visit";

type ClassMember = ClassBody["body"][number];

export function bindClass(binder: Binder, node: Class): void {
  const { names, seen, frame } = binder;
  visitAll(binder, node.decorators);
  const isExpression = node.type === "ClassExpression";
  if (isExpression) names.open();
  if (node.id) {
    const site = binder.declare(node.id, "class", binder.dialect ? VALUE | TYPE : VALUE);
    seen.namers.set(node, site);
    if (!isExpression && node.declare) names.pin(site, "external");
  }
  const namer = seen.namers.get(node);
  // Its own static members can hand a class on, as `this`, and decorators are told its name.
  if (namer) seen.uses.push(namer);
  if (namer && node.decorators?.length) names.pin(namer, "observed");

  binder.frame = { ...frame, strict: true };
  names.open();
  visit(binder, node.typeParameters);
  if (namer && node.id) binder.dialect?.shareTypeParameters(namer);
  visit(binder, node.superClass);
  visit(binder, node.superTypeParameters);
  visitAll(binder, node.implements);
  names.open();
  const fieldSites: OpenSite[] = [];
  let constructorScope: OpenScope | undefined;
  for (const member of node.body.body) {
    const [firstSite, firstScope] = [names.sites.length, names.scopes.length];
    const method = bindClassMember(binder, member, "other");
    if (binder.dialect && member.type === "ClassProperty" && !member.static)
      for (const site of names.sites.slice(firstSite)) fieldSites.push(site);
    if (member.type === "ClassMethod" && member.kind === "constructor") constructorScope = names.scopes[firstScope];
    if (method && !isExpression && node.declare) names.pin(method, "external");
    if (method?.spaces === MEMBER) seen.methods.push(method);
  }
  if (constructorScope && fieldSites.length > 0) keepApart(binder, fieldSites, constructorScope);
  names.close();
  names.close();
  if (isExpression) names.close();
  binder.frame = frame;
}

/** TypeScript may move the values of fields into the constructor, whose own names must then not hide what they use. */
function keepApart({ names, deferred }: Binder, fieldSites: readonly OpenSite[], constructorScope: OpenScope): void {
  deferred.push(() => {
    for (const { key, spaces, scope, visibleFrom } of fieldSites) {
      if (visibleFrom !== NONE || !(spaces & VALUE) || constructorScope.own(key, VALUE)) continue;
      const meant = names.lookup(key, VALUE, entry(names.scopes, scope));
      if (meant === names.lookup(key, VALUE, constructorScope))
        names.refer({ start: NONE, end: NONE }, key, VALUE, constructorScope);
    }
  });
}

/** Binds methods that come without their class or object. */
export function bindBareMembers(binder: Binder, wrapper: ClassExpression | ObjectExpression): void {
  const { names, frame } = binder;
  binder.bare = { scope: names.open(), aliases: new Set() };
  if (wrapper.type === "ClassExpression") binder.frame = { ...frame, strict: true };
  for (const member of wrapper.type === "ClassExpression" ? wrapper.body.body : wrapper.properties) {
    let method: OpenSite | undefined;
    if (member.type === "SpreadElement") {
      visit(binder, member);
    } else if (member.type === "ObjectMethod") {
      method = declareMember(binder, member.key, member.computed, member.kind === "method");
      bindFunction(binder, member, "bare");
    } else if (member.type === "ObjectProperty") {
      const { key, value, computed } = member;
      if (!member.shorthand) method = declareMember(binder, key, computed, isFunctionLiteral(value));
      if (value.type === "FunctionExpression") bindFunctionExpression(binder, value, "bare");
      else if (member.shorthand && value.type === "Identifier") expandShorthand(binder.use(value), true);
      else visit(binder, value);
    } else {
      method = bindClassMember(binder, member, "bare");
    }
    if (method) names.expose(method);
  }
  names.close();
  binder.frame = frame;
  binder.bare = undefined;
}

/** Gives the site of a member that is a method. */
function bindClassMember(binder: Binder, member: ClassMember, receiver: Frame["receiver"]): OpenSite | undefined {
  const { names } = binder;
  if (member.type === "TSIndexSignature") return void visit(binder, member);
  if (member.type === "StaticBlock") return void bindInitializer(binder, member.body, receiver);

  visitAll(binder, member.decorators);
  const computed = "computed" in member && member.computed;
  if (isMethod(member) ? member.kind === "method" : member.value && isFunctionLiteral(member.value)) {
    binder.seen.functionMembers.push(keyName(member.key, computed));
  }
  if (!isMethod(member)) {
    declareMember(binder, member.key, computed, false);
    binder.dialect?.types.visit(member.typeAnnotation);
    if (member.value) bindInitializer(binder, [member.value], receiver);
    return undefined;
  }
  const site =
    member.kind === "constructor" ? undefined : declareMember(binder, member.key, computed, member.kind === "method");
  if (site) {
    // What becomes of a bare method outside the text is not held against it.
    if (receiver !== "bare") binder.seen.namers.set(member, site);
    if (member.override) names.pin(site, "override");
    const isDecorated = (node: Node) => "decorators" in node && Boolean(node.decorators?.length);
    if (isDecorated(member) || member.params.some(isDecorated)) names.pin(site, "observed");
  }
  bindFunction(binder, member, receiver);
  return site;
}

/** Declares a method, and gives its site, or declares a field or an accessor. */
function declareMember(
  binder: Binder,
  key: Node,
  computed: boolean | undefined,
  method: boolean,
): OpenSite | undefined {
  const { names } = binder;
  const id = key.type === "PrivateName" ? key.id : key;
  if (computed || id.type !== "Identifier") {
    visit(binder, key);
    const name = keyName(key, computed);
    if (name !== undefined) names.pinNamed(name, "reflection", MEMBER);
    return undefined;
  }
  const spaces = id === key ? MEMBER : PRIVATE;
  const pin = !method ? "field" : spaces === MEMBER && isProtocol(id.name) ? "protocol" : undefined;
  const site = names.declare(spanOf(id), id.name, method ? "function" : "variable", { spaces, pin });
  if (!method && binder.dialect) binder.seen.typedMembers.add(id.name);
  return method ? site : undefined;
}

/** Field values and static blocks run as if they were methods. */
function bindInitializer(binder: Binder, body: readonly Node[], receiver: Frame["receiver"]): void {
  const { names, frame } = binder;
  binder.frame = { scope: names.open(CALLABLE), bodyStart: 0, strict: true, receiver, interceptors: 0 };
  visitAll(binder, body);
  names.close();
  binder.frame = frame;
}

export function referPrivate({ names, seen }: Binder, { id }: PrivateName, called = false): void {
  const site = names.refer(spanOf(id), id.name, PRIVATE);
  if (!called) seen.uses.push(site);
}
