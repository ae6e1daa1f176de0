/* The part of `simplify` for names: words with a meaning in some places, macros of known kinds, and K&R definitions. */
import { entry, wordSet } from "../../../collections";
import { passesForMacro } from "../library";
import { afterAnnotations } from "./annotations";
import type { Changer, Draft } from "./draft";

const ALTERNATIVE_OPERATORS = wordSet("and or xor bitand bitor not_eq and_eq or_eq xor_eq");
const STARTS_OPERAND = wordSet("name number character ( ! *");
const PROTOTYPE_MACRO = /^(OF|Z_ARG|_*P|_*PROTO|_*ARGS_*|PARAMS)$/;
const QT_SECTION = /^(signals|slots|Q_SIGNALS|Q_SLOTS)$/;

export function simplifyName(draft: Draft, at: number, outermost: boolean, change: Changer): void {
  const [previous, following] = [draft.type(at - 1), draft.type(at + 1)];
  if (draft.cpp) simplifyQt(draft, at, change);
  else if (STARTS_OPERAND.has(following)) simplifyOperatorWord(draft, at, change);
  const end = afterAnnotations(draft, at);
  if (end > at) {
    change(at, end, "", "macro");
  } else if (
    previous === "struct" &&
    definesClass(draft, draft.afterCall(at)) &&
    passesForMacro(entry(draft.tokens, at))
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
  const [previous, text, following] = [draft.type(at - 1), draft.text(at), draft.type(at + 1)];
  if (following === ":" && QT_SECTION.test(text) && /^(access|[;{}])$/.test(previous)) {
    change(at, at + 1, previous === "access" ? "" : "public", "word");
  } else if (following === "name" && (text === "emit" || text === "Q_EMIT")) {
    if (/^(\(|->|\.)$/.test(draft.type(at + 2))) change(at, at + 1, "", "macro");
  }
}

/** The macros of `<iso646.h>`. */
function simplifyOperatorWord(draft: Draft, at: number, change: Changer): void {
  const text = draft.text(at);
  if (text === "not" && draft.type(at + 1) === "name") {
    change(at, at + 1, "!", "word");
  } else if (ALTERNATIVE_OPERATORS.has(text) && /^(name|number|character|\)|\])$/.test(draft.type(at - 1))) {
    change(at, at + 1, "+", "word");
  }
}

function simplifyCall(draft: Draft, at: number, outermost: boolean, change: Changer): void {
  const text = draft.text(at);
  const end = draft.after(at + 1);
  if (text === "va_arg" || text === "__builtin_va_arg") {
    change(draft.seek(at + 2, /^,$/), end - 1);
  } else if (text === "offsetof" || text === "__builtin_offsetof") {
    const comma = draft.seek(at + 2, /^,$/);
    if (comma + 2 >= end) return;
    change(at, at + 1, "_", "word");
    change(at + 1, comma + 1);
    change(comma + 1, comma + 2, "", "word");
    change(comma + 2, end);
  } else if (wrapsParameters(draft, at)) {
    change(at, at + 2, "", "macro");
    change(end - 1, end, "", "macro");
  } else if (!draft.cpp && outermost) {
    simplifyOldStyle(draft, at, end, change);
  }
}

/** As in `int f OF((int a));`, but not in the C++ `Point P((a));`. */
function wrapsParameters(draft: Draft, at: number): boolean {
  if (draft.type(at + 2) !== "(" || draft.type(at - 1) !== "name" || !PROTOTYPE_MACRO.test(draft.text(at)))
    return false;
  return !draft.cpp || /^(name|builtin|[*&])$/.test(draft.type(at - 2));
}

/** Gives a function its implicit `int`, and moves the declarations of a K&R definition into its body. */
function simplifyOldStyle(draft: Draft, at: number, end: number, change: Changer): void {
  let body = end;
  const isPrototype = /^[;,]$/.test(draft.type(end)) && /^(static|extern)$/.test(draft.type(at - 1));
  if (draft.type(end) !== "{" && !isPrototype) {
    const names = draft.tokens.slice(at + 2, end - 1).filter((_, index) => index % 2 === 0);
    const first = draft.tokens.slice(end, draft.seek(end, /^[;{=]$/));
    const declaresOne = first.some(({ text }) => names.some((name) => name.text === text));
    const isList = draft.tokens.slice(at + 2, end - 1).every(({ type }, index) => (type === ",") === (index % 2 === 1));
    if (!declaresOne || !isList || names.some(({ type }) => type !== "name")) return;
    body = draft.seek(end, /^[{=]$/);
    if (draft.type(body) !== "{" || draft.type(body - 1) !== ";") return;
    change(end - 1, end, "){");
    change(body, body + 1);
  }
  let start = at - 1;
  while (/^(static|extern|qualifier)$/.test(draft.type(start))) start--;
  if (!/^[;{}]$/.test(draft.type(start))) return;
  const isMacro = body === end && end > at + 3 && passesForMacro(entry(draft.tokens, at));
  if (isMacro) change(at, end, "void _()", "macro");
  else change(at, at, "int");
}

/** In `class API Name { ... }`, which the grammar would take for a function or an object called `Name`. */
function definesClass(draft: Draft, name: number): boolean {
  if (draft.type(name) !== "name" || draft.text(name) === "final") return false;
  const next = draft.text(name + 1) === "final" ? name + 2 : name + 1;
  if (draft.type(next) === ":") return draft.type(draft.seek(next, /^[{;]$/)) === "{";
  return draft.type(next) === "{" && /^[;{}:]$/.test(draft.type(draft.after(next) - 2));
}
