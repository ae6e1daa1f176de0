/* The names in tokens that the grammar did not get to see: attributes, `asm`, unseen macros, unparsed statements. */
import { entry, wordSet } from "../../collections";
import type { OpenScope } from "../../program/open-scope";
import { ALL_SPACES, MEMBER, VALUE } from "../../program/types";
import { isLibraryMacro, isLibraryWord, looksLikeUnseenMacro } from "./library";
import { FILE_SCOPE, TAG, type Type, UNKNOWN } from "./model";
import { noteObserver, pinWords } from "./observers";
import type { Change } from "./text/stream";
import type { Token } from "./text/tokens";
import { noteStatementMacro } from "./walk/unseen-macros";
import type { Walker } from "./walk/walker";

/** Attributes whose arguments are words of their own, not names. */
const WORDED = wordSet("format mode access availability __format__ __mode__ __access__");
const NAMES_A_SYMBOL = /^(__)?(alias|ifunc|weakref|symver)(__)?$|^_Pragma$/;
const EXPORTS = /^(__)?(dllexport|externally_visible|weak)(__)?$|^("default"|export)$|EXPORT|_API$/;

export function concludeChange(walker: Walker, change: Change, scope: OpenScope): void {
  const { symbols, names, code } = walker;
  const { from, to, treatment } = change;
  const tokens = code.stream.tokens.slice(from, to);
  names.scope = scope;
  for (const token of tokens) noteObserver(walker, token);
  if (tokens[0]?.type === "typeid" && tokens.some(({ type }) => type === "name")) symbols.observers.add("typeid");
  if (treatment !== "unparsed" && symbols.regions.has(scope) && tokens.some(({ text }) => EXPORTS.test(text))) {
    pinExported(walker, change);
  }
  if (treatment === "macro" && /^([;{})]|else)$/.test(code.stream.type(from - 1))) noteStatementMacro(walker, from);
  // What was taken for a macro would replace a name that came to be spelled like it.
  if (treatment === "macro" && tokens[0]?.type === "name") names.reserve(tokens[0].text, ALL_SPACES);
  if (treatment === "word") concludeWords(walker, from, to);
  else if (treatment === "follow") follow(walker, from, to);
  else if (treatment !== "stated") {
    for (let at = from; at < to; at++) if (code.stream.type(at) === "name") pinUnknown(walker, at, treatment);
  }
}

/** States the names of an expression or type as uses. */
function follow({ symbols, code: { stream } }: Walker, from: number, to: number): void {
  let owner: Type = UNKNOWN;
  for (let at = from; at < to; at++) {
    const token = entry(stream.tokens, at);
    if (token.type !== "name") continue;
    const previous = stream.type(at - 1);
    const isTag = previous === "struct" || previous === "enum" || stream.type(at + 1) === "::";
    if (previous === "." || previous === "->") symbols.useMember(token, UNKNOWN);
    else if (previous !== "::")
      owner = symbols.use(token, isTag ? TAG : undefined)?.type ?? symbols.foreignType(token.text);
    else if (stream.type(at - 2) === ">") owner = symbols.useMember(token, UNKNOWN)?.type ?? UNKNOWN;
    else
      owner =
        symbols.useMember(token, stream.type(at - 2) === "name" ? owner : symbols.global.type)?.type ??
        symbols.foreignType(token.text);
  }
}

/** In attributes and `asm`, only the arguments of a word or of a constraint are names. */
function concludeWords(walker: Walker, from: number, to: number): void {
  const { symbols } = walker;
  const { stream } = walker.code;
  const isAsm = stream.type(from) === "asm";
  const operands = isAsm ? stream.seek(stream.seek(from, /^\($/) + 1, /^::?$/) : from;
  for (let at = from; at < to; at++) {
    const { type, text } = entry(stream.tokens, at);
    if (type === "string" && at < operands) pinWords(symbols, text.replace(/%\w*\[\w+\]|%+\w+/g, " "));
    if (type === "name") symbols.free(entry(stream.tokens, at), 0);
    if (stream.type(at + 1) !== "(" || at + 1 >= to) continue;
    if (NAMES_A_SYMBOL.test(text)) pinWords(symbols, stream.text(at + 2));
    if (isAsm ? type === "string" : (type === "name" && !WORDED.has(text)) || /alignas/i.test(text)) {
      follow(walker, at + 1, stream.after(at + 1));
      at = stream.after(at + 1) - 1;
    }
  }
}

/** Pins what the declaration around an attribute declares. */
function pinExported(walker: Walker, { from, to }: Change): void {
  const { declared, names, symbols } = walker;
  const { stream } = walker.code;
  if (from < walker.exportedUpTo && stream.type(from) !== "export") return;
  let start = from;
  while (!/^[;{}]$/.test(stream.type(start - 1))) start--;
  const end = stream.seek(to, /^[;{]$/);
  walker.exportedUpTo = end;
  for (let at = start; at < end; at++) {
    const site = declared.get(at);
    if (site && symbols.entities[site.binding]?.defined && names.declarationOf(site)?.role !== "parameter")
      names.pin(site, "export");
  }
  if (stream.type(from) !== "export") return;
  for (const { text } of stream.tokens.slice(from, stream.after(end)))
    names.pinNamed(text, "export", FILE_SCOPE | MEMBER);
}

/** The name may be a use of anything that it could mean, or may be declared here. */
function pinUnknown({ symbols, names, cpp, code: { stream } }: Walker, at: number, reason: "macro" | "unparsed"): void {
  const token: Token = entry(stream.tokens, at);
  const { text } = token;
  const previous = stream.type(at - 1);
  token.origin.fixed ??= reason;
  if (cpp) names.pinNamed(text, reason, MEMBER | FILE_SCOPE);
  if (/^(\.|->|::)$/.test(previous)) {
    symbols.free(token, MEMBER);
    return;
  }
  const [value, tag] = [symbols.find(token), symbols.find(token, TAG)];
  if (tag) symbols.attach(token, tag, TAG, names.scope);
  else names.reserve(text, TAG);
  const isOwn = reason === "unparsed" && !isLibraryWord(text) && !isLibraryMacro(text) && !looksLikeUnseenMacro(text);
  if (value || tag || !isOwn) symbols.use(token);
  else symbols.claim(symbols.declare(token, "variable", VALUE, names.scope, reason), VALUE, names.scope);
}
