import type { Reason } from "../../program/reasons";
import { MEMBER, VALUE } from "../../program/types";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { isExported, TEST_NAME } from "./naming";
import { first, part } from "./nodes";
import type { Outline } from "./outline";

/** Looking for the slashes first is faster than trying each line. */
const DIRECTIVE = /\/\/(export|go:linkname|go:cgo_\w+)(?<=^[ \t]*\/\/\1)[ \t](.*)/gm;
const WORD = /[\p{L}\p{Nd}_]+/gu;
const TEST_PARAMETERS = /^\([^,*]*\*\s*(?:\w+\.)?[TBFM]\s*,?\s*\)$/;

/** Pins the top-level names that the toolchain, other languages or other files know by their spelling. */
export function pinContracts(outline: Outline): void {
  const { names, trees, dotImports } = outline;
  for (const tree of trees) {
    for (const node of tree.children) if (node.type === "function_declaration") pinFunction(outline, node);
    const { text } = tree.source;
    if (text.includes("//go:") || text.includes("//export")) pinDirectives(outline, text);
  }
  if (names.settings.boundary !== "module" && dotImports.length === 0) return;
  for (const { site, name } of names.root.all()) {
    names.expose(site);
    // No top-level name may repeat one that a dot import brings in, and those are out of sight.
    if (dotImports.length > 0 && isExported(name)) names.pin(site, "ambiguous");
  }
}

function pinFunction(outline: Outline, node: SyntaxNode): void {
  const { names } = outline;
  const name = first(node).text;
  const site = names.root.own(name, VALUE)?.site;
  if (!site) return;
  if (!node.get("body")) {
    names.pin(site, "external");
    pinParameters(outline, node, "external");
  }
  const kind = TEST_NAME.exec(name)?.[1];
  if (!kind || node.get("result")) return;
  const parameters = part(node, "parameters");
  if (kind === "Example" ? parameters.children.length > 0 : !TEST_PARAMETERS.test(parameters.text)) return;
  names.pin(site, "test");
  if (kind !== "Example") return;
  // `go test` refuses an ExampleT_M unless T and its method M exist.
  const [subject, method] = name.slice(kind.length).split("_");
  const declared = subject && names.root.own(subject, VALUE);
  if (declared) names.pin(declared.site, "test");
  if (method) names.pinNamed(method, "test", MEMBER);
}

function pinDirectives(outline: Outline, text: string): void {
  const { names } = outline;
  for (const [, directive, operands] of text.matchAll(DIRECTIVE)) {
    const reason = directive === "export" ? "export" : "external";
    for (const word of operands?.match(WORD) ?? []) {
      if (directive === "go:linkname") names.pinNamed(word, reason, MEMBER);
      const declared = names.root.own(word, VALUE);
      if (!declared) continue;
      names.pin(declared.site, reason);
      const node = outline.origins[declared.id]?.parent;
      if (directive === "export" && node?.type === "function_declaration") pinParameters(outline, node, reason);
    }
  }
}

/** Assembly, and the C header that cgo writes, spell a function's parameters too. */
function pinParameters(outline: Outline, node: SyntaxNode, reason: Reason): void {
  for (const list of node.children.filter(({ type }) => type === "parameter_list")) {
    for (const name of list.children.flatMap((parameter) => parameter.getAll("name"))) outline.pin(name, reason);
  }
}
