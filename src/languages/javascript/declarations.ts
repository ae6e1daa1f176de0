import type { AssignmentExpression, Identifier, Node, ObjectPattern, VariableDeclaration } from "@babel/types";
import type { OpenSite } from "../../program/open-scope";
import { type Role, VALUE } from "../../program/types";
import { spanOf } from "../../syntax/babel";
import type { Binder } from "./binder";
import { bindFunctionExpression } from "./functions";
import { isRequire } from "./modules";
import { isAnonymous, isFunctionLiteral, isMember, keyName, lastName, unwrapped } from "./nodes";
import { bindMember, noteKey, visitStringified } from "./operations";
import { visit } from "./visit";

const NEVER = Number.POSITIVE_INFINITY;

/** What a pattern does with the names in it. A "signature" has parameters but no body. */
export type Target = "var" | "lexical" | "parameter" | "signature" | "assigned";

export function bindVariables(binder: Binder, { kind, declarations, declare }: VariableDeclaration): void {
  const { names, frame } = binder;
  const target = kind === "var" ? "var" : "lexical";
  for (const { id, init } of declarations) {
    const value = init && unwrapped(init);
    const required = value && isRequire(value);
    const outer = binder.marking;
    if (declare || (required && !names.settings.renameImports)) {
      const from = kind === "var" ? frame.scope : names.scope;
      binder.marking = outer?.from === from ? outer : { from, pin: declare ? "external" : "import" };
    }
    const site = bindTarget(binder, id, target, roleOf(value));
    binder.marking = outer;
    if (site && required) binder.seen.imports.push(site);
    if (site && value?.type === "ThisExpression" && frame.receiver === "bare") binder.bare?.aliases.add(site.binding);
    if (init) bindValue(binder, init, site);
  }
}

export function bindAssignment(binder: Binder, { operator, left, right }: AssignmentExpression): void {
  const site = bindTarget(binder, left, "assigned");
  const assignment = site && binder.seen.assigned.at(-1);
  if (assignment) assignment.settledAt += operator === "=" ? spanOf(right).end - site.end : NEVER;
  if (!site && isFunctionLiteral(right)) binder.seen.functionMembers.push(lastName(left));
  if (operator === "+=") visitStringified(binder, right);
  else bindValue(binder, right, site);
}

/** Binds what is assigned to a variable, which lends its name to a function or class that has none. */
function bindValue(binder: Binder, node: Node, variable: OpenSite | undefined): void {
  if (!variable) return void visit(binder, node);
  const { seen } = binder;
  const value = unwrapped(node);
  if (isAnonymous(value)) seen.namers.set(value, variable);
  if (node.type === "Identifier") seen.copies.push([variable, binder.use(node)]);
  else if (isMember(node)) seen.copies.push([variable, bindMember(binder, node)]);
  else if (isFunctionLiteral(node) && isAnonymous(node)) bindFunctionExpression(binder, node);
  else visit(binder, node);
}

function roleOf(value: Node | null | undefined): Role {
  if (!value) return "variable";
  return isFunctionLiteral(value) ? "function" : value.type === "ClassExpression" ? "class" : "variable";
}

/** Binds a pattern. If it is one name, perhaps with a default, gives its site. */
export function bindTarget(binder: Binder, node: Node, target: Target, role: Role = "variable"): OpenSite | undefined {
  let site: OpenSite | undefined;
  switch (node.type) {
    case "Identifier":
      site = bindName(binder, node, target, role);
      break;
    case "AssignmentPattern":
      site = bindTarget(binder, node.left, target);
      bindValue(binder, node.right, site);
      return site;
    case "ObjectPattern":
      bindProperties(binder, node, target);
      break;
    case "ArrayPattern":
      for (const element of node.elements) if (element) bindTarget(binder, element, target);
      break;
    case "RestElement":
      bindTarget(binder, node.argument, target);
      break;
    case "MemberExpression":
      bindMember(binder, node, "assigned");
      return undefined;
    default:
      visit(binder, node);
      return undefined;
  }
  binder.dialect?.types.visit(node.typeAnnotation);
  return site;
}

function bindName(binder: Binder, id: Identifier, target: Target, role: Role): OpenSite {
  if (target === "assigned") {
    const site = binder.use(id);
    binder.seen.assigned.push({ site, settledAt: binder.frame.strict ? NEVER : site.end });
    return site;
  }
  if (target !== "var") return binder.declare(id, target === "lexical" ? role : "parameter");

  const { names, frame } = binder;
  const site = binder.declare(id, role, VALUE, frame.scope);
  if (frame.scope === names.root) binder.seen.globals.push(site);
  if (frame.interceptors > 0) binder.use(id, site);
  return site;
}

function bindProperties(binder: Binder, { properties }: ObjectPattern, target: Target): void {
  for (const property of properties) {
    if (property.type === "RestElement") {
      bindTarget(binder, property, target);
      continue;
    }
    if (property.computed) visit(binder, property.key);
    noteKey(binder, keyName(property.key, property.computed) ?? "");
    const site = bindTarget(binder, property.value, target);
    if (!site || !property.shorthand) continue;
    // TypeScript rejects `{ a: b }` in a signature, as a likely mistake for a type.
    if (target === "signature") binder.names.pin(site, "field");
    else expandShorthand(site, false);
  }
}

/** In an object literal `__proto__: x` sets the prototype, while the shorthand makes a property. */
export function expandShorthand(site: OpenSite, inLiteral: boolean): void {
  const key = inLiteral && site.key === "__proto__" ? '["__proto__"]' : site.key;
  site.expansion = { before: `${key}: `, after: "", end: site.end };
}
