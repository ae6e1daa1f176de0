/* The part of `simplify` for names: words with a meaning in some places, macros of known kinds, and K&R definitions. */
import { entry, wordSet } from "../../../collections";
import { afterAnnotations } from "./annotations";
import {
  BINARY_WORD,
  hasCue,
  MACRO_SPELLING,
  PROTOTYPE_MACRO,
  QT_EMIT,
  QT_SECTION,
  SPECIFIER,
  suggests,
  TYPE_TAKING_MACRO,
  UNARY_WORD,
} from "./cues";
import type { Changer, Draft } from "./draft";
import { oldStyleBody } from "./statements";

const ENDS_OPERAND = wordSet("name number character ) ]");
const STARTS_OPERAND = wordSet("name number character ( ! *");

export function simplifyName(draft: Draft, at: number, outermost: boolean, change: Changer): void {
  const [previous, following] = [draft.type(at - 1), draft.type(at + 1)];
  // The grammar is shown `final`, and may take it for the end of a head.
  if (draft.cpp && (following === "{" || following === ":") && previous !== "struct")
    suggests(entry(draft.tokens, at), SPECIFIER);
  if (draft.cpp) simplifyQt(draft, at, change);
  else if (following === "name" || (ENDS_OPERAND.has(previous) && STARTS_OPERAND.has(following)))
    simplifyOperatorWord(draft, at, change);
  const end = afterAnnotations(draft, at);
  if (end > at) {
    change(at, end, "", "macro");
  } else if (
    previous === "struct" &&
    definesClass(draft, draft.afterCall(at)) &&
    hasCue(entry(draft.tokens, at), MACRO_SPELLING)
  ) {
    change(at, draft.afterCall(at), "", "macro");
  } else if (following === "string" && previous === "string") {
    // The grammar takes only some of the macros that stand between strings.
    change(at, at + 1);
  } else if (following === "(") {
    simplifyCall(draft, at, outermost, change);
  } else if (outermost && !draft.cpp && /^(static|extern)$/.test(previous) && /^[;,=[]$/.test(following)) {
    change(at, at, "int");
  }
}

function simplifyQt(draft: Draft, at: number, change: Changer): void {
  const word = entry(draft.tokens, at);
  const [previous, following] = [draft.type(at - 1), draft.type(at + 1)];
  if (following === ":" && /^(access|[;{}])$/.test(previous) && hasCue(word, QT_SECTION)) {
    change(at, at + 1, previous === "access" ? "" : "public", "word");
  } else if (following === "name" && /^(\(|->|\.)$/.test(draft.type(at + 2)) && hasCue(word, QT_EMIT)) {
    change(at, at + 1, "", "macro");
  }
}

/** The macros of `<iso646.h>`. */
function simplifyOperatorWord(draft: Draft, at: number, change: Changer): void {
  const word = entry(draft.tokens, at);
  if (draft.type(at + 1) === "name" && hasCue(word, UNARY_WORD)) {
    change(at, at + 1, "!", "word");
  } else if (ENDS_OPERAND.has(draft.type(at - 1)) && hasCue(word, BINARY_WORD)) {
    change(at, at + 1, "+", "word");
  }
}

function simplifyCall(draft: Draft, at: number, outermost: boolean, change: Changer): void {
  const end = draft.after(at + 1);
  if (hasCue(entry(draft.tokens, at), TYPE_TAKING_MACRO)) {
    simplifyTypeArgument(draft, at, end, change);
  } else if (wrapsParameters(draft, at)) {
    change(at, at + 2, "", "macro");
    change(end - 1, end, "", "macro");
  } else if (!draft.cpp && outermost) {
    simplifyOldStyle(draft, at, end, change);
  }
}

/** For `va_arg(list, T)` and `offsetof(T, member)`. */
function simplifyTypeArgument(draft: Draft, at: number, end: number, change: Changer): void {
  const comma = draft.seek(at + 2, /^,$/);
  if (draft.text(at).endsWith("va_arg")) {
    change(comma, end - 1);
  } else if (comma + 2 < end) {
    change(at, at + 1, "_", "word");
    change(at + 1, comma + 1);
    change(comma + 1, comma + 2, "", "word");
    change(comma + 2, end);
  }
}

/** As in `int f OF((int a));`, but not in the C++ `Point P((a));`. */
function wrapsParameters(draft: Draft, at: number): boolean {
  if (draft.type(at + 2) !== "(" || draft.type(at - 1) !== "name") return false;
  if (draft.cpp && !/^(name|builtin|[*&])$/.test(draft.type(at - 2))) return false;
  return hasCue(entry(draft.tokens, at), PROTOTYPE_MACRO);
}

/** Gives a function its implicit `int`, and moves the declarations of a K&R definition into its body. */
function simplifyOldStyle(draft: Draft, at: number, end: number, change: Changer): void {
  let body = end;
  const isPrototype = /^[;,]$/.test(draft.type(end)) && /^(static|extern)$/.test(draft.type(at - 1));
  if (draft.type(end) !== "{" && !isPrototype) {
    body = oldStyleBody(draft, at) ?? end;
    if (body === end) return;
    change(end - 1, end, "){");
    change(body, body + 1);
  }
  let start = at - 1;
  while (/^(static|extern|qualifier)$/.test(draft.type(start))) start--;
  if (!/^[;{}]$/.test(draft.type(start))) return;
  const isMacro = body === end && end > at + 3 && hasCue(entry(draft.tokens, at), MACRO_SPELLING);
  if (isMacro) change(at, end, "void _()", "macro");
  else change(at, at, "int");
}

/** In `class API Name { ... }`, which the grammar would take for a function or an object called `Name`. */
function definesClass(draft: Draft, name: number): boolean {
  if (draft.type(name) !== "name" || isFinal(draft, name)) return false;
  const next = isFinal(draft, name + 1) ? name + 2 : name + 1;
  if (draft.type(next) === ":") return draft.type(draft.seek(next, /^[{;]$/)) === "{";
  return draft.type(next) === "{" && /^[;{}:]$/.test(draft.type(draft.after(next) - 2));
}

function isFinal(draft: Draft, at: number): boolean {
  return draft.type(at) === "name" && /^[{:]$/.test(draft.type(at + 1)) && hasCue(entry(draft.tokens, at), SPECIFIER);
}
