import { entry } from "../../collections";
import type { Names } from "../../program/names";
import { ALL_SPACES, MEMBER, NAMESPACE, NONE, TYPE } from "../../program/types";
import { concludeMethods } from "../cpp/methods";
import { concludeOverloads } from "../cpp/overloads";
import { concludeAside, concludeUnusedMacro, declareMacros, declareParameters, headersOf } from "./directives";
import { isStandardHeader, macrosOnlyIn } from "./library";
import { concludeLinkage, resolveLateUses } from "./linkage";
import { BESIDE_STD, DERIVED, FILE_SCOPE } from "./model";
import { concludeObservers } from "./observers";
import { readAll } from "./readings";
import { Symbols } from "./symbols";
import type { Lexed } from "./text/conditionals";
import { concludeSuspects } from "./walk/unseen-macros";

export function bind(texts: readonly Lexed[], names: Names, cpp: boolean): void {
  const headers = texts.flatMap(headersOf);
  const symbols = new Symbols(names, cpp, !headers.every(isStandardHeader));
  // A program without any `#include` gets its headers prepended, and `using namespace std` with them.
  symbols.opensStd = cpp && headers.length === 0;
  for (const header of headers) for (const name of macrosOnlyIn(header)) names.reserve(name, ALL_SPACES);
  // `std::` is taken for the library's wherever it stands.
  if (cpp) names.pinNamed("std", "external", NAMESPACE | TYPE);
  const macros = texts.flatMap((text) => declareMacros(symbols, text));
  const { asides, complete } = readAll(texts, symbols);

  resolveLateUses(symbols, cpp ? concludeOverloads(symbols) : new Map());
  concludeSuspects(symbols);
  if (cpp) concludeMethods(symbols);
  for (const aside of asides) concludeAside(symbols, aside);
  const macroNames = new Set(macros.map(({ name }) => name.text));
  for (const macro of macros) {
    if (complete || !macro.branch) concludeUnusedMacro(symbols, macro, macroNames);
    else for (const token of macro.body) token.branch = macro.branch;
    declareParameters(symbols, macro);
  }
  concludeLinkage(symbols, entry(texts, 0).guarded || /\.h\w*$/i.test(names.settings.filename ?? ""));
  concludeObservers(symbols);

  for (const { site, marks, fixed } of symbols.stated) {
    if (site && marks) symbols.marks.push([site, marks]);
    if (site && fixed) names.pin(site, fixed);
  }
  if (!complete) {
    const tokens = [...texts.flatMap(({ tokens }) => tokens), ...macros.flatMap(({ body }) => body)];
    for (const { type, text, site, branch } of tokens) {
      if (type === "name" && branch && !site && !macroNames.has(text)) names.pinNamed(text, "unparsed");
    }
  }
  applyMarks(symbols);
}

/** Tells the naming rules where each name stands. */
function applyMarks(symbols: Symbols): void {
  const { names, opensStd } = symbols;
  for (const [site, mark] of symbols.marks) {
    const declaration = site.binding === NONE ? undefined : names.declarations[site.binding];
    if (declaration) declaration.spaces |= mark === FILE_SCOPE && opensStd ? mark | BESIDE_STD : mark;
    site.spaces |= mark & (MEMBER | DERIVED);
  }
  // What a directive opens is as near as what its scope declares, so the two must not share a name.
  for (const [scope, opened] of symbols.openedNamespaces) {
    const isSmaller = (scope.declarations?.size ?? 0) < (opened.declarations?.size ?? 0);
    const [fewer, more] = isSmaller && !symbols.regions.has(scope) ? [scope, opened] : [opened, scope];
    for (const { site } of fewer.all()) symbols.claim(site, symbols.ordinary, more);
  }
}
