import { readFileSync } from "node:fs";

/** The small programs with a trap for renamers: `{ id, language, hazard, code, stdout, gone, ext? }`. */
export function hazardsOf(language) {
  const text = readFileSync(new URL(`../fixtures/hazards/${language}.jsonl`, import.meta.url), "utf8");
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}
