import { append, wordSet } from "../../collections";
import type { OpenScope } from "../../program/open-scope";
import { TYPE, VALUE } from "../../program/types";
import { errorAt } from "../../syntax/parse-tree";
import { NO_NODES, type SyntaxNode } from "../../syntax/syntax-node";
import { Class, METHOD, NOWHERE } from "./facts";
import { hasModifier, parametersOf, pathOf } from "./nodes";
import { nameOf, topLevelOf } from "./parse";
import { outlive } from "./patterns";
import { bindStatement } from "./statements";
import { CALLABLE, type Walker } from "./walker";

export const CLASS_DECLARATIONS = wordSet(`class_declaration interface_declaration enum_declaration record_declaration
  annotation_type_declaration`);
const BARE_MEMBERS = wordSet(`method_declaration constructor_declaration compact_constructor_declaration
  field_declaration static_initializer`);

/** Binds the code or a companion. Bare members make the outermost scope the body of a class that is out of sight. */
export function bindFile(walker: Walker, root: SyntaxNode): void {
  const { names, facts } = walker;
  const nodes = topLevelOf(root);
  let fragment: Class | undefined;
  if (nodes.some(({ type }) => BARE_MEMBERS.has(type))) {
    fragment = facts.classByBody.get(names.root) ?? addClass(walker, root, names.root, names.root);
  }
  const inheritedMethods = inheritedMethodsOf(nodes);
  for (const node of nodes) {
    if (node.type === "import_declaration") facts.imports.push(node);
    else if (node.type === "package_declaration") facts.packages.add(pathOf(node.children.at(-1) ?? node));
    else if (node.type === "module_declaration") continue;
    else if (CLASS_DECLARATIONS.has(node.type)) bindClass(walker, node, names.root, 0);
    else if (fragment && isBareMember(node)) bindMember(walker, node, fragment, inheritedMethods);
    else outlive(walker, node, bindStatement(walker, node, names.root));
  }
  names.scope = names.root;
}

export function bindClass(walker: Walker, node: SyntaxNode, scope: OpenScope, visibleFrom: number): void {
  const { names, facts } = walker;
  const inheritable = !hasModifier(node, "private");
  walker.visit(node.find("modifiers"));
  const site = walker.declare(node.get("name") ?? node, "class", { spaces: TYPE, scope, visibleFrom, inheritable });

  // No class may have the name of one that encloses it.
  for (let outer = facts.classAround(scope); outer; outer = outer.outer) {
    const declaration = names.declarationOf(outer.site);
    if (declaration) names.attach(NOWHERE, declaration).scope = scope.id;
  }

  const header = names.open();
  for (const child of node.children) {
    if (child.type === "type_parameters") bindTypeParameters(walker, child);
    else if (/^(?:superclass|super_interfaces|extends_interfaces|permits)$/.test(child.type)) walker.visit(child);
  }
  const declared = addClass(walker, node, header, names.open());
  declared.site = site;
  facts.classNames.add(site.key);
  facts.classByDeclaration.set(site.binding, declared);
  for (const component of parametersOf(node)) bindField(walker, component, VALUE | METHOD);
  bindMembers(walker, node.get("body"), declared);
  names.close();
  names.close();
}

export function bindAnonymousClass(walker: Walker, node: SyntaxNode, body: SyntaxNode): void {
  const { names } = walker;
  const header = names.scope;
  const anonymous = addClass(walker, node, header, names.open());
  walker.facts.anonymousClasses.set(node, anonymous);
  bindMembers(walker, body, anonymous);
  names.close();
}

function addClass({ facts }: Walker, node: SyntaxNode, header: OpenScope, body: OpenScope): Class {
  const outer = facts.classAround(header);
  const added = new Class(node, header, body, outer);
  facts.classes.push(added);
  facts.classByBody.set(body, added);
  return added;
}

/** Beside a bare method, the grammar takes a field for a local variable. */
function isBareMember({ type }: SyntaxNode): boolean {
  return BARE_MEMBERS.has(type) || type === "local_variable_declaration";
}

function bindMembers(walker: Walker, body: SyntaxNode | undefined, owner: Class): void {
  const members = body?.children ?? NO_NODES;
  const inheritedMethods = inheritedMethodsOf(members);
  for (const member of members) bindMember(walker, member, owner, inheritedMethods);
}

/** The names of which subtypes inherit at least one overload. */
function inheritedMethodsOf(members: readonly SyntaxNode[]): ReadonlySet<string> {
  const inherited = new Set<string>();
  for (const member of members) {
    if (member.type !== "method_declaration" || hasModifier(member, "private")) continue;
    if (member.parent?.type === "interface_body" && hasModifier(member, "static")) continue;
    inherited.add(nameOf(member.get("name") ?? member));
  }
  return inherited;
}

