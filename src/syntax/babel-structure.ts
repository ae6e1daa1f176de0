import type { BabelTree } from "./babel";

const LAYOUT = new Set(["start", "end", "loc", "sourceType", "shorthand"]);

/** A tree without its layout and comments: two texts have the same structure when they differ in nothing else. */
export function babelStructure({ program }: BabelTree): string {
  return JSON.stringify(program, (key, value) => {
    if (LAYOUT.has(key)) return undefined;
    // Of the extras, such as parentheses and trailing commas, only the spelling of a literal is not layout.
    if (key === "extra") return value?.raw?.replaceAll("\r\n", "\n");
    return value?.type === "JSXText" ? value.value.replace(/[ \t]*[\r\n][ \t\r\n]*/g, "\n") : value;
  });
}
