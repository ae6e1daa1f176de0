import { wordSet } from "../../../collections";
import type { OpenSite } from "../../../program/open-scope";
import { FUNCTION } from "../../../program/types";
import type { SyntaxNode } from "../../../syntax/syntax-node";
import { enterOwner } from "../../cpp/classes";
import { peekEntity, visitOwner } from "../../cpp/qualified";
import { looksLikeUnseenMacro } from "../library";
import { type Entity, FUNCTION_TYPE, INT, type Region, SOME_CLOSED, TAG, type Type, UNKNOWN } from "../model";
import { FOREIGN_KEYWORD, hasCue, LOOP_MACRO, MACRO_SPELLING } from "../text/cues";
import type { Token } from "../text/tokens";
import { type Declarator, isSurelyParameter, type Signature, typeOf, unwrap, visitSuffixes } from "./declarators";
import { declareName, declareType, type Storage } from "./declare";
import { noteStatementMacro, pinArguments } from "./unseen-macros";
import { visit, visitChildren } from "./visit";
import type { Walker } from "./walker";

const BODY_PARTS = wordSet("compound_statement field_initializer_list try_statement declaration");

/** What the declarators of one declaration share. */
interface Head {
  readonly node: SyntaxNode;
  readonly typeNode: SyntaxNode | undefined;
  readonly base: Type;
  readonly storage: Storage;
  readonly isVirtual: boolean;
  readonly hasDefault: boolean;
}

export function visitDeclaration(walker: Walker, node: SyntaxNode): void {
  const { names, symbols, code } = walker;
  const typeNode = node.get("type");
  const named = typeNode && peekEntity(walker, typeNode);
  const unknown = named ? undefined : code.nameOf(typeNode);
  const first = node.get("declarator");
  const isLocal = !symbols.regions.has(symbols.home);
  // The grammar takes `at(i) = 0;` for a pure virtual method.
  if (isLocal && !typeNode && node.has("pure_virtual_clause")) {
    visitAsExpression(walker, node);
    return;
  }
  if (isLocal && node.type === "declaration") {
    // `a * b;` is a product, and a macro on a line of its own is a statement.
    const isMacro = unknown && first && code.tokenOf(first)?.startsLine && hasCue(unknown, MACRO_SPELLING);
    if (isMacro) noteStatementMacro(walker, code.indexOf(node));
    if (isMacro || (named && named.kind !== "type")) {
      visitAsExpression(walker, node);
      return;
    }
  }
  if (first && hidesMacro(walker, node, first, unknown)) pinArguments(walker, first);
  if (unknown && hasCue(unknown, FOREIGN_KEYWORD)) walker.reject(node, `"${unknown.text}" is not a type`);
  if (typeNode?.type === "macro_type_specifier") {
    const { text = "" } = code.tokenOf(typeNode) ?? {};
    if (!symbols.mayBeUnseenMacro(text) && !LOOP_MACRO.fits(text)) walker.reject(first ?? node, 'expected ";"');
    pinArguments(walker, typeNode);
  }
  if (isLocal && node.has("field_initializer_list")) {
    walker.reject(node, "a constructor cannot be inside a function");
  }
  const base = typeNode ? visit(walker, typeNode) : INT;
  const { scope } = names;
  const { region } = symbols;
  const head = headOf(node, typeNode, base);
  for (const child of node.children) {
    if (child.field === "declarator") {
      names.scope = scope;
      symbols.region = region;
      visitDeclarator(walker, head, unwrap(child));
    } else if (child !== typeNode && !BODY_PARTS.has(child.type)) {
      walker.whenComplete(() => visit(walker, child));
    }
  }
  names.scope = scope;
  symbols.region = region;
}

