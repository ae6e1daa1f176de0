import { entry } from "../collections";
import { type Edit, NONE, type Program } from "../program/types";
import type { NewNames } from "./conflicts";

/** The code and each companion with the new names written in. Every other character stays. */
export function splice({ code, companions, sites }: Program, newNames: NewNames): string[] {
  const results: string[] = [];
  let next = 0;
  let offset = 0;
  for (let unit = 0; unit <= companions.length; unit++) {
    const text = unit === 0 ? code : entry(companions, unit - 1);
    let result = "";
    let copied = 0;
    for (; next < sites.length; next++) {
      const { start, end, binding, expansion } = entry(sites, next);
      if (start - offset > text.length) break;
      const name = binding === NONE ? undefined : newNames[binding];
      if (name === undefined) continue;
      result += text.slice(copied, start - offset) + (expansion ? expansion.before + name + expansion.after : name);
      copied = (expansion ? expansion.end : end) - offset;
    }
    results.push(result + text.slice(copied));
    offset += text.length + 1;
  }
  return results;
}

/** What `splice` does to the code, as data. */
export function spliceEdits({ code, sites }: Program, newNames: NewNames): Edit[] {
  return sites.flatMap(({ start, end, binding, expansion }) => {
    const name = newNames[binding];
    if (name === undefined || start > code.length) return [];
    return expansion
      ? { start, end: expansion.end, text: expansion.before + name + expansion.after }
      : { start, end, text: name };
  });
}
