// The constructs that open a scope.
import type { OpenSite } from "../../program/open-scope";
import { errorAt } from "../../syntax/parse-tree";
import type { SyntaxNode } from "../../syntax/syntax-node";
import type { Binder } from "./binder";
import type { Definition } from "./facts";
import { decoratorsOf, firstChild, isTrueAlias, lastChild, parametersOf, part, typeName } from "./nodes";
import { checkIterable, checkParameters } from "./rejections";
import { bindTarget } from "./targets";

export function bindComprehension(binder: Binder, node: SyntaxNode): void {
  const { scopes, facts } = binder;
  const outer = scopes.frame;
  const isList = node.type === "list_comprehension";
  const first = node.children[1] as SyntaxNode;
  binder.visitFrom(first, 1);
  // Python 2 runs a list comprehension in the scope around it.
  const { scope } = isList && binder.dialect.python2 ? outer : scopes.open("comprehension");
  for (const child of node.children) {
    if (child.type !== "for_in_clause") {
      binder.visit(child);
      continue;
    }
    checkIterable(child);
    bindTarget(binder, firstChild(child));
    if (child !== first) binder.visitFrom(child, 1);
  }
  if (isList && scope !== outer.scope) facts.listComprehensions.push({ scope, outer, end: node.end });
  scopes.enter(outer);
}

export function bindDefinition(binder: Binder, node: SyntaxNode): void {
  const { scopes, facts } = binder;
  const outer = scopes.frame;
  const isClass = node.type === "class_definition";
  const name = node.get("name");
  const parameters = parametersOf(node);
  checkParameters(node, parameters);
  const site = name && scopes.declare(name, isClass ? "class" : "function");
  const decorators = decoratorsOf(node);
  const { scope } = outer;
  const definition: Definition = {
    node,
    site,
    outer,
    decorators,
    parameters,
    firstSite: scopes.names.sites.length,
    endOfSites: 0,
    scope,
    mangles: false,
    isSimple: true,
  };
  if (outer.owner) outer.owner.isSimple = false;
  (isClass ? facts.classes : facts.functions).push(definition);

  for (const { fallback } of parameters) if (fallback) binder.visit(fallback);
  bindTypeParameters(binder, node.get("type_parameters"));
  for (const { annotation } of parameters) if (annotation) binder.visit(annotation);
  const header = node.get(isClass ? "superclasses" : "return_type");
  if (header) binder.visit(header);

  definition.scope = scopes.open(isClass ? "class" : "function", definition).scope;
  for (const parameter of parameters) parameter.site = bindParameter(binder, parameter.target);
  binder.visit(part(node, "body"));
  definition.endOfSites = scopes.names.sites.length;
  scopes.enter(outer);
}

function bindParameter(binder: Binder, target: SyntaxNode): OpenSite | undefined {
  if (target.type !== "identifier") {
    for (const child of target.children) bindParameter(binder, child);
    return undefined;
  }
  const site = binder.scopes.declare(target, "parameter");
  if (binder.scopes.names.declarationOf(site)?.site !== site)
    throw errorAt(target, `duplicate parameter "${site.key}"`);
  binder.echo(site);
  return site;
}

export function bindAlias(binder: Binder, statement: SyntaxNode): void {
  const { scopes } = binder;
  const outer = scopes.frame;
  if (!isTrueAlias(statement)) {
    scopes.refer(statement.all[0] as SyntaxNode);
    for (const side of statement.children) binder.visit(firstChild(side));
    return;
  }
  scopes.declare(typeName(statement), "class");
  binder.facts.hasTypeDeclarations = true;
  bindTypeParameters(binder, firstChild(firstChild(statement)).find("type_parameter"));
  binder.visit(lastChild(statement));
  scopes.enter(outer);
}

/** Leaves their scope open. */
function bindTypeParameters(binder: Binder, list: SyntaxNode | undefined): void {
  if (!list) return;
  binder.facts.hasTypeDeclarations = true;
  binder.scopes.open("types");
  for (const parameter of list.children) {
    const name = typeName(parameter);
    if (name.type !== "identifier") throw errorAt(name, "expected a name");
    binder.scopes.declare(name, "class");
    const constrained = parameter.find("constrained_type");
    if (constrained) binder.annotation(lastChild(constrained));
  }
}
