/* What other files, the library and the linker have to do with the names outside functions. */
import { wordSet } from "../../collections";
import type { Declaration, OpenScope } from "../../program/open-scope";
import type { Reason } from "../../program/reasons";
import { VALUE } from "../../program/types";
import { lacksDefinition } from "../cpp/overloads";
import { isHeaderName } from "./library";
import { type Entity, type Region, TAG } from "./model";
import type { Symbols } from "./symbols";

export const ENTRY_POINTS = wordSet("main wmain _tmain WinMain wWinMain DllMain _start LLVMFuzzerTestOneInput");
/** The library uses the program's own definition of these in place of its own. */
const REPLACEABLE = wordSet(`
  malloc calloc realloc free aligned_alloc posix_memalign memalign environ optind opterr optopt optarg errno yywrap
  yyerror yylex`);
const CONTRACT = /^(__|Java_|JNI_|PyInit_|luaopen_)/;

/** Whether a library or a host program looks for a definition of this name. */
export function isLinkerName(name: string): boolean {
  return REPLACEABLE.has(name) || CONTRACT.test(name);
}

export function concludeLinkage(symbols: Symbols, isHeader: boolean): void {
  const { names } = symbols;
  for (const [scope, region] of symbols.regions) {
    for (const declaration of scope.all()) {
      const entity = symbols.entityOf(declaration);
      if (!entity || declaration.role === null) continue;
      const reason = reasonToStay(symbols, region, declaration, entity);
      if (reason) names.pin(declaration.site, reason);
      const hasLinkage = !entity.internal && (symbols.cpp || entity.kind !== "type");
      if (isHeader || hasLinkage || region.kind === "class") names.expose(declaration.site);
    }
  }
}

function reasonToStay(symbols: Symbols, region: Region, declaration: Declaration, entity: Entity): Reason | undefined {
  const { name } = declaration;
  const { cpp, unseenHeaders } = symbols;
  if (region === symbols.global && ENTRY_POINTS.has(name)) return "entry-point";
  if (region.unseen) return unseenHeaders || region.foreign ? "external" : undefined;
  if (region.kind === "namespace" && region.foreign) return "external";
  if (entity.kind === "type") {
    // A header may have declared the tag, or defined it, under this name.
    const isTag = entity.type.region?.kind !== "namespace" && entity.type.name === name && region.kind !== "class";
    if (region.kind === "class" && unseenHeaders) return "escapes";
    const isIncomplete = !entity.defined && entity.type.region?.isDefined === false;
    return isTag && (isIncomplete || (unseenHeaders && !entity.internal)) ? "external" : undefined;
  }
  if (region.kind === "class") {
    if (entity.kind !== "function") return undefined;
    if (lacksDefinition(entity.overloads ?? [])) return "external";
    return unseenHeaders ? "escapes" : undefined;
  }
  if (!entity.defined || (cpp && lacksDefinition(entity.overloads ?? []))) return "external";
  return !entity.internal && isLinkerName(name) ? "protocol" : undefined;
}

/**
 * Settles the names that meant nothing where they stood: C calls a function before declaring it, a template finds one
 * by its arguments, and a header may have declared what the text defines further down.
 */
export function resolveLateUses(symbols: Symbols, functions: ReadonlyMap<string, Declaration[]>): void {
  const { names, ordinary } = symbols;
  const declared = new Set<string>();
  for (const { name } of names.declarations) declared.add(name);
  /** Where each undeclared name was last claimed. */
  const claimed = new Map<string, OpenScope>();
  for (const { token, scope, site, args } of symbols.uses) {
    if (site) continue;
    const { text } = token;
    const isDeclared = declared.has(text);
    const found = isDeclared
      ? (outsideFunctions(symbols, text, scope) ?? (args && functions.get(text)?.[0]))
      : undefined;
    // C that is compiled as C++ may leave out the `struct` before a tag.
    const tag = !isDeclared || found || args || symbols.cpp ? undefined : symbols.find(token, TAG, scope);
    const meant = found ?? tag;
    const spaces = found || args ? ordinary : VALUE | TAG;
    const use = meant ? symbols.attach(token, meant, spaces, scope) : symbols.free(token, spaces, scope);
    if (tag ? isHeaderName(text) : found && !(args && mayBeCalledEarly(symbols, found))) names.pin(use, "external");

    // Nothing else may come to answer to it, not even a declaration further down.
    let outer = symbols.cpp ? scope : names.root;
    while (outer.parent && !symbols.regions.has(outer)) outer = outer.parent;
    if (meant) symbols.claim(use, ordinary, scope);
    if (meant || claimed.get(text) === outer) continue;
    symbols.claim(use, ordinary, outer);
    claimed.set(text, outer);
  }
}

function mayBeCalledEarly({ regions, unseenHeaders }: Symbols, { scope, role }: Declaration): boolean {
  return regions.get(scope)?.kind === "class" || (role === "function" && !unseenHeaders);
}

function outsideFunctions({ names, ordinary, regions }: Symbols, name: string, from: OpenScope) {
  let found = names.lookup(name, ordinary, from);
  while (found && !regions.has(found.scope))
    found = found.scope.parent && names.lookup(name, ordinary, found.scope.parent);
  return found;
}
