import { entry } from "../collections";
import { type Edit, NONE, type Program } from "../program/types";
import type { NewNames } from "./moves";

/**
 * The code and each companion with the new names written in. Every other character stays.
 * `sites` need hold only those that change, in order, and may end with claims.
 */
export function splice(program: Program, newNames: NewNames, sites = program.sites): string[] {
  const { code, companions } = program;
  const results = new Array<string>(1 + companions.length);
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
      if (name === undefined || start < offset + copied) continue;
      result += text.slice(copied, start - offset) + (expansion ? expansion.before + name + expansion.after : name);
      copied = (expansion ? expansion.end : end) - offset;
    }
    results[unit] = result + text.slice(copied);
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
