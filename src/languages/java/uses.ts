// The uses of names that scopes alone cannot resolve (JLS 6.5).
import { entry, getOrCreate, isFirstTime, wordSet } from "../../collections";
import type { Declaration } from "../../program/open-scope";
import { NONE, TYPE, VALUE } from "../../program/types";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { type Call, type Facts, METHOD, type Method, NOWHERE, type Use } from "./facts";
import { accepts, hasModifier, lastPartOf, outerInstanceOf, simpleNameOf } from "./nodes";
import { nameOf } from "./parse";
import { FOREIGN } from "./type";
import type { Types } from "./typing";

const CONSTANT_TYPES = wordSet("int String Integer Character Byte Short");

export function resolveUses(facts: Facts, types: Types): void {
  resolveLabels(facts, types);
  resolveQualifiers(facts);
  if (facts.classByDeclaration.size > 0) resolveSelections(facts, types);
  if (facts.methods.size > 0) resolveCalls(facts, types);
}

/** Before a dot, a variable obscures a type or package of its name, however far out it is declared. */
function resolveQualifiers({ names, qualifiers }: Facts): void {
  for (const site of qualifiers) {
    if (!names.lookup(site.key, VALUE, entry(names.scopes, site.scope), site.start)) site.spaces |= TYPE;
  }
  names.resolve();
  for (const site of qualifiers) if (site.spaces & TYPE && site.binding !== NONE) site.home = names.root.id;
}

/** In a switch over an enum a label is one of its constants, whatever is in scope. In any other it is a variable. */
function resolveLabels(facts: Facts, types: Types): void {
  const { names } = facts;
  for (const { node, scope } of facts.labels) {
    const selector = types.of(node.parent?.parent?.parent?.parent?.get("condition"), scope);
    const known = selector !== undefined && selector !== FOREIGN;
    if (known && (selector.own || !CONSTANT_TYPES.has(selector.name))) continue;
    const variable = names.lookup(nameOf(node), VALUE, scope, node.start);
    const isLocal = variable && !facts.classByBody.has(variable.scope);
    if (isLocal && !mayBeConstant(facts, variable)) {
      // A constant that took this name would make the label doubtful.
      names.free(node, nameOf(node), VALUE, scope);
      continue;
    }
    const site = names.refer(node, nameOf(node), VALUE, scope);
    if (isLocal && !known) names.pin(site, "ambiguous");
  }
}

function mayBeConstant({ identifiers }: Facts, { id }: Declaration): boolean {
  const declarator = identifiers[id]?.parent;
  return declarator?.get("value") !== undefined && hasModifier(declarator.parent ?? declarator, "final");
}

function resolveSelections(facts: Facts, types: Types): void {
  const { names, classNames } = facts;
  for (const use of facts.selections) {
    const { node, scope } = use;
    const outer = node.type === "object_creation_expression" ? outerInstanceOf(node) : undefined;
    const identifier = lastPartOf((outer && node.get("type")) || node);
    const name = nameOf(identifier);
    if (outer && !types.of(outer, scope)) names.pinNamed(name, "ambiguous", TYPE);
    if (!classNames.has(name) || !attachMemberType(facts, types, use, identifier)) {
      reserveUnseenType(facts, types, use, name);
    }
  }
}

/** Says whether the last part of a selection is a type of the text. */
function attachMemberType(
  { names, dottedTypes }: Facts,
  types: Types,
  { node, scope }: Use,
  identifier: SyntaxNode,
): boolean {
  const name = nameOf(identifier);
  const inExpression =
    !dottedTypes.has(node) && (node.type === "field_access" || node.parent?.type === "method_reference");
  const isCreation = node.type === "object_creation_expression";
  const type = isCreation
    ? types.created(node, scope)
    : inExpression
      ? types.of(node, scope)
      : types.named(node, scope);
  const holder = inExpression ? types.of(node.children[0], scope)?.own : undefined;
  const declaration = names.declarationOf(type?.own?.site);
  if (declaration?.name !== name || (holder && types.member(holder, name, VALUE))) return false;
  const site = names.attach(identifier, declaration);
  // A field or type of the qualifier would hide it.
  const qualifier = holder ?? types.named(node.children[0], scope)?.own;
  if (qualifier) site.scope = qualifier.body.id;
  if (holder) site.spaces |= VALUE;
  if (qualifier?.open && qualifier.body !== declaration.scope) names.pin(site, "unseen-base");
  return true;
}

/** `p.Other` and `Till.Inherited` may mean a type that is out of sight, which a renamed class would replace. */
function reserveUnseenType({ names, packages, classNames }: Facts, types: Types, { node, scope }: Use, name: string) {
  const qualifier = entry(node.children, 0);
  const isCreation = node.type === "object_creation_expression";
  if (isCreation || classNames.has(simpleNameOf(qualifier))) {
    const holder = (isCreation ? types.of(qualifier, scope) : types.named(qualifier, scope))?.own;
    const isField = holder && node.type === "field_access" && types.member(holder, name, VALUE);
    if (holder && !isField) names.free(NOWHERE, name, TYPE, holder.body);
  }
  if (packages.size > 0 && packages.has(qualifier.text)) names.reserve(name, TYPE, names.root);
}

function resolveCalls(facts: Facts, types: Types): void {
  const { names } = facts;
  // Whatever a bare method calls on another object is out of sight.
  const onlyBare = facts.classes.every(({ isFragment, methods }) => isFragment || methods.length === 0);
  const hasNamedTypes = facts.classByDeclaration.size > 0;
  const doubted = new Set<string>();
  const unseen = new Map<string, boolean>();
  // A call that fits no bare method of its name means an overload in the class that they were cut out of.
  const isUnseenOverload = (declaration: Declaration | undefined, { name, args }: Call) =>
    declaration?.scope === names.root &&
    getOrCreate(unseen, `${name} ${args?.length}`, () => {
      return facts.methods.get(declaration.id)?.every(({ node }) => !accepts(node, args)) ?? false;
    });

  for (const call of facts.calls) {
    const { name, site } = call;
    const namesakes = types.overloads.named(name);
    if (site) {
      if (namesakes && isUnseenOverload(names.declarationOf(site), call)) site.binding = site.home = NONE;
      continue;
    }
    if (onlyBare && !namesakes && !hasNamedTypes && call.receiver?.type !== "this") continue;
    const receiver = types.receiverOf(call.node, call.scope);
    const declaration = receiver?.own && types.member(receiver.own, name, METHOD);
    if (declaration && !isUnseenOverload(declaration, call)) {
      names.attach(call.label, declaration);
    } else if (!receiver && namesakes) {
      if (!isFirstTime(doubted, `${name} ${call.args?.length}`)) continue;
      for (const method of namesakes) if (mayMean(call, method)) names.pin(method.site, "ambiguous");
    } else if ((!receiver || receiver.own) && isFirstTime(doubted, name)) {
      names.reserve(name, METHOD);
    }
  }
}

function mayMean({ args }: Call, { node, owner }: Method): boolean {
  return !owner.isFragment && accepts(node, args);
}
