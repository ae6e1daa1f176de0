/* The commonest macros from unseen headers, which need no guess and so no second parse. */
import { entry, wordSet } from "../../../collections";
import { hasCue, MACRO_SPELLING, QUALIFIER_MACRO } from "./cues";
import type { Draft } from "./draft";

const BEFORE_DECLARED_NAME = wordSet(":: ~ builtin name * &");
const MOST_TRAILING = 8;
/** No name can stand before these as a type or a value. */
const STARTS_DECLARATION = wordSet("builtin struct enum template namespace using virtual explicit access");
const STARTS_STATEMENT = wordSet("if for while switch do return");

/** Where the macros end that start at a name and are plainly no part of the syntax; `at` itself if there are none. */
export function afterAnnotations(draft: Draft, at: number): number {
  switch (draft.type(at - 1)) {
    case ")":
      return afterTrailing(draft, at, at - 1);
    case "qualifier":
      return draft.type(at - 2) === ")" ? afterTrailing(draft, at, at - 2) : at;
    case ";":
    case "{":
    case "}":
      return isQualifier(draft, at) ? at + 1 : afterLeading(draft, at);
    case "static":
    case "(":
    case ",":
      return isQualifier(draft, at) ? at + 1 : at;
    case "builtin":
    case "*":
      // As in `void CALLBACK f(…)`.
      return draft.type(at + 2) === "(" && isBesideName(draft, at, at + 1) ? at + 1 : at;
    case "name": {
      // As in `int argc UNUSED,`.
      const end = draft.afterCall(at);
      const isLast = /^(builtin|\*)$/.test(draft.type(at - 2)) && /^[,;=)]$/.test(draft.type(end));
      return isLast && draft.type(at + 2) !== "(" && isBesideName(draft, at, at - 1) ? end : at;
    }
    default:
      return at;
  }
}

/** As in `z_const char *next`. */
function isQualifier(draft: Draft, at: number): boolean {
  return (
    draft.type(at + 1) === "builtin" &&
    !entry(draft.tokens, at + 1).startsLine &&
    hasCue(entry(draft.tokens, at), QUALIFIER_MACRO)
  );
}

/** As in `API int f();`, `TRACE(x) return;` and `{ HEAD(x) 0, 1 }`. */
function afterLeading(draft: Draft, at: number): number {
  let end = draft.afterCall(at);
  const isCall = end > at + 1;
  if (!isCall && draft.type(end) === "name" && startsDeclaration(draft, end + 1)) end++;
  const following = draft.type(end);
  const standsApart = isCall
    ? // In C, `F(a) int a;` starts a K&R definition.
      following === "number" || following === "string" || (draft.cpp && startsDeclaration(draft, end))
    : startsDeclaration(draft, end);
  if (!standsApart && !STARTS_STATEMENT.has(following)) return at;
  const isSecondMacro = isCall || end === at + 1 || isMacro(draft, at + 1);
  return isSecondMacro && isMacro(draft, at) ? end : at;
}

/** As opposed to the `static x;` after a type. */
function startsDeclaration(draft: Draft, at: number): boolean {
  const type = draft.type(at);
  if (type !== "static") return STARTS_DECLARATION.has(type);
  return draft.type(at + 1) === "name" ? /^(name|<)$/.test(draft.type(at + 2)) : draft.type(at + 1) === "builtin";
}

/** Of two names, only the one at `macro` is spelled like a macro. */
function isBesideName(draft: Draft, macro: number, name: number): boolean {
  return draft.type(name) === "name" && isMacro(draft, macro) && !isMacro(draft, name);
}

function isMacro({ tokens }: Draft, at: number): boolean {
  return hasCue(entry(tokens, at), MACRO_SPELLING);
}

/** As in `void f() const LOCKS(mutex) {`. `close` ends the parameters. */
function afterTrailing(draft: Draft, at: number, close: number): number {
  const name = draft.opener(close) - 1;
  if (draft.type(name) !== "name" || !BEFORE_DECLARED_NAME.has(draft.type(name - 1))) return at;
  const words: number[] = [];
  let end = at;
  for (; draft.type(end) === "name" && words.length < MOST_TRAILING; end = draft.afterCall(end)) words.unshift(end);
  return /^[{;]$/.test(draft.type(end)) && words.every((word) => isMacro(draft, word)) && !isMacro(draft, name)
    ? end
    : at;
}
