import type { SyntaxNode } from "../../syntax/syntax-node";
import type { Binder } from "./binder";
import { firstChild, lastChild } from "./nodes";

/** Declares the names of an import statement. */
export function bindImport(binder: Binder, statement: SyntaxNode): void {
  const { scopes } = binder;
  const { names, facts } = scopes;
  const future = statement.type === "future_import_statement";
  const source = future ? "__future__" : statement.get("module_name")?.text;
  if (statement.has("wildcard_import") && statement.start < names.codeLength) facts.lastStarImport = statement.start;

  for (const item of statement.getAll("name")) {
    const aliased = item.type === "aliased_import";
    const path = aliased ? firstChild(item) : item;
    const local = aliased ? lastChild(item) : firstChild(item);
    const imported = aliased ? path.text : local.text;
    const site = scopes.declare(local, "variable");
    const declaration = names.declarationOf(site);
    if (declaration) facts.imports.set(declaration, source ? `${source}.${imported}` : imported);

    // `import a.b` binds `a`, which no alias can do.
    const renamable = names.settings.renameImports && !future && (aliased || path.children.length === 1);
    if (!renamable || local.start > names.codeLength) names.pin(site, "import");
    else if (!aliased) site.expansion = { before: `${local.text} as `, after: "", end: local.end };
    if (source === "__main__") names.referImplicit(imported, "reflection", undefined, names.root);
    binder.imported(local, aliased ? lastChild(path).text : imported);
  }
}
