/* The commonest macros from unseen headers, which need no guess and so no second parse. */
import { entry, wordSet } from "../../../collections";
import { hasCue, MACRO_SPELLING, QUALIFIER_MACRO } from "./cues";
import type { TokenStream } from "./stream";

const BEFORE_DECLARED_NAME = wordSet(":: ~ builtin name * &");
const MOST_TRAILING = 8;
/** No name can stand before these as a type or a value. */
const STARTS_DECLARATION = wordSet("builtin struct enum template namespace using virtual explicit access");
const STARTS_STATEMENT = wordSet("if for while switch do return");

/** Where the macros end that start at a name and are plainly no part of the syntax; `at` itself if there are none. */
export function afterAnnotations(stream: TokenStream, at: number): number {
  switch (stream.type(at - 1)) {
    case ")":
      return afterTrailing(stream, at, at - 1);
    case "qualifier":
      return stream.type(at - 2) === ")" ? afterTrailing(stream, at, at - 2) : at;
    case ";":
    case "{":
    case "}":
      return isQualifier(stream, at) ? at + 1 : afterLeading(stream, at);
    case "static":
    case "(":
    case ",":
      return isQualifier(stream, at) ? at + 1 : at;
    case "builtin":
    case "*":
      // As in `void CALLBACK f(…)`.
      return stream.type(at + 2) === "(" && isBesideName(stream, at, at + 1) ? at + 1 : at;
    case "name": {
      // As in `DWORD WINAPI f(…)`.
      if (stream.type(at + 2) === "(")
        return !entry(stream.tokens, at).startsLine && isBesideName(stream, at, at + 1) ? at + 1 : at;
      // As in `int argc UNUSED,`.
      const end = stream.afterCall(at);
      const isLast = /^(builtin|\*)$/.test(stream.type(at - 2)) && /^[,;=)]$/.test(stream.type(end));
      return isLast && isBesideName(stream, at, at - 1) ? end : at;
    }
    default:
      return at;
  }
}

/** As in `ASSIGN(auto x, f());`, for a name among statements. */
export function takesDeclaration(stream: TokenStream, at: number): boolean {
  const first = stream.type(at + 2);
  const declares =
    stream.type(at + 3) === "name" && (first === "auto" || first === "name") && stream.type(at + 4) === ",";
  return (
    declares && /^[;{}]$/.test(stream.type(at - 1)) && stream.type(stream.after(at + 1)) === ";" && isMacro(stream, at)
  );
}

/** As in `z_const char *next`. */
function isQualifier(stream: TokenStream, at: number): boolean {
  return (
    stream.type(at + 1) === "builtin" &&
    !entry(stream.tokens, at + 1).startsLine &&
    hasCue(entry(stream.tokens, at), QUALIFIER_MACRO)
  );
}

/** As in `API int f();`, `TRACE(x) return;` and `{ HEAD(x) 0, 1 }`. */
function afterLeading(stream: TokenStream, at: number): number {
  let end = stream.afterCall(at);
  const isCall = end > at + 1;
  if (!isCall && stream.type(end) === "name" && startsDeclaration(stream, end + 1)) end++;
  const following = stream.type(end);
  const standsApart = isCall
    ? // In C, `F(a) int a;` starts a K&R definition.
      following === "number" || following === "string" || (stream.cpp && startsDeclaration(stream, end))
    : startsDeclaration(stream, end);
  if (!standsApart && !STARTS_STATEMENT.has(following)) return at;
  const isSecondMacro = isCall || end === at + 1 || isMacro(stream, at + 1);
  return isSecondMacro && isMacro(stream, at) ? end : at;
}

/** As opposed to the `static x;` after a type. */
function startsDeclaration(stream: TokenStream, at: number): boolean {
  const type = stream.type(at);
  if (type !== "static") return STARTS_DECLARATION.has(type);
  return stream.type(at + 1) === "name" ? /^(name|<)$/.test(stream.type(at + 2)) : stream.type(at + 1) === "builtin";
}

/** Of two names, only the one at `macro` is spelled like a macro. */
function isBesideName(stream: TokenStream, macro: number, name: number): boolean {
  return stream.type(name) === "name" && isMacro(stream, macro) && !isMacro(stream, name);
}

function isMacro({ tokens }: TokenStream, at: number): boolean {
  return hasCue(entry(tokens, at), MACRO_SPELLING);
}

/** As in `void f() const LOCKS(mutex) {`. `close` ends the parameters. */
function afterTrailing(stream: TokenStream, at: number, close: number): number {
  const name = stream.opener(close) - 1;
  if (stream.type(name) !== "name" || !BEFORE_DECLARED_NAME.has(stream.type(name - 1))) return at;
  const words: number[] = [];
  let end = at;
  for (; stream.type(end) === "name" && words.length < MOST_TRAILING; end = stream.afterCall(end)) words.unshift(end);
  return /^[{;]$/.test(stream.type(end)) && words.every((word) => isMacro(stream, word)) && !isMacro(stream, name)
    ? end
    : at;
}
