import type { Edit, Program, Site, Span } from "../../program/types";
import { NONE } from "../../program/types";

/** One place where the code uses something that it does not define. `before`, the alias and `after` replace the span. */
export interface ExternalUse extends Span {
  readonly name: string;
  readonly kind: "name" | "attribute";
  readonly called: boolean;
  readonly before: string;
  readonly after: string;
  /** Text that the new form needs further to the left. */
  readonly opener?: Edit;
}

/** How one language aliases the external identifiers of a text. */
export interface AliasPlan {
  readonly uses: readonly ExternalUse[];
  /** Where the block goes. */
  readonly at: number;
  /** Names that the block and the rewritten uses rely on. */
  readonly needs: readonly string[];
  /** The text before and after an alias in the statement that binds it. */
  declaration(use: ExternalUse): readonly [before: string, after: string];
}

/**
 * The sites in the code that mean something external whose value is there when a block at `at` runs, by offset:
 * names that nothing declares, and imports that are bound once, before the block.
 */
export function externalSites({ sites, claims, bindings, code }: Program, at: number): Map<number, Site> {
  const unsettled = new Set<number>();
  const declared = new Set<number>();
  for (const { binding, visibleFrom, start } of [...sites, ...claims]) {
    if (visibleFrom === NONE) continue;
    if (declared.has(binding) || start >= at) unsettled.add(binding);
    declared.add(binding);
  }
  const isExternal = ({ binding, home }: Site) =>
    binding === NONE ? home === NONE : bindings[binding]?.reason === "import" && !unsettled.has(binding);
  const external = sites.filter((site) => site.start >= at && site.start < code.length && isExternal(site));
  return new Map(external.map((site) => [site.start, site]));
}

/** Where the line of an offset starts, and the line's indentation and line break. */
export function lineAt(code: string, offset: number): { start: number; indent: string; lineBreak: string } {
  const start = Math.max(code.lastIndexOf("\n", offset - 1) + 1, code.startsWith("\uFEFF") ? 1 : 0);
  const indent = /^[ \t]*/.exec(code.slice(start, offset))?.[0] ?? "";
  return { start: Math.min(start, offset), indent, lineBreak: code.includes("\r\n") ? "\r\n" : "\n" };
}
