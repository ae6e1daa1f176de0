import type { ExportNamedDeclaration, Identifier, ImportDeclaration, Node } from "@babel/types";
import { wordSet } from "../../collections";
import type { OpenSite } from "../../program/open-scope";
import { NAMESPACE, TYPE, VALUE } from "../../program/types";
import { spanOf } from "../../syntax/babel";
import type { Binder } from "./binder";
import { isInspector, isMember, keyName, rootOf, spelled } from "./nodes";
import type { Tree } from "./parse";
import { visit } from "./visit";

/** An import or export carries every meaning that its name has. */
export const EVERY_MEANING = VALUE | TYPE | NAMESPACE;

const MODULE_STATEMENTS = wordSet(
  "ImportDeclaration ExportAllDeclaration ExportDefaultDeclaration ExportNamedDeclaration TSExportAssignment",
);

export function isModule({ program, unit, reading }: Tree): boolean {
  if (program.body.some(isModuleSyntax) || (unit.filename && /\.m[jt]s$/i.test(unit.filename))) return true;
  // Without an import or export, only `import.meta` makes the parser fall back on reading a module.
  return reading.sourceType === "module" && unit.text.includes("import.meta");
}

function isModuleSyntax(node: Node): boolean {
  if (node.type !== "TSImportEqualsDeclaration") return MODULE_STATEMENTS.has(node.type);
  return node.isExport || node.moduleReference.type === "TSExternalModuleReference";
}

/** `require("x")`, or a member of it. */
export function isRequire(node: Node): boolean {
  const root = rootOf(node);
  return root.type === "CallExpression" && root.callee.type === "Identifier" && root.callee.name === "require";
}

export function bindImport(binder: Binder, { specifiers }: ImportDeclaration): void {
  for (const specifier of specifiers) {
    const site = declareImport(binder, specifier.local);
    if (specifier.type !== "ImportSpecifier") continue;
    if (isInspector(keyName(specifier.imported, false))) binder.seen.readsNames = true;
    if (specifier.imported.start === site.start) {
      site.expansion = { before: `${site.key} as `, after: "", end: site.end };
    }
  }
}

export function declareImport(binder: Binder, local: Identifier): OpenSite {
  const site = binder.declare(local, "variable", binder.dialect ? EVERY_MEANING : VALUE);
  binder.seen.imports.push(site);
  if (!binder.names.settings.renameImports) binder.names.pin(site, "import");
  return site;
}

export function bindExport(binder: Binder, node: ExportNamedDeclaration): void {
  const { names } = binder;

  const marking = { from: names.scope, into: binder.frame.exports, pin: "export" } as const;
  binder.marked(marking, () => visit(binder, node.declaration));
  for (const specifier of node.source ? [] : node.specifiers) {
    if (specifier.type !== "ExportSpecifier") continue;
    const site = referExported(binder, specifier.local);
    if (specifier.exported.start === site.start) names.pin(site, "export");
  }
}

/** Importers choose their own name for a default export, so it stays only under the module boundary. */
export function bindDefaultExport(binder: Binder, exported: Node): void {
  const { names, seen } = binder;
  if (exported.type === "Identifier") {
    names.expose(referExported(binder, exported));
    return;
  }
  const exposed = names.settings.boundary === "module";
  binder.marked(exposed ? { from: names.scope, pin: "public" } : undefined, () => visit(binder, exported));
  const namer = seen.namers.get(exported);
  if (namer) seen.uses.push(namer);
}

export function referExported(binder: Binder, id: Identifier): OpenSite {
  if (!binder.dialect) return binder.use(id);
  const { names } = binder;
  const { scope } = names;
  const site = names.refer(spanOf(id), id.name, EVERY_MEANING);
  binder.seen.exportedNames.push(id.name);
  binder.deferred.push(() => {
    for (const spaces of [VALUE, TYPE, NAMESPACE]) {
      if (names.lookup(id.name, spaces, scope)) binder.seen.uses.push(names.refer(site, id.name, spaces, scope));
    }
  });
  return site;
}

/** The declarations and expressions that a statement exports, in a module or in CommonJS. */
export function exportsOf({ names }: Binder, statement: Node): Node[] {
  if (statement.type === "ExportDefaultDeclaration") return [statement.declaration];
  if (statement.type === "ExportNamedDeclaration" && !statement.source) {
    if (statement.declaration) return [statement.declaration];
    return statement.specifiers.flatMap((specifier) => (specifier.type === "ExportSpecifier" ? specifier.local : []));
  }
  if (statement.type !== "ExpressionStatement" || statement.expression.type !== "AssignmentExpression") return [];
  const { left, right } = statement.expression;
  const holder = isMember(left) ? /^(?:module(?=\.exports\b)|exports(?=\.))/.exec(spelled(left))?.[0] : undefined;
  if (holder === undefined || names.root.own(holder, VALUE)) return [];
  let value = right;
  while (value.type === "AssignmentExpression") value = value.right;
  if (value.type !== "ObjectExpression") return [value];
  return value.properties.flatMap((property) => (property.type === "ObjectProperty" ? property.value : []));
}

/** The name in `module.exports = function parse() {}` is as public as that of a declaration. */
export function exposeExportedLiterals(binder: Binder, { program }: Tree): void {
  for (const node of program.body.flatMap((statement) => exportsOf(binder, statement))) {
    const name = binder.seen.namers.get(node);
    if (name) binder.names.expose(name);
  }
}
