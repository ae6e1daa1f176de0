import { getOrCreate } from "../../collections";
import type { Names } from "../../program/names";
import type { Declaration, OpenScope, OpenSite } from "../../program/open-scope";
import { FUNCTION, type Role, type ScopeRules, type Spaces, TYPE } from "../../program/types";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { isBuiltin } from "./builtins";
import { lastName } from "./nodes";
import { Segments } from "./segments";
import { CONSTANT, fold, lower, NAMESPACED } from "./spaces";

interface Import {
  /** The full name, without a leading backslash. */
  readonly path: string;
  readonly target: OpenSite;
  readonly alias: OpenSite;
  readonly aliased: boolean;
}

const CLOSED: ScopeRules = { hides: TYPE | FUNCTION | CONSTANT };
/** Functions and constants fall back to the global namespace; classes do not. */
const FALLING_BACK: ScopeRules = { hides: TYPE };

/**
 * Functions, classes and constants. Each namespace has one scope for its declarations, the root for the global one.
 * Each stretch of text in a namespace has another scope, for its imports.
 */
export class Namespaces {
  private readonly scopes = new Map<string, OpenScope>();
  private readonly imports = new Map<Declaration, Import>();
  /** The full names of the classes and functions that are referred to by a qualified name. */
  private readonly paths = new Map<OpenSite, string>();
  readonly segments: Segments;
  private path = "";
  private home: OpenScope;
  private block: OpenScope;

  constructor(private readonly names: Names) {
    this.home = this.block = names.root;
    this.scopes.set("", names.root);
    this.segments = new Segments(names);
  }

  /** Starts a namespace or, without a name, the global one. */
  enter(name?: SyntaxNode): void {
    const { names } = this;
    names.scope = names.root;
    if (name) this.segments.declare(name);
    this.path = name?.text ?? "";
    this.home = this.scopeOf(this.path);
    this.block = names.open(name ? FALLING_BACK : undefined);
    if (name) this.block.inherit(this.home);
    this.segments.locate(this.block, this.path);
  }

  declare(name: SyntaxNode, role: Role, spaces: Spaces): OpenSite {
    const site = this.names.declare(name, name.text, role, { spaces, scope: this.home });
    if (this.path) this.markNamespaced(site);
    else if (isBuiltin(site.key, spaces)) this.names.pin(site, "external");
    this.names.expose(site);
    return site;
  }

  refer(node: SyntaxNode, spaces: Spaces): OpenSite {
    if (node.type === "name") return this.names.refer(node, node.text, spaces, this.block);
    return this.referTo(lastName(node), this.fullName(node), spaces);
  }

  /** The program reads the name of the current namespace. */
  observe(): void {
    this.segments.pin(this.path, "observed");
  }

  use(declaration: SyntaxNode): void {
    const group = declaration.get("body");
    this.segments.refer(declaration.find("namespace_name")?.children);
    const prefix = group ? `${declaration.find("namespace_name")?.text}\\` : "";
    const clauses = (group ?? declaration).children.filter(({ type }) => type === "namespace_use_clause");
    const commonKind = declaration.get("type") ?? (group ? undefined : clauses[0]?.get("type"));
    for (const clause of clauses) {
      const [imported, alias] = clause.children;
      if (!imported) continue;
      const kind = (clause.get("type") ?? commonKind)?.type;
      const spaces = kind === "function" ? FUNCTION : kind === "const" ? CONSTANT : TYPE;
      const path = (prefix + imported.text).replace(/^\\/, "");
      const target = this.referTo(lastName(imported), path, spaces);
      this.segments.refer(imported.find("namespace_name")?.children);
      const local = alias ?? lastName(imported);
      const site = this.names.declare(local, local.text, null, { spaces, scope: this.block });
      if (spaces === TYPE) this.segments.reserve(local.text);
      this.imports.set(this.markNamespaced(site), { path, target, alias: site, aliased: alias !== undefined });
    }
  }

  /** After resolving: an import of the text's own thing follows it, and any other is a name of its own. */
  concludeImports(): void {
    const { names } = this;
    for (const [declaration, { path, target, alias, aliased }] of this.imports) {
      if (!names.declarationOf(target)) this.segments.pin(path, "import");
      else if (!aliased) continue;
      declaration.role = alias.spaces === TYPE ? "class" : alias.spaces === FUNCTION ? "function" : "variable";
      if (!names.settings.renameImports) names.pin(alias, "import");
      else if (!aliased) alias.expansion = { before: `${declaration.name} as `, after: "", end: alias.end };
    }
  }

  /** After resolving: the text's own declaration that a site means, looking through imports. */
  meaning(site: OpenSite | undefined): Declaration | undefined {
    const declaration = this.names.declarationOf(site);
    const imported = declaration && this.imports.get(declaration);
    return imported ? this.names.declarationOf(imported.target) : declaration;
  }

  /** The folded name, full if it is qualified or imported. It is how a builtin is recognised. */
  libraryName(site: OpenSite): string {
    if (this.imports.size === 0 && this.paths.size === 0) return site.key;
    const imported = this.names.scopes[site.scope]?.own(site.key, site.spaces);
    const path = this.paths.get(site) ?? (imported && this.imports.get(imported)?.path);
    return path === undefined ? site.key : fold(path, site.spaces);
  }

  private referTo(name: SyntaxNode, path: string, spaces: Spaces): OpenSite {
    const scope = this.scopeOf(path.slice(0, Math.max(path.lastIndexOf("\\"), 0)));
    const site = this.names.refer(name, name.text, spaces, scope);
    this.paths.set(site, path);
    return site;
  }

  private fullName(node: SyntaxNode): string {
    const { text } = node;
    const prefix = node.find("namespace_name")?.children ?? [];
    const first = node.type === "relative_name" || text.startsWith("\\") ? undefined : prefix[0];
    const alias = first && this.block.own(lower(first.text), TYPE);
    const imported = alias && this.imports.get(alias);
    this.segments.refer(imported ? prefix.slice(1) : prefix);
    if (text.startsWith("\\")) return text.slice(1);
    const rest = text.slice(text.indexOf("\\"));
    if (!first) return (this.path + rest).replace(/^\\/, "");
    if (!imported) {
      this.names.reserve(first.text, TYPE, this.block);
      return this.path ? `${this.path}\\${text}` : text;
    }
    this.names.attach(first, alias);
    // The import names a namespace here, and maybe a class elsewhere.
    if (!imported.aliased) this.names.pin(imported.target, "ambiguous");
    this.segments.pin(imported.path, "import");
    return imported.path + rest;
  }

  private scopeOf(path: string): OpenScope {
    return getOrCreate(this.scopes, lower(path), () => {
      const { names } = this;
      const current = names.scope;
      names.scope = names.root;
      const scope = names.open(CLOSED);
      this.segments.locate(scope, path);
      names.scope = current;
      return scope;
    });
  }

  private markNamespaced(site: OpenSite): Declaration {
    const declaration = this.names.declarationOf(site) as Declaration;
    declaration.spaces |= NAMESPACED;
    return declaration;
  }
}
