import { append, getOrCreate, wordSet } from "../../collections";
import { checkBaseCount } from "../../program/ancestry";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { isExported } from "./naming";
import { bare, embeddedName, first, hasNames, isName, isTypeLiteral, last, parentOf, part } from "./nodes";
import type { Outline } from "./outline";

/** A predeclared or library type that is built from none of the text's own. */
export const FOREIGN = "foreign";

/**
 * A static type: the syntax that states it, which for a function is its declaration. Undefined when the text does
 * not tell. A pointer is not told apart from what it points to, since both have the same members and show one name.
 */
export type Type = SyntaxNode | typeof FOREIGN | undefined;

const BASIC = wordSet(`bool byte rune string int int8 int16 int32 int64 uint uint8 uint16 uint32 uint64 uintptr float32
  float64 complex64 complex128`);
const PREDECLARED_INTERFACES = wordSet("any error comparable");
export const INCOMPARABLE = wordSet("slice_type map_type function_type");

export function isNode(type: Type): type is SyntaxNode {
  return type !== undefined && type !== FOREIGN;
}

export function isInstantiation({ type }: SyntaxNode): boolean {
  return type === "generic_type" || type === "index_expression" || type === "type_instantiation_expression";
}

export function isQualified({ type }: SyntaxNode): boolean {
  return type === "qualified_type" || type === "selector_expression";
}

interface Members {
  readonly own: ReadonlyMap<string, SyntaxNode>;
  readonly embedded: readonly SyntaxNode[];
}

/** Answers questions about the types that a text states. */
export class Types {
  /** Method declarations by the defined type that they belong to (see `ownerOf`) and then by name. */
  private methodTables: Map<SyntaxNode | string, Map<string, SyntaxNode[]>> | undefined;
  private readonly members = new Map<SyntaxNode, Members>();
  private readonly selected = new Map<SyntaxNode | string, Map<string, Type>>();
  /** Where `follow` ends, by spec. */
  private readonly aliasOf = new Map<SyntaxNode, Type>();
  private readonly definedAs = new Map<SyntaxNode, Type>();
  private readonly signatures = new Map<SyntaxNode, readonly Type[]>();

  constructor(readonly outline: Outline) {}

  /** The `type_spec` or `type_alias` that a name means. */
  specOf(node: SyntaxNode): SyntaxNode | undefined {
    const spec = isName(node) ? this.outline.originOf(node)?.parent : undefined;
    return spec?.type === "type_spec" || spec?.type === "type_alias" ? spec : undefined;
  }

  /** Keeps a name that the program prints, unless it is an alias or a parameter, which leave no trace. */
  pinDefined(name: SyntaxNode): void {
    if (this.specOf(name)?.type === "type_spec") this.outline.pin(name, "observed");
  }

  isTypeParameter(node: SyntaxNode): boolean {
    return this.outline.declarationOf(node)?.role === "class" && !this.specOf(node);
  }

  /** Whether an expression is known to be a type. */
  isType(expression: SyntaxNode): boolean {
    const node = bare(expression);
    if (isInstantiation(node)) return this.isType(first(node));
    if (node.type === "type_elem") return this.isType(first(node));
    if (!isName(node)) return isTypeLiteral(node);
    const declaration = this.outline.declarationOf(node);
    return declaration ? declaration.role === "class" : isPredeclared(node.text);
  }

  /** Follows aliases and, if `underlying`, definitions too, up to a name or a type literal. */
  follow(type: Type, underlying = false): Type {
    if (!isNode(type)) return type;
    const node = bare(type);
    const base = isInstantiation(node) ? bare(first(node)) : node;
    if (isQualified(base)) return base === node ? FOREIGN : undefined;
    const spec = this.specOf(base);
    if (!spec || (spec.type === "type_spec" && !underlying)) return base;
    const known = underlying ? this.definedAs : this.aliasOf;
    if (!known.has(spec)) {
      // Invalid code may define a type by itself.
      known.set(spec, undefined);
      known.set(spec, this.follow(last(spec), underlying));
    }
    return known.get(spec);
  }

  /** The literal that a type is defined as. */
  underlying(type: Type): Type {
    const found = this.follow(type, true);
    if (!isNode(found) || !isName(found)) return found;
    return !this.outline.declarationOf(found) && isPredeclared(found.text) ? FOREIGN : undefined;
  }

  /** Whether a type is certainly no interface, so that it holds values of this one type only. */
  isConcrete(type: Type): boolean {
    const found = this.follow(type, true);
    if (!isNode(found)) return false;
    if (isName(found)) return BASIC.has(found.text) && !this.outline.declarationOf(found);
    return found.type !== "interface_type";
  }

  /** What indexing a value of this type, or receiving from it, gives. */
  element(type: Type): Type {
    const found = this.underlying(type);
    if (!isNode(found)) return found;
    return found.type === "variadic_parameter_declaration" ? last(found) : (found.get("element") ?? found.get("value"));
  }

