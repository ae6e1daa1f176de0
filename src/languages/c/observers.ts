/* The ways in which a program can read the spelling of its own names, or find them by a string. */
import type { SyntaxNode } from "../../syntax/syntax-node";
import { TEMPLATE_PARAMETER } from "./model";
import type { Symbols } from "./symbols";
import { type Token, wordsIn } from "./text/tokens";
import type { Walker } from "./walk/walker";

const OWN_NAME = /^__(func|FUNCTION|FUNCDNAME)__$|^__builtin_FUNCTION$/;
const SIGNATURE = /^__(PRETTY_FUNCTION|FUNCSIG)__$/;
const FINDS_SYMBOLS = /^(dlv?sym|GetProcAddress)$/;

export function noteObserver({ symbols, enclosing }: Walker, { text }: Token): void {
  if (!text.startsWith("__")) return;
  const isSignature = SIGNATURE.test(text);
  if (isSignature && symbols.cpp) symbols.observers.add("types");
  if (enclosing && (isSignature || OWN_NAME.test(text))) symbols.names.pin(enclosing, "observed");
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

export function concludeObservers({ names, regions, foreignNames, memberUses, observers }: Symbols): void {
  const readsMember = (name: string) => foreignNames.has(name) || memberUses.some(({ token }) => token.text === name);
  const readsCallers = foreignNames.has("source_location") || foreignNames.has("stacktrace");
  const readsTypes = readsCallers || observers.has("types") || (observers.has("typeid") && readsMember("name"));
  if (!readsTypes && !observers.has("symbols")) return;
  for (const { site, role, scope, spaces } of names.declarations) {
    const isShown = role === "class" || (role === "function" && readsCallers) || spaces & TEMPLATE_PARAMETER;
    if (readsTypes && isShown) names.pin(site, "observed");
    if (observers.has("symbols") && regions.has(scope) && role !== "class") names.pin(site, "reflection");
  }
}