/** `DEFINE(name);`, and `struct { ... } PACKED;`, which declare no such names as the grammar takes them to. */
function hidesMacro(
  { code, symbols }: Walker,
  node: SyntaxNode,
  declarator: SyntaxNode,
  unknownType: Token | undefined,
): boolean {
  if (declarator.type === "parenthesized_declarator") return looksLikeUnseenMacro(unknownType?.text ?? "");
  const name = node.type !== "type_definition" && node.get("type")?.get("body") && code.nameOf(declarator);
  return name ? (symbols.unseenHeaders || name.text.startsWith("_")) && looksLikeUnseenMacro(name.text) : false;
}

/** Takes every name in a node for a use, also those that the grammar takes for parameters. */
function visitAsExpression(walker: Walker, node: SyntaxNode): void {
  for (const child of node.children) {
    if (/declarator$|^parameter_/.test(child.type)) visitAsExpression(walker, child);
    else visit(walker, child);
  }
}

function visitDeclarator(walker: Walker, head: Head, declarator: Declarator): void {
  const { node, typeNode, base, storage } = head;
  const { symbols, code } = walker;
  const args = walker.cpp ? takeArguments(walker, head, declarator) : undefined;
  if (declarator.name?.type === "structured_binding_declarator") {
    const entities = declareBindings(walker, declarator.name, UNKNOWN);
    if (declarator.value && visit(walker, declarator.value).closed && !code.tokenOf(node)?.branch) {
      for (const one of entities) one.type = SOME_CLOSED;
    }
    return;
  }
  const { owner: qualifier, last, args: specialised } = visitOwner(walker, declarator.name);
  const owner = qualifier && storage !== "friend" ? enterOwner(walker, qualifier) : qualifier;
  if (last && !code.nameOf(last)) visit(walker, last);
  const name = code.nameOf(last);
  const typeless = !typeNode;
  const place = owner?.region ?? symbols.regions.get(symbols.home);
  const namesClass =
    typeless && name && (name.text === place?.type.name || (!owner && walker.entityAt(name)?.kind === "type"));
  // No function returns a function, so in `NAME(a)(b)` a macro makes the name.
  const makesName = declarator.call?.parent?.type === "function_declarator";
  const isMacro =
    name && (makesName || (typeless && !namesClass && !owner && declarator.call && hasCue(name, MACRO_SPELLING)));
  const hasBody = node.type === "function_definition";
  if (isMacro) pinArguments(walker, declarator.call as SyntaxNode);
  if (makesName) declarator.call = declarator.suffixes[1];
  const form = isMacro && !makesName ? "type" : hasBody ? "definition" : "prototype";
  const signature = visitSuffixes(walker, declarator, form, node.end);
  const type = typeOf(base, declarator);

  let entity: Entity | undefined;
  if (name && (namesClass || isMacro)) {
    entity = symbols.use(name, TAG);
  } else if (name && node.type === "type_definition") {
    declareType(walker, name, signature ? FUNCTION_TYPE : type);
  } else if (name) {
    const defines = hasBody || declarator.value !== undefined || head.hasDefault;
    const instantiates = specialised !== undefined || node.type === "template_instantiation";
    entity = declareName(walker, name, { type, signature, storage, owner, defines, instantiates });
    // With the name of a class it would be a constructor.
    if (entity && typeless) keepApartFromTypes(walker, entity.site, place);
    if (entity) walker.declared.set(code.indexOf(last as SyntaxNode), entity.site);
    if (entity && head.isVirtual) entity.virtual = true;
    if (entity && declarator.call?.has("virtual_specifier")) walker.names.pin(entity.site, "override");
  }
  if (args) visitAsExpression(walker, args);
  // Whether these are arguments was judged before they could see the name.
  if (args && entity && code.tokensOf(args).some(({ text }) => text === name?.text)) {
    symbols.claim(entity.site, symbols.ordinary, walker.names.scope);
  }
  if (declarator.value) {
    const value = visit(walker, declarator.value);
    // Another `#if` branch may have deduced another type.
    if (entity && isDeduced(node)) entity.type = entity.site.start === name?.start ? value : UNKNOWN;
  }
  if (hasBody) visitBody(walker, node, signature, entity?.site);
}

