import { entry } from "../../collections";
import type { Names } from "../../program/names";
import { MEMBER, NONE } from "../../program/types";
import { syntaxError } from "../../syntax/unit";
import { concludeMethods } from "../cpp/methods";
import { concludeOverloads } from "../cpp/overloads";
import { concludeAside, concludeUnusedMacro, declareMacros, headersOf, type Placed } from "./directives";
import { concludeChange } from "./hidden";
import { isStandardHeader } from "./library";
import { concludeLinkage, resolveLateUses } from "./linkage";
import { BESIDE_STD, FILE_SCOPE } from "./model";
import { concludeObservers } from "./observers";
import { Symbols } from "./symbols";
import { Code } from "./text/code";
import { hasUnreadBranch, type Lexed, nextReading } from "./text/conditionals";
import { Draft, Mismatch } from "./text/draft";
import { C_KEYWORDS, CPP_KEYWORDS } from "./text/keywords";
import { type Aside, Expander } from "./text/macros";
import { visit } from "./walk/visit";
import { Walker } from "./walk/walker";

/** A branch or definition that no reading has come to by then keeps its names. */
const MOST_READINGS = 8;

export function bind(texts: readonly Lexed[], names: Names, cpp: boolean): void {
  const headers = texts.flatMap(headersOf);
  const symbols = new Symbols(names, cpp, !headers.every(isStandardHeader));
  // A program without any `#include` gets its headers prepended, and `using namespace std` with them.
  symbols.opensStd = cpp && headers.length === 0;
  const macros = texts.flatMap((text) => declareMacros(symbols, text));
  const { asides, complete } = readAll(texts, symbols);

  resolveLateUses(symbols, cpp ? concludeOverloads(symbols) : new Map());
  if (cpp) concludeMethods(symbols);
  for (const aside of asides) concludeAside(symbols, aside);
  const macroNames = new Set(macros.map(({ name }) => name.text));
  for (const macro of macros) concludeUnusedMacro(symbols, macro, macroNames);
  concludeLinkage(symbols, entry(texts, 0).guarded || /\.h\w*$/i.test(names.settings.filename ?? ""));
  concludeObservers(symbols);

  for (const tokens of [...texts.map(({ tokens }) => tokens), ...macros.map(({ body }) => body)]) {
    for (const { type, text, site, fixed, branch } of tokens) {
      if (site && fixed) names.pin(site, fixed);
      else if (site || type !== "name" || macroNames.has(text)) continue;
      else if (branch && !complete) names.pinNamed(text, "unparsed");
    }
  }
  for (const scope of symbols.exposedToMacros) for (const { site } of scope.all()) names.pin(site, "macro");
  applyMarks(symbols);
}

/** Reads the text once for each way through its exclusive branches and rival definitions of a macro. */
function readAll(texts: readonly Lexed[], symbols: Symbols) {
  const asides: Placed[] = [];
  const faults: Mismatch[] = [];
  let readings = 0;
  let more = true;
  for (; more && readings < MOST_READINGS; readings++) {
    const expander = new Expander(symbols.cpp ? CPP_KEYWORDS : C_KEYWORDS, readings);
    for (const text of texts) expander.expand(nextReading(text));
    more = expander.choices > readings + 1 || texts.some(hasUnreadBranch);
    let code: Code | undefined;
    try {
      code = new Code(new Draft(expander.code, symbols.cpp), entry(texts, 0).unit, symbols.unseenHeaders);
      read(new Walker(code, symbols), expander.asides, asides);
    } catch (error) {
      if (!(error instanceof Mismatch)) throw error;
      if (code) throw toSyntaxError(texts, error);
      // Not every choice of branches is one that a compiler could make.
      faults.push(error);
    }
  }
  if (faults.length === readings) throw toSyntaxError(texts, entry(faults, 0));
  return { asides, complete: faults.length === 0 && !more };
}

function read(walker: Walker, asides: readonly Aside[], placed: Placed[]): void {
  const { code, names } = walker;
  for (const node of code.root.children) {
    const isStatement = node.type.endsWith("_statement") && node.type !== "expression_statement";
    if (isStatement || node.type === "for_range_loop") walker.reject(node, "a statement must be inside a function");
    visit(walker, node);
  }
  const changes = code.printed.changes.filter(({ from, to }) => to > from);
  const scopes = walker.scopesAround([...changes.map(({ from }) => from), ...asides.map(({ before }) => before)]);
  for (const change of changes) concludeChange(walker, change, scopes.get(change.from) ?? names.root);
  for (const { token, before } of asides) placed.push({ token, scope: scopes.get(before) ?? names.root });
  names.scope = names.root;
}

function toSyntaxError(texts: readonly Lexed[], { token, message }: Mismatch) {
  const { unit } = texts.findLast(({ unit }) => unit.offset <= token.at) ?? entry(texts, 0);
  return syntaxError(unit, token.at, message);
}

/** Tells the naming rules where each name stands. */
function applyMarks(symbols: Symbols): void {
  const { names, opensStd } = symbols;
  for (const [site, mark] of symbols.marks) {
    const declaration = site.binding === NONE ? undefined : names.declarations[site.binding];
    if (declaration) declaration.spaces |= mark === FILE_SCOPE && opensStd ? mark | BESIDE_STD : mark;
    if (mark === MEMBER) site.spaces |= MEMBER;
  }
  // What a directive opens is as near as what its scope declares, so the two must not share a name.
  for (const [scope, opened] of symbols.openedNamespaces) {
    for (const { site, spaces } of opened.all()) symbols.claim(site, spaces, scope);
  }
}