function bindMember(walker: Walker, node: SyntaxNode, owner: Class, inheritedMethods: ReadonlySet<string>): void {
  const { names, facts } = walker;
  switch (node.type) {
    case "method_declaration": {
      const identifier = node.get("name") ?? node;
      const name = nameOf(identifier);
      const scope = names.open(CALLABLE);
      bindSignatureStart(walker, node);
      names.close();
      const options = { spaces: METHOD, scope: owner.body, inheritable: inheritedMethods.has(name) };
      const method = { node, name, site: walker.declare(identifier, "function", options), owner, scope };
      owner.methods.push(method);
      append(facts.methods, method.site.binding, method);
      names.scope = scope;
      bindCallable(walker, node, identifier);
      return;
    }
    case "constructor_declaration":
    case "compact_constructor_declaration":
      bindConstructor(walker, node, owner);
      return;
    case "field_declaration":
    case "constant_declaration":
    case "local_variable_declaration":
    case "enum_constant":
      bindField(walker, node, VALUE);
      return;
    case "annotation_type_element_declaration":
      bindField(walker, node, METHOD);
      return;
    case "enum_body_declarations":
      bindMembers(walker, node, owner);
      return;
    case "block":
    case "static_initializer":
      bindInitializer(walker, node);
      return;
    default:
      bindClass(walker, node, owner.body, 0);
  }
}

function bindField(walker: Walker, node: SyntaxNode, spaces: number, inheritable = !hasModifier(node, "private")) {
  for (const child of node.children) {
    if (child.field === "name") walker.declare(child, "variable", { spaces, pin: "field", inheritable });
    else if (child.type === "variable_declarator") bindField(walker, child, spaces, inheritable);
    else if (child.type === "class_body") bindAnonymousClass(walker, node, child);
    else if (child.field === "value" || child.field === "arguments") bindInitializer(walker, child);
    else walker.visit(child);
  }
}

/** The scope in between lets a variable or lambda parameter shadow a field. */
function bindInitializer(walker: Walker, node: SyntaxNode): void {
  walker.names.open(CALLABLE);
  walker.visit(node);
  walker.names.close();
}

function bindConstructor(walker: Walker, node: SyntaxNode, owner: Class): void {
  const { names, facts } = walker;
  const identifier = node.get("name") ?? node;
  const declaration = names.declarationOf(owner.site);
  if (declaration?.name === nameOf(identifier)) {
    names.attach(identifier, declaration);
  } else if (owner.isFragment) {
    owner.site = walker.declare(identifier, "function", { spaces: TYPE, scope: owner.body });
    facts.classByDeclaration.set(owner.site.binding, owner);
  } else {
    throw errorAt(identifier, "a method needs a return type");
  }

  const scope = names.open(CALLABLE);
  bindSignatureStart(walker, node);
  bindCallable(walker, node, identifier);
  if (owner.node.type === "record_declaration" && isCanonical(node, owner)) {
    for (const { site, role } of scope.all()) if (role === "parameter") names.pin(site, "field");
  }
}

/** The canonical constructor of a record must name its parameters as the components are named. */
function isCanonical(constructorNode: SyntaxNode, record: Class): boolean {
  const namesIn = (node: SyntaxNode) =>
    parametersOf(node)
      .map((parameter) => nameOf((parameter.find("variable_declarator") ?? parameter).get("name") ?? parameter))
      .join();
  const countIn = (node: SyntaxNode) => node.get("parameters")?.children.length;
  const callsThis = constructorNode.get("body")?.children[0]?.get("constructor")?.type === "this";
  return (
    !callsThis && countIn(constructorNode) === countIn(record.node) && namesIn(constructorNode) === namesIn(record.node)
  );
}

/** What stands before the name of a method or constructor. */
function bindSignatureStart(walker: Walker, node: SyntaxNode): void {
  for (const child of node.children) {
    if (child.field === "name") return;
    if (child.type === "type_parameters") bindTypeParameters(walker, child);
    else walker.visit(child);
  }
}

/** What follows the name. It closes the scope. */
function bindCallable(walker: Walker, node: SyntaxNode, identifier: SyntaxNode): void {
  for (const child of node.children) {
    if (child.start <= identifier.start) continue;
    if (child.field === "parameters") walker.parameters(child);
    else if (child.field === "body") bindStatement(walker, child, walker.names.scope);
    else walker.visit(child);
  }
  walker.names.close();
}

function bindTypeParameters(walker: Walker, list: SyntaxNode): void {
  for (const parameter of list.children) {
    for (const child of parameter.children) {
      if (child.type === "type_identifier") walker.declare(child, "class", { spaces: TYPE });
      else walker.visit(child);
    }
  }
}
