import { wordSet } from "../../collections";
import { NO_NODES, type SyntaxNode } from "../../syntax/syntax-node";
import type { Class } from "./facts";

/** A static type. Where it cannot be told there is none, and the value may be anything. */
export interface Type {
  /** The simple name; "[]" for an array, and `FOREIGN` for some type that neither is nor holds one of the text. */
  readonly name: string;
  readonly own?: Class;
  /** Its type arguments, or the element type of an array. */
  readonly args: readonly (Type | undefined)[];
}

export function libraryType(name: string, ...args: (Type | undefined)[]): Type {
  return { name, args };
}

export function typeOfClass(own: Class | undefined): Type | undefined {
  return own && { name: own.site?.key ?? "", own, args: [] };
}

export function superOf(subclass: Class | undefined): Type | undefined {
  const base = subclass?.bases.find(({ node }) => node.type !== "interface_declaration");
  return typeOfClass(base) ?? libraryType("super", undefined);
}

export function arrayOf(element: Type | undefined, dimensions: SyntaxNode | undefined): Type | undefined {
  let type = element;
  for (const token of dimensions?.all ?? NO_NODES) if (token.type === "[") type = libraryType("[]", type);
  return type;
}

/** A type without its array brackets. */
export function innermost(type: Type | undefined): Type | undefined {
  return type?.name === "[]" ? innermost(type.args[0]) : type;
}

export const FOREIGN = libraryType("");
export const PRIMITIVE = libraryType("int");
export const STRING = libraryType("String");
export const OBJECT = libraryType("Object");

/** No class extends these, and their objects hold no others. */
export const SCALARS = wordSet("int String StringBuilder Integer Long Double Float Short Byte Character Boolean Math");

export function isSameType(one: Type | undefined, other: Type | undefined): boolean {
  if (!one || !other) return one === other;
  const alike = one.name === other.name && one.own === other.own && one.args.length === other.args.length;
  return alike && one.args.every((argument, index) => isSameType(argument, other.args[index]));
}

/** Whether nothing that can be reached through the type has a class of the text as its static type. */
export function isForeign(type: Type | undefined): boolean {
  return type !== undefined && !type.own && type.args.every(isForeign);
}
