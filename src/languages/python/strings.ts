// Names that are spelled inside strings. Strings never change, so these names stay.
import { append, entry } from "../../collections";
import type { OpenScope, OpenSite } from "../../program/open-scope";
import { MEMBER, VALUE } from "../../program/types";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { classAround, type Facts } from "./facts";
import { enclosing, firstChild, lastName, literalText, wordsIn } from "./nodes";

const MANGLED = /(?<!\p{ID_Continue})_(?!_)\p{ID_Continue}+?__\p{ID_Continue}*/gu;
const PROSE = /\w\s+\w/;
const REACHES_FURTHER =
  /\b(eval|exec|locals|globals|vars|dir|getattr|__(qual)?name__|__dict__)\b|[(,]\s*\*\*|\\[xuUN\d]/;

/** Pins what a piece of code in a string names. Returns false if it can reach further names by itself. */
export function pinEvaluated(facts: Facts, code: string, scope: OpenScope): boolean {
  const { names } = facts;
  for (const word of new Set(wordsIn(code))) {
    facts.evaluated.push(names.referImplicit(word, "dynamic-scope", VALUE, scope));
  }
  for (const [, member = ""] of code.matchAll(/\.\s*(\p{ID_Continue}+)/gu))
    names.pinNamed(member, "reflection", MEMBER);
  for (const [, keyword = ""] of code.matchAll(/[(,]\s*(\p{ID_Continue}+)\s*=(?!=)/gu)) {
    names.pinNamed(keyword, "keyword");
  }
  return !REACHES_FURTHER.test(code);
}

/** In the message that a test expects of an error, names are quoted, called, or spelled as no plain word is. */
export function pinExpectedMessage({ names }: Facts, string: SyntaxNode): void {
  const text = (literalText(string) ?? string.text).replace(/\\b|\\/g, "");
  for (const [, before, word = "", after] of text.matchAll(/(['.]?)(\p{ID_Continue}+)([(.]?)/gu)) {
    if (before || after || /_|\p{Lu}/u.test(word)) names.pinNamed(word, "observed");
  }
}

/** `x: "Node"` is a reference, for type checkers and for `get_type_hints`. */
export function pinQuotedAnnotations({ names, quotedTypes }: Facts): void {
  for (const { node, frame } of quotedTypes) {
    const text = literalText(node);
    if (text === undefined || PROSE.test(text) || isData(node)) continue;
    for (const word of wordsIn(text)) {
      const declaration = names.lookup(word, VALUE, frame.scope);
      if (declaration?.role !== "parameter") names.referImplicit(word, "reflection", VALUE, frame.scope);
    }
  }
}

function isData(string: SyntaxNode): boolean {
  const holder = enclosing(string, ({ type }) => type === "generic_type" || type === "subscript" || type === "call");
  return holder !== undefined && (holder.type === "call" || lastName(firstChild(holder)) === "Literal");
}

/** Inside `class C`, `__x` is short for `_C__x`. Where the two spellings meet, the name and the class stay. */
export function pinMangledNames(facts: Facts, roots: readonly SyntaxNode[]): void {
  const { names, classes } = facts;
  if (!classes.some(({ mangles }) => mangles)) return;
  for (const { site, frame } of facts.privateNames) {
    const home = names.declarationOf(site)?.scope.id;
    if (home !== undefined && classAround(entry(facts.frames, home)) !== classAround(frame)) {
      names.pinNamed(site.key, "ambiguous");
    }
  }

  const byPrefix = new Map<string, OpenSite[]>();
  for (const { site, mangles } of classes)
    if (site && mangles) append(byPrefix, `_${site.key.replace(/^_+/, "")}`, site);
  for (const word of new Set(roots.flatMap(({ text }) => text.match(MANGLED) ?? []))) {
    for (const { index } of word.matchAll(/(?=__)/g)) {
      const owners = byPrefix.get(word.slice(0, index));
      if (!owners) continue;
      for (const site of owners.splice(0)) names.pin(site, "observed");
      names.pinNamed(word, "observed");
      names.pinNamed(word.slice(index), "observed");
    }
  }
}
