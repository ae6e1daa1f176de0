/* The ways in which a program can read the spelling of its own names, or find them by a string. */
import type { SyntaxNode } from "../../syntax/syntax-node";
import { TEMPLATE_PARAMETER } from "./model";
import type { Symbols } from "./symbols";
import { type Token, wordsIn } from "./text/tokens";
import type { Walker } from "./walk/walker";

const OWN_NAME = /^__(func|FUNCTION|FUNCDNAME)__$|^__builtin_FUNCTION$/;
const SIGNATURE = /^__(PRETTY_FUNCTION|FUNCSIG)__$/;
/** The order and the hash of types come from their names too. */
const READS_TYPE_INFO = ["name", "pretty_name", "before", "hash_code", "type_index"];
const FINDS_SYMBOLS = /^(dlv?sym|GetProcAddress)$/;

export function noteObserver(walker: Walker, { text }: Token): void {
  if (!text.startsWith("__") || !(OWN_NAME.test(text) || SIGNATURE.test(text))) return;
  const { symbols, enclosing, functions } = walker;
  const site = enclosing && functions.get(enclosing);
  if (site) symbols.names.pin(site, "observed");
  // Destructors and conversions are named after types.
  if (symbols.cpp && (!site || SIGNATURE.test(text))) symbols.observers.add("types");
}

export function noteLocalType({ symbols, enclosing, functions }: Walker): void {
  const site = enclosing && functions.get(enclosing);
  if (site) symbols.typeOwners.push(site);
}

/** For the call of a function that the text does not declare. */
export function noteCall(walker: Walker, callee: Token, args: SyntaxNode): void {
  noteObserver(walker, callee);
  const last = args.children[1];
  if (!last || !FINDS_SYMBOLS.test(callee.text)) return;
  const token = walker.code.tokenOf(last);
  if (token && last.type === "string_literal") pinWords(walker.symbols, token.text);
  else walker.symbols.observers.add("symbols");
}

export function pinWords({ names }: Symbols, text: string): void {
  for (const word of wordsIn(text)) {
    names.pinNamed(word, "reflection");
    // Some platforms put an underscore before each symbol.
    if (word.startsWith("_")) names.pinNamed(word.slice(1), "reflection");
  }
}

export function concludeObservers(symbols: Symbols): void {
  const { names, regions, foreignNames, foreignMembers, observers } = symbols;
  const mentions = (words: string[]) => words.some((word) => foreignNames.has(word) || foreignMembers.has(word));
  const hasTypeInfo = observers.has("typeid") || mentions(["any", "type_id", "target_type"]);
  const readsCallers = mentions(["source_location", "stacktrace"]);
  const readsTypes = readsCallers || observers.has("types") || (hasTypeInfo && mentions(READS_TYPE_INFO));
  if (!readsTypes && !observers.has("symbols")) return;
  if (readsTypes) for (const site of symbols.typeOwners) names.pin(site, "observed");
  for (const { site, role, scope, spaces } of names.declarations) {
    const isShown = role === "class" || (role === "function" && readsCallers) || spaces & TEMPLATE_PARAMETER;
    const mayBeArgument = observers.has("addresses") && regions.has(scope);
    if (readsTypes && (isShown || mayBeArgument)) names.pin(site, "observed");
    if (observers.has("symbols") && regions.has(scope) && role !== "class") names.pin(site, "reflection");
  }
}
