import type { SchemaElement } from "hyparquet";
import { membersOf } from "../json-text";

/** The type that holds a set of JSON values. "json" is their text, for values that no one type holds exactly. */
export type Shape =
  | { readonly kind: "null" | "boolean" | "integer" | "long" | "double" | "string" | "json" }
  | { readonly kind: "list"; readonly item: Shape }
  | { readonly kind: "group"; readonly members: ReadonlyMap<string, Shape> };

export const NOTHING: Shape = { kind: "null" };

/** An object with more keys than this uses them as data. */
const MOST_MEMBERS = 1000;

/** The shape that holds all that `shape` does, and this value too. */
export function widen(shape: Shape, json: string): Shape {
  const kind = kindOf(json);
  if (kind === "null" || shape.kind === "json") return shape;
  if (shape.kind !== "null" && shape.kind !== kind) {
    const both = [shape.kind, kind].sort().join(" ");
    return { kind: both === "double integer" ? "double" : both === "integer long" ? "long" : "json" };
  }
  if (kind === "list") {
    const item = shape.kind === "list" ? shape.item : NOTHING;
    return { kind, item: membersOf(json).reduce((all, { text }) => widen(all, text), item) };
  }
  if (kind !== "group") return { kind };
  const members = new Map(shape.kind === "group" ? shape.members : []);
  widenMembers(members, json);
  return members.size > MOST_MEMBERS ? { kind: "json" } : { kind, members };
}

export function widenMembers(members: Map<string, Shape>, json: string): void {
  for (const { key, text } of membersOf(json)) members.set(key, widen(members.get(key) ?? NOTHING, text));
}

/** A "long" is an integer that a double cannot hold. */
function kindOf(json: string): Shape["kind"] {
  if (json === "null") return "null";
  if (json === "true" || json === "false") return "boolean";
  if (json.startsWith('"')) return "string";
  if (json.startsWith("[")) return "list";
  if (json.startsWith("{")) return "group";
  if (!/^-?\d+$/.test(json)) return "double";
  if (Number.isSafeInteger(Number(json))) return "integer";
  return BigInt.asIntN(64, BigInt(json)) === BigInt(json) ? "long" : "json";
}

/** Parquet has no group without members. */
function isKeptAsText(shape: Shape): boolean {
  return shape.kind === "json" || (shape.kind === "group" && shape.members.size === 0);
}

export function schemaOf(name: string, shape: Shape): SchemaElement[] {
  const field = { name, repetition_type: "OPTIONAL" } as const;
  if (isKeptAsText(shape)) return [{ ...field, type: "BYTE_ARRAY", converted_type: "UTF8" }];
  switch (shape.kind) {
    case "group":
      return [{ ...field, num_children: shape.members.size }, ...[...shape.members].flatMap((one) => schemaOf(...one))];
    case "list":
      return [
        { ...field, converted_type: "LIST", num_children: 1 },
        { name: "list", repetition_type: "REPEATED", num_children: 1 },
        ...schemaOf("element", shape.item),
      ];
    case "boolean":
      return [{ ...field, type: "BOOLEAN" }];
    case "double":
      return [{ ...field, type: "DOUBLE" }];
    case "integer":
    case "long":
      return [{ ...field, type: "INT64" }];
    default:
      return [{ ...field, type: "BYTE_ARRAY", converted_type: "UTF8" }];
  }
}

/** A value of this shape as the Parquet writer takes it. */
export function toStored(json: string, shape: Shape): unknown {
  if (json === "null") return null;
  if (isKeptAsText(shape)) return json;
  switch (shape.kind) {
    case "group": {
      // The writer would take a missing "toString" from the prototype.
      const texts = new Map(membersOf(json).map(({ key, text }) => [key, text]));
      return Object.fromEntries(
        Array.from(shape.members, ([key, member]) => [key, toStored(texts.get(key) ?? "null", member)]),
      );
    }
    case "list":
      return membersOf(json).map(({ text }) => toStored(text, shape.item));
    case "double":
      return Number(json);
    case "integer":
    case "long":
      return BigInt(json);
    default:
      return JSON.parse(json);
  }
}
