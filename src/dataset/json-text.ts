import { FaceoffError } from "../errors";
import { applyEdits } from "../program/edits";
import type { Span } from "../program/types";
import type { RowText } from "./formats/row-text";

export type Fields = Readonly<Record<string, unknown>>;

/** A member of an object or an item of an array, with the span and the text of its value. */
export interface Member extends Span {
  readonly key: string;
  readonly text: string;
}

export function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A field's value. One that the user names may be called "constructor", and still be missing. */
export function valueIn(fields: Fields, field: string): unknown {
  return Object.hasOwn(fields, field) ? fields[field] : undefined;
}

/** JSON can spell one as an escape, but UTF-8 cannot. */
export function hasLoneSurrogate(json: string): boolean {
  return json.replace(/\\(ud[89ab]..\\ud[c-f]|(?!ud[89a-f]).)/gi, "").includes("\\");
}

export function parseRow({ json, fault }: RowText): Fields {
  if (fault) throw new FaceoffError(fault.code, fault.cause);
  let fields: unknown;
  try {
    fields = JSON.parse(json);
  } catch {
    try {
      // Python's json module writes these three. In a string they stay.
      fields = JSON.parse(json.replace(/("[^"\\]*(?:\\.[^"\\]*)*")|NaN|-?Infinity/g, (_, text) => text ?? "null"));
    } catch (cause) {
      throw new FaceoffError("invalid-input", `The row is not valid JSON: ${(cause as Error).message}`);
    }
  }
  if (!isObject(fields)) throw new FaceoffError("invalid-input", "The row is not a JSON object");
  return Object.values(fields).some(isRounded) ? withExactIntegers(fields, json) : fields;
}

function isRounded(value: unknown): boolean {
  return Number.isInteger(value) && !Number.isSafeInteger(value);
}

/** An id or a label may be a 64-bit integer. */
function withExactIntegers(fields: Fields, json: string): Fields {
  const exact = membersOf(json).filter(({ key, text }) => isRounded(fields[key]) && /^-?\d+$/.test(text));
  return { ...fields, ...Object.fromEntries(exact.map(({ key, text }) => [key, BigInt(text)])) };
}

/** The members of the text of a valid object or array. An item's key is its index. */
export function membersOf(json: string): Member[] {
  const members: Member[] = [];
  let [depth, start, end] = [0, -1, -1];
  let key: string | undefined;
  for (let at = 1; at < json.length; at++) {
    const sign = json.charAt(at);
    if (sign <= " ") continue;
    if (depth === 0 && (sign === ":" || sign === "," || sign === "}" || sign === "]")) {
      const text = json.slice(start, end);
      if (sign === ":") key = JSON.parse(text);
      else if (start >= 0) members.push({ key: key ?? `${members.length}`, start, end, text });
      start = -1;
      continue;
    }
    if (start < 0) start = at;
    if (sign === '"') at = closingQuote(json, at);
    else if (sign === "{" || sign === "[") depth++;
    else if (sign === "}" || sign === "]") depth--;
    end = at + 1;
  }
  return members;
}

function closingQuote(json: string, opening: number): number {
  for (let at = json.indexOf('"', opening + 1); ; at = json.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (json[at - backslashes - 1] === "\\") backslashes++;
    if (backslashes % 2 === 0) return at;
  }
}

/** Rewrites `json`, the text of `before`, to say `after`. Only what differs is written anew; new keys go last. */
export function patch(json: string, before: unknown, after: unknown): string {
  if (before === after) return json;
  const areLists = Array.isArray(before) && Array.isArray(after) && before.length === after.length;
  // Where a key is repeated, the text may be that of another value than `before`.
  if (!/^[[{]/.test(json) || !(areLists ? before.some(isObject) : isObject(before) && isObject(after))) {
    return areLists && before.every((item, index) => item === after[index]) ? json : JSON.stringify(after);
  }
  const [old, now] = [before as Fields, after as Fields];
  const edits = membersOf(json)
    .filter(({ key }) => old[key] !== now[key])
    .map(({ key, start, end, text }) => ({ start, end, text: patch(text, old[key], now[key]) }));
  const added = Object.keys(now).filter((key) => !Object.hasOwn(old, key));
  const text = added.map((key) => `,${JSON.stringify(key)}:${JSON.stringify(now[key])}`).join("");
  return applyEdits(json, [...edits, { start: json.length - 1, end: json.length - 1, text }]);
}
