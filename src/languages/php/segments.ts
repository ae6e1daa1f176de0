import type { Names } from "../../program/names";
import type { OpenScope } from "../../program/open-scope";
import type { Reason } from "../../program/reasons";
import { FUNCTION, NAMESPACE, NONE, TYPE } from "../../program/types";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { isBuiltin } from "./builtins";
import { WORD } from "./lookups";
import { KEYWORDS } from "./naming";
import { isMagic } from "./protocols";
import { CONSTANT, lower } from "./spaces";

/**
 * The names of namespaces. Segments that are spelled alike are one binding wherever they stand in a path.
 * A namespace can be renamed when the text shows all that it holds, and no full name in it is read.
 */
export class Segments {
  /** The namespace to which the names of a scope belong, by the scope's id. */
  private readonly paths = new Map<number, string>();
  private readonly pinned = new Set<string>();
  private declared = false;

  constructor(private readonly names: Names) {}

  declare(path: SyntaxNode): void {
    const { names } = this;
    this.declared = true;
    for (const segment of path.children) {
      names.expose(names.declare(segment, segment.text, "class", { spaces: NAMESPACE }));
    }
  }

  refer(segments: readonly SyntaxNode[] = []): void {
    for (const segment of segments) this.names.refer(segment, segment.text, NAMESPACE, this.names.root);
  }

  /** An import of this name would capture the first segment of a path. */
  reserve(name: string): void {
    if (!this.names.root.own(lower(name), NAMESPACE)) this.names.reserve(name, NAMESPACE);
  }

  locate(scope: OpenScope, path: string): void {
    if (path) this.paths.set(scope.id, path);
  }

  pin(path: string | undefined, reason: Reason): void {
    if (!path || this.pinned.has(path)) return;
    this.pinned.add(path);
    for (const segment of path.split("\\")) this.names.pinNamed(segment, reason, NAMESPACE);
  }

  /** After everything else is pinned. */
  conclude(strings: readonly SyntaxNode[]): void {
    const { names, paths } = this;
    if (!this.declared || names.settings.boundary === "module") return;
    const global = TYPE | FUNCTION | CONSTANT;
    for (const [site, reason] of names.pins) {
      if (site.spaces & global && reason !== "import") this.pin(paths.get(site.home), reason);
    }
    for (const { key, spaces, scope, start, binding } of names.sites) {
      if (binding !== NONE || start === NONE || !(spaces & global)) continue;
      const path = paths.get(scope);
      if (!path || this.pinned.has(path)) continue;
      const fallsBack = spaces !== TYPE && (isBuiltin(key, spaces) || KEYWORDS.has(key) || isMagic(key));
      if (!fallsBack) this.pin(path, "external");
    }
    for (const { text } of strings) {
      if (text.includes("\\")) for (const word of text.match(WORD) ?? []) this.pin(word, "reflection");
    }
  }
}
