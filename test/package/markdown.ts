import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Slugger from "github-slugger";
import { marked } from "marked";
import { ROOT } from "./install";

/** The README and the pages under docs/, relative to the root. */
export const PAGES = [
  ...readdirSync(ROOT),
  ...readdirSync(join(ROOT, "docs"), { recursive: true }).map((file) => `docs/${file}`),
].filter((file) => file.endsWith(".md"));

const plainText = (token) => token.tokens?.map(plainText).join("") ?? token.text;

/** A page's fenced blocks, the targets of its links and images, and its anchors as GitHub spells them. */
export function readPage(path: string) {
  const tokens = [];
  marked.walkTokens(marked.lexer(readFileSync(path, "utf8")), (token) => void tokens.push(token));
  const ofType = (...types) => tokens.filter(({ type }) => types.includes(type));
  const slugger = new Slugger();
  return {
    blocks: ofType("code"),
    links: ofType("link", "image").map(({ href }) => href),
    anchors: ofType("heading").map((heading) => slugger.slug(plainText(heading))),
  };
}
