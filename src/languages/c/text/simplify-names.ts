/* The part of `simplify` for names: words with a meaning in some places, macros of known kinds, and K&R definitions. */
import { entry, wordSet } from "../../../collections";
import { afterAnnotations, takesDeclaration } from "./annotations";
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
import type { Around } from "./hints";
import { oldStyleBody } from "./statements";
import type { Changer, TokenStream } from "./stream";

const ENDS_OPERAND = wordSet("name number character ) ]");
const STARTS_OPERAND = wordSet("name number character ( ! *");

export function simplifyName(stream: TokenStream, at: number, around: Around, change: Changer): void {
  const [previous, following] = [stream.type(at - 1), stream.type(at + 1)];
  // The grammar is shown `final`, and may take it for the end of a head.
  if (stream.cpp && (following === "{" || following === ":") && previous !== "struct")
    suggests(entry(stream.tokens, at), SPECIFIER);
  if (stream.cpp) simplifyQt(stream, at, change);
  else if (following === "name" || (ENDS_OPERAND.has(previous) && STARTS_OPERAND.has(following)))
    simplifyOperatorWord(stream, at, change);
  const end = afterAnnotations(stream, at);
  if (end > at) {
    change(at, end, "", "macro");
  } else if (
    previous === "struct" &&
    definesClass(stream, stream.afterCall(at)) &&
    hasCue(entry(stream.tokens, at), MACRO_SPELLING)
  ) {
    change(at, stream.afterCall(at), "", "macro");
  } else if (following === "string" && previous === "string") {
    // The grammar takes only some of the macros that stand between strings.
    change(at, at + 1);
  } else if (following === "(") {
    simplifyCall(stream, at, around, change);
  } else if (around === "nothing" && !stream.cpp && /^(static|extern)$/.test(previous) && /^[;,=[]$/.test(following)) {
    change(at, at, "int");
  }
}

function simplifyQt(stream: TokenStream, at: number, change: Changer): void {
  const word = entry(stream.tokens, at);
  const [previous, following] = [stream.type(at - 1), stream.type(at + 1)];
  if (following === ":" && /^(access|[;{}])$/.test(previous) && hasCue(word, QT_SECTION)) {
    change(at, at + 1, previous === "access" ? "" : "public", "word");
  } else if (following === "name" && /^(\(|->|\.)$/.test(stream.type(at + 2)) && hasCue(word, QT_EMIT)) {
    change(at, at + 1, "", "macro");
  }
}

/** The macros of `<iso646.h>`. */
function simplifyOperatorWord(stream: TokenStream, at: number, change: Changer): void {
  const word = entry(stream.tokens, at);
  if (stream.type(at + 1) === "name" && hasCue(word, UNARY_WORD)) {
    change(at, at + 1, "!", "word");
  } else if (ENDS_OPERAND.has(stream.type(at - 1)) && hasCue(word, BINARY_WORD)) {
    change(at, at + 1, "+", "word");
  }
}

function simplifyCall(stream: TokenStream, at: number, around: Around, change: Changer): void {
  const end = stream.after(at + 1);
  if (hasCue(entry(stream.tokens, at), TYPE_TAKING_MACRO)) {
    simplifyTypeArgument(stream, at, end, change);
  } else if (wrapsParameters(stream, at)) {
    change(at, at + 2, "", "macro");
    change(end - 1, end, "", "macro");
  } else if (around === "statements" && takesDeclaration(stream, at)) {
    change(at, end, "_", "macro");
  } else if (!stream.cpp && around === "nothing") {
    simplifyOldStyle(stream, at, end, change);
  }
}

/** For `va_arg(list, T)` and `offsetof(T, member)`. */
function simplifyTypeArgument(stream: TokenStream, at: number, end: number, change: Changer): void {
  const comma = stream.seek(at + 2, /^,$/);
  if (stream.text(at).endsWith("va_arg")) {
    change(comma, end - 1);
  } else if (comma + 2 < end) {
    change(at, at + 1, "_", "word");
    change(at + 1, comma + 1);
    change(comma + 1, comma + 2, "", "word");
    change(comma + 2, end);
  }
}

/** As in `int f OF((int a));`, but not in the C++ `Point P((a));`. */
function wrapsParameters(stream: TokenStream, at: number): boolean {
  if (stream.type(at + 2) !== "(" || stream.type(at - 1) !== "name") return false;
  if (stream.cpp && !/^(name|builtin|[*&])$/.test(stream.type(at - 2))) return false;
  return hasCue(entry(stream.tokens, at), PROTOTYPE_MACRO);
}

/** Gives a function its implicit `int`, and moves the declarations of a K&R definition into its body. */
function simplifyOldStyle(stream: TokenStream, at: number, end: number, change: Changer): void {
  let body = end;
  const isPrototype = /^[;,]$/.test(stream.type(end)) && /^(static|extern)$/.test(stream.type(at - 1));
  if (stream.type(end) !== "{" && !isPrototype) {
    body = oldStyleBody(stream, at) ?? end;
    if (body === end) return;
    change(end - 1, end, "){");
    change(body, body + 1);
  }
  let start = at - 1;
  while (/^(static|extern|qualifier)$/.test(stream.type(start))) start--;
  if (!/^[;{}]$/.test(stream.type(start))) return;
  const isMacro = body === end && end > at + 3 && hasCue(entry(stream.tokens, at), MACRO_SPELLING);
  if (isMacro) change(at, end, "void _()", "macro");
  else change(at, at, "int");
}

/** In `class API Name { ... }`, which the grammar would take for a function or an object called `Name`. */
function definesClass(stream: TokenStream, name: number): boolean {
  if (stream.type(name) !== "name" || isFinal(stream, name)) return false;
  const next = isFinal(stream, name + 1) ? name + 2 : name + 1;
  if (stream.type(next) === ":") return stream.type(stream.seek(next, /^[{;]$/)) === "{";
  return stream.type(next) === "{" && /^[;{}:]$/.test(stream.type(stream.after(next) - 2));
}

function isFinal(stream: TokenStream, at: number): boolean {
  return (
    stream.type(at) === "name" && /^[{:]$/.test(stream.type(at + 1)) && hasCue(entry(stream.tokens, at), SPECIFIER)
  );
}