function keepApartFromTypes({ symbols, names }: Walker, site: OpenSite, place: Region | undefined): void {
  symbols.claim(site, symbols.ordinary, names.scope);
  if (place?.unseen) names.reserve(place.type.name, FUNCTION, place.scope);
}

export function declareBindings(walker: Walker, list: SyntaxNode, type: Type): Entity[] {
  return list.children.flatMap((node) => {
    const name = walker.code.nameOf(node);
    return (name && declareName(walker, name, { type, defines: true })) ?? [];
  });
}

export function isDeduced(node: SyntaxNode): boolean {
  return node.get("type")?.type === "placeholder_type_specifier";
}

function headOf(node: SyntaxNode, typeNode: SyntaxNode | undefined, base: Type): Head {
  const isVirtual = node.has("virtual");
  return {
    node,
    typeNode,
    base,
    storage: storageOf(node),
    isVirtual,
    hasDefault: node.get("default_value") !== undefined,
  };
}

function storageOf(node: SyntaxNode): Storage {
  if (node.parent?.type === "friend_declaration") return "friend";
  const word = node.find("storage_class_specifier")?.text;
  if (word === "static" || word === "extern") return word;
  return node.parent?.type === "linkage_specification" ? "extern" : undefined;
}

/** The grammar reads `T x(a, b);` as a function. Where it is an object, takes the arguments from the declarator. */
function takeArguments(walker: Walker, { node, typeNode }: Head, declarator: Declarator): SyntaxNode | undefined {
  const { symbols } = walker;
  const list = declarator.call?.get("parameters");
  const first = list?.children[0];
  if (!list || !first || node.type !== "declaration" || !typeNode || walker.deferred) return undefined;
  const mentionsValue = (parameter: SyntaxNode): boolean => {
    const type = parameter.get("type");
    if (type && (peekEntity(walker, type)?.kind ?? "type") !== "type") return true;
    const inner = unwrap(parameter.get("declarator"));
    if (inner.depth > 0 && inner.name) return false;
    return inner.suffixes.some((suffix) => suffix.get("parameters")?.children.some(mentionsValue));
  };
  const mayBeValue = (parameter: SyntaxNode) => !isSurelyParameter(walker, parameter);
  const isObject = symbols.regions.has(symbols.home)
    ? list.children.some(mentionsValue) && !declarator.name?.type.startsWith("qualified")
      ? true
      : redeclaresObject(walker, declarator.name)
    : list.children.some(mentionsValue) ||
      (list.children.every(mayBeValue) && (declarator.depth > 0 || typeNode.text !== "void"));
  if (!isObject) return undefined;
  declarator.suffixes.shift();
  declarator.call = undefined;
  return list;
}

function redeclaresObject(walker: Walker, name: SyntaxNode | undefined): boolean {
  const entity = peekEntity(walker, name);
  return entity?.kind === "object" && (!walker.code.nameOf(name) || entity.site.home === walker.symbols.home.id);
}

function visitBody(walker: Walker, node: SyntaxNode, signature: Signature | undefined, site: OpenSite | undefined) {
  if (
    !signature &&
    !walker.symbols.unseenHeaders &&
    !walker.code
      .tokensOf(node)
      .slice(0, 3)
      .some((token) => hasCue(token, MACRO_SPELLING))
  ) {
    walker.reject(node, "a function needs parameters");
  }
  walker.whenComplete(() => {
    const { names, deferred } = walker;
    if (signature) names.scope = signature.scope;
    else walker.open(node);
    walker.functions.set(names.scope, site);
    walker.deferred = undefined;
    for (const child of node.children) {
      if (child.type === "compound_statement") visitChildren(walker, child);
      else if (BODY_PARTS.has(child.type)) visit(walker, child);
    }

    walker.deferred = deferred;
  });
}
