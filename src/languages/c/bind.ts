import { entry } from "../../collections";
import type { Names } from "../../program/names";
import { ALL_SPACES, MEMBER, NONE } from "../../program/types";
import { concludeMethods } from "../cpp/methods";
import { concludeOverloads } from "../cpp/overloads";
import { concludeAside, concludeUnusedMacro, declareMacros, headersOf } from "./directives";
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
  const macros = texts.flatMap((text) => declareMacros(symbols, text));
  const { asides, complete } = readAll(texts, symbols);

  resolveLateUses(symbols, cpp ? concludeOverloads(symbols) : new Map());
  concludeSuspects(symbols);
  if (cpp) concludeMethods(symbols);
  for (const aside of asides) concludeAside(symbols, aside);
  const macroNames = new Set(macros.map(({ name }) => name.text));
  for (const macro of macros) concludeUnusedMacro(symbols, macro, macroNames);
  concludeLinkage(symbols, entry(texts, 0).guarded || /\.h\w*$/i.test(names.settings.filename ?? ""));
  concludeObservers(symbols);

  for (const tokens of [...texts.map(({ tokens }) => tokens), ...macros.map(({ body }) => body)]) {
    for (const { type, text, site, fixed, marks, branch } of tokens) {
      if (site && marks) symbols.marks.push([site, marks]);
      if (site && fixed) names.pin(site, fixed);
      else if (site || type !== "name" || macroNames.has(text)) continue;
      else if (branch && !complete) names.pinNamed(text, "unparsed");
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
    for (const { site, spaces } of opened.all()) symbols.claim(site, spaces, scope);
  }
}
