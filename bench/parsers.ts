// The bare parsers: what any tool that reads the syntax must pay.
import { createRequire } from "node:module";
import { Language, Parser } from "web-tree-sitter";

const require = createRequire(import.meta.url);
const ownBabel = require("../dist/babel-parser.cjs");
await Parser.init();

/** Completes a data set's fragment as little as lets its parser take it without an error. */
export function completed(language: string, code: string): string {
  if (language === "php" && !code.includes("<?php")) return `<?php class A { ${code} }`;
  return language === "javascript" && /^(async )?function\*? ?\(/.test(code) ? `(${code})` : code;
}

/** By default with the package's own build of the parser, so that what makes that quicker counts for both sides. */
export function babelParse(language: string, code: string, { parse } = ownBabel) {
  const plugins = language === "typescript" ? (["typescript"] as const) : [];
  const sourceType = language === "typescript" ? "module" : "script";
  return parse(code, { sourceType, plugins: [...plugins], attachComment: false, allowReturnOutsideFunction: true });
}

export async function treeParser(language: string): Promise<Parser> {
  return new Parser().setLanguage(await Language.load(require.resolve(`../grammars/${language}.wasm`)));
}

export async function bareParser(language: string): Promise<(code: string) => unknown> {
  if (language.endsWith("script")) return (code) => babelParse(language, code);
  const parser = await treeParser(language);
  return (code) => parser.parse(code).delete();
}

export function nativeParser(language: string): ((code: string) => unknown) | undefined {
  if (language.endsWith("script")) return undefined;
  const grammar = require(`tree-sitter-${language}`);
  const parser = new (require("tree-sitter"))();
  parser.setLanguage(grammar.php ?? grammar);
  return (code) => parser.parse(code, undefined, { bufferSize: code.length + 1 });
}
