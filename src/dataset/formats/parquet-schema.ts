import type { SchemaElement, SchemaTree } from "hyparquet";
import { entry } from "../../collections";

export function isText({ converted_type, logical_type }: SchemaElement): boolean {
  return ["UTF8", "STRING", "ENUM", "JSON"].includes(converted_type ?? logical_type?.type ?? "");
}

/**
 * The schema without the annotations by which the libraries would convert values, and round them: decimals to floats,
 * nanoseconds to dates. Rows are read and written under this one, and the file gets the real one.
 */
export function withoutConversions(schema: readonly SchemaElement[]): SchemaElement[] {
  return schema.map((element) => {
    const { converted_type, logical_type, ...plain } = element;
    if (isText(element)) return { ...plain, converted_type: "UTF8" };
    return converted_type === "LIST" || converted_type === "MAP" ? element : plain;
  });
}

/** What each item of a list, of a map or of a repeated field is. */
function itemOf(node: SchemaTree): SchemaTree {
  const [repeated] = node.children;
  if (!repeated || node.element.repetition_type === "REPEATED") return node;
  return repeated.children.length === 1 ? entry(repeated.children, 0) : repeated;
}

/** Turns each map that was read as a group into its list of entries, which the writer takes. */
export function withEntries(value: unknown, node: SchemaTree): unknown {
  if (value === null || value === undefined || node.children.length === 0) return value;
  if (Array.isArray(value)) return value.map((item) => withEntries(item, itemOf(node)));
  const members = node.children.map((child) => {
    const { name } = child.element;
    return [name, withEntries((value as Record<string, unknown>)[name], child)] as const;
  });
  return node.element.converted_type === "MAP" ? entry(members, 0)[1] : Object.fromEntries(members);
}

/** A stored value as JSON, with every digit that it has. */
export function toJson(value: unknown, node: SchemaTree): string {
  const { element, children } = node;
  if (value === null || value === undefined) return "null";
  if (typeof value === "string" || typeof value === "boolean") return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map((item) => toJson(item, itemOf(node))).join(",")}]`;
  if (children.length === 0) return scalarToJson(value as number | bigint | Uint8Array, element);
  const members = children.map((child) => {
    const { name } = child.element;
    return `${JSON.stringify(name)}:${toJson((value as Record<string, unknown>)[name], child)}`;
  });
  return `{${members.join(",")}}`;
}

const DIGITS = { MILLIS: 3, MICROS: 6, NANOS: 9 } as const;
const DAY = 86_400_000;

function scalarToJson(value: number | bigint | Uint8Array, element: SchemaElement): string {
  const { type, converted_type: converted, logical_type: logical, scale = 0 } = element;
  if (converted === "DECIMAL") return decimal(value instanceof Uint8Array ? signed(value) : BigInt(value), scale);
  if (value instanceof Uint8Array) return `{"base64":"${Buffer.from(value).toString("base64")}"}`;
  if (converted === "DATE") return `"${new Date(Number(value) * DAY).toISOString().split("T")[0]}"`;
  if (logical?.type === "TIMESTAMP") return timestamp(BigInt(value), DIGITS[logical.unit], logical.isAdjustedToUTC);
  if (converted?.startsWith("UINT")) return `${BigInt.asUintN(type === "INT64" ? 64 : 32, BigInt(value))}`;
  if (type !== "FLOAT" && type !== "DOUBLE") return `${value}`;
  // NaN and Infinity are spelt as Python's json module spells them.
  return Object.is(value, -0) ? "-0.0" : `${value}`.replace(/^-?\d+$/, "$&.0");
}

function signed(bytes: Uint8Array): bigint {
  return BigInt.asIntN(8 * bytes.length, BigInt(`0x0${Buffer.from(bytes).toString("hex")}`));
}

function decimal(unscaled: bigint, scale: number): string {
  const digits = `${unscaled < 0n ? -unscaled : unscaled}`.padStart(scale + 1, "0");
  return `${unscaled < 0n ? "-" : ""}${scale > 0 ? `${digits.slice(0, -scale)}.${digits.slice(-scale)}` : digits}`;
}

function timestamp(ticks: bigint, digits: number, inUtc: boolean): string {
  const second = 10n ** BigInt(digits);
  const fraction = ((ticks % second) + second) % second;
  const whole = new Date(Number((ticks - fraction) / second) * 1000).toISOString().slice(0, -5);
  return `"${whole}.${`${fraction}`.padStart(digits, "0")}${inUtc ? "Z" : ""}"`;
}