  key(type: Type): Type {
    const found = this.underlying(type);
    return isNode(found) ? (found.get("key") ?? FOREIGN) : found;
  }

  /** The types of a function's parameters or results, one for each. */
  signature(type: Type, field: "parameters" | "result"): readonly Type[] | undefined {
    const found = this.underlying(type);
    if (!isNode(found) || !found.get("parameters")) return undefined;
    const list = found.get(field);
    if (list?.type !== "parameter_list") return list ? [list] : [];
    return getOrCreate(this.signatures, list, typesOfParameters);
  }

  /** The type of a `literal_value`, which may be elided and follow from the literal around it. */
  ofLiteral(body: SyntaxNode): Type {
    const parent = parentOf(body);
    if (parent.type === "composite_literal") return first(parent);
    const keyed = parentOf(parent).type === "keyed_element";
    const outer = this.ofLiteral(parentOf(keyed ? parentOf(parent) : parent));
    return parent.field === "key" ? this.key(outer) : this.element(outer);
  }

  /** The name in a method's receiver: its origin if the text declares it, else its spelling. */
  ownerOf(method: SyntaxNode): SyntaxNode | string {
    const receiver = part(method, "receiver").children[0];
    return this.identify(this.follow(receiver && last(receiver))) ?? "";
  }

  methodsOf(owner: SyntaxNode | string): ReadonlyMap<string, SyntaxNode[]> | undefined {
    if (!this.methodTables) {
      this.methodTables = new Map();
      for (const method of this.outline.methods) {
        const table = getOrCreate(this.methodTables, this.ownerOf(method), () => new Map<string, SyntaxNode[]>());
        append(table, part(method, "name").text, method);
      }
    }
    return this.methodTables.get(owner);
  }

  /** What `x.name` selects: a method's declaration, a field's type or a library's member. The shallowest one wins. */
  member(type: Type, name: string): Type {
    const owner = this.follow(type);
    if (!isNode(owner)) return owner;
    const known = getOrCreate(this.selected, this.identify(owner) ?? owner, () => new Map<string, Type>());
    if (!known.has(name)) known.set(name, this.search(owner, name));
    return known.get(name);
  }

  private search(type: Type, name: string): Type {
    const seen = new Set<Type>();
    let foreign = false;
    let unseen = false;
    let embeddings = 0;
    for (let level = [type]; level.length > 0; ) {
      const mayBeHidden = unseen || (foreign && isExported(name));
      const next: Type[] = [];
      for (const candidate of level) {
        const shape = this.underlying(candidate);
        const members = isNode(shape) ? getOrCreate(this.members, shape, membersOf) : undefined;
        const methods = this.methodsOf(this.identify(this.follow(candidate)) ?? "");
        const found = methods?.get(name)?.[0] ?? members?.own.get(name);
        if (found) return mayBeHidden ? undefined : found;
        if (members && !seen.has(shape)) for (const embedded of members.embedded) next.push(embedded);
        seen.add(shape);
        foreign ||= shape === FOREIGN && !this.isConcrete(candidate);
        unseen ||= shape === undefined;
      }
      embeddings += next.length;
      checkBaseCount(embeddings);
      level = next;
    }
    return unseen ? undefined : FOREIGN;
  }

  private identify(type: Type): SyntaxNode | string | undefined {
    return isNode(type) && isName(type) ? (this.outline.originOf(type) ?? type.text) : undefined;
  }
}

function typesOfParameters(list: SyntaxNode): Type[] {
  const types: Type[] = [];
  for (const item of list.children) {
    const shared = typeOfParameter(item);
    for (let count = Math.max(item.children.length - 1, 1); count > 0; count--) types.push(shared);
  }
  return types;
}

/** A variadic parameter's declaration stands for its slice type. */
export function typeOfParameter(declaration: SyntaxNode): SyntaxNode {
  const list = parentOf(declaration);
  const sharesType = !declaration.get("name") && hasNames(list);
  const typed =
    (sharesType && list.children.find((next) => next.start > declaration.start && next.get("name"))) || declaration;
  return typed.type === "variadic_parameter_declaration" ? typed : last(typed);
}

function isPredeclared(name: string): boolean {
  return BASIC.has(name) || PREDECLARED_INTERFACES.has(name);
}

/** The members that a struct or an interface spells out, and the types that it embeds. */
function membersOf(shape: SyntaxNode): Members {
  const own = new Map<string, SyntaxNode>();
  const embedded: SyntaxNode[] = [];
  if (shape.type === "interface_type") {
    for (const element of shape.children) {
      if (element.type === "type_elem") embedded.push(first(element));
      else own.set(first(element).text, element);
    }
  } else if (shape.type === "struct_type") {
    for (const field of first(shape).children) {
      const implied = embeddedName(field);
      if (implied) embedded.push(part(field, "type"));
      for (const name of implied ? [implied] : field.getAll("name")) own.set(name.text, part(field, "type"));
    }
  }
  return { own, embedded };
}
