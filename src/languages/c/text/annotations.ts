/* The commonest macros from unseen headers, which need no guess and so no second parse. */
import { entry, wordSet } from "../../../collections";
import { passesForMacro } from "../library";
import type { Draft } from "./draft";

const BEFORE_DECLARED_NAME = wordSet(":: ~ builtin name * &");
const QUALIFIER_MACRO = /^\w+_(const|inline)$/;

/** Where the macros end that start at a name and only decorate a declaration; `at` itself if there are none. */
export function afterAnnotations(draft: Draft, at: number): number {
  const previous = draft.type(at - 1);
  if (previous === ")") return afterTrailing(draft, at, at - 1);
  if (previous === "qualifier" && draft.type(at - 2) === ")") return afterTrailing(draft, at, at - 2);
  // As in `z_const char *next`.
  if (draft.type(at + 1) !== "builtin" || entry(draft.tokens, at + 1).startsLine) return at;
  return /^[(,;{}]$/.test(previous) && QUALIFIER_MACRO.test(draft.text(at)) ? at + 1 : at;
}

/** As in `void f() const LOCKS(mutex) {`. `close` ends the parameters. */
function afterTrailing(draft: Draft, at: number, close: number): number {
  const name = draft.opener(close) - 1;
  if (draft.type(name) !== "name" || !BEFORE_DECLARED_NAME.has(draft.type(name - 1))) return at;
  let end = at;
  while (draft.type(end) === "name" && passesForMacro(entry(draft.tokens, end))) end = draft.afterCall(end);
  return end > at && /^[{;]$/.test(draft.type(end)) && !passesForMacro(entry(draft.tokens, name)) ? end : at;
}
