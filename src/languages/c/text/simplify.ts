/* Shows the grammar a plainer form of valid constructs that it rejects or misreads. Their names keep their meaning. */
import { entry, wordSet } from "../../../collections";
import { passesForMacro } from "../library";
import { afterAnnotations } from "./annotations";
import type { Changer, Draft } from "./draft";
import { hintAt, opensBody } from "./hints";
import { simplifyKeyword } from "./simplify-keywords";

const ALTERNATIVE_OPERATORS = wordSet("and or xor bitand bitor not_eq and_eq or_eq xor_eq");
const STARTS_OPERAND = wordSet("name number character ( ! *");
const BEFORE_LAMBDA = wordSet("= ( , { ; } ? : << return");
/** As in `int f OF((int a));`. */
const PROTOTYPE_MACRO = /^(OF|Z_ARG|_*P|_*PROTO|_*ARGS_*|PARAMS)$/;
const QT_SECTION = /^(signals|slots|Q_SIGNALS|Q_SLOTS)$/;
const BOUNDARY = /^[;{}]$/;

export function simplify(draft: Draft): void {
  const { tokens, cpp } = draft;
  const change: Changer = (from, to, text = "", treatment = "follow") => {
    draft.simplifications[from] = { from, to, text, treatment };
  };
  const brackets: string[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const token = entry(tokens, at);
    switch (token.type) {
      case "name":
        simplifyName(draft, at, brackets.length === 0, change);
        draft.hints[at] = hintAt(draft, at, brackets[brackets.length - 1]);
        break;
      case "{":
        if (cpp && brackets.at(-1) === "(" && draft.type(at - 1) === "=") change(at, at, "_");
        // The grammar takes the body in `void f() { {} }` for a value.
        if (draft.type(at + 1) === "}" && draft.type(at - 1) === "{" && draft.type(at - 2) === ")" && cpp)
          change(at, at, ";");
        brackets.push(opensBody(draft, at) ? "body" : "{");
        break;
      case "[":
        if (draft.type(at + 1) === "[" && draft.after(at + 1) === draft.after(at) - 1) {
          change(at, draft.after(at), "", "word");
        } else if (cpp && BEFORE_LAMBDA.has(draft.type(at - 1))) {
          simplifyLambda(draft, at, change);
        }
        brackets.push(token.type);
        break;
      case "(":
        brackets.push("(");
        break;
      case ")":
      case "]":
      case "}":
        brackets.pop();
        if (token.type === "}" && draft.type(at - 1) === ":" && draft.type(at - 2) !== "access") change(at, at, ";");
        break;
      case "=":
        // An unnamed parameter has a default, unless this is `void f() & = 0;`.
        if (cpp && (draft.type(at - 1) === "*" || draft.type(at - 1) === "&") && draft.type(at + 2) !== ";")
          change(at, at, "_");
        break;
      case ":":
        if (startsUnnamedBits(draft, at)) change(at, at, "_");
        else if (cpp && draft.type(at + 1) === "number" && draft.type(at + 2) === "=") change(at, at + 2);
        break;
      case "access":
        if (brackets.length === 0 && draft.type(at + 1) === ":") change(at, at + 2);
        break;
      case "builtin":
      case "number":
      case ";":
      case ",":
      case "<":
      case ">":
      case "*":
      case "->":
        break;
      default:
        simplifyKeyword(draft, at, change);
    }
  }
}

function simplifyName(draft: Draft, at: number, outermost: boolean, change: Changer): void {
  const token = entry(draft.tokens, at);
  const { text } = token;
  const following = draft.type(at + 1);
  const previous = draft.type(at - 1);
  if (draft.cpp) {
    if (following === ":" && QT_SECTION.test(text) && /^(access|[;{}])$/.test(previous)) {
      change(at, at + 1, previous === "access" ? "" : "public", "word");
    }
    if ((text === "emit" || text === "Q_EMIT") && following === "name" && /^(\(|->|\.)$/.test(draft.type(at + 2)))
      change(at, at + 1, "", "macro");
  } else if (STARTS_OPERAND.has(following)) {
    if (text === "not" && following === "name") change(at, at + 1, "!", "word");
    else if (ALTERNATIVE_OPERATORS.has(text) && /^(name|number|character|\)|\])$/.test(previous))
      change(at, at + 1, "+", "word");
  }
  if (previous === "struct" && definesClass(draft, draft.afterCall(at)) && passesForMacro(token)) {
    change(at, draft.afterCall(at), "", "macro");
  } else if (following === "string" && previous === "string") {
    // The grammar takes only some of the macros that stand between strings.
    change(at, at + 1);
  } else if (afterAnnotations(draft, at) > at) {
    change(at, afterAnnotations(draft, at), "", "macro");
    return;
  } else if (following !== "(") {
    if (outermost && !draft.cpp && /^(static|extern)$/.test(previous) && /^[;,=[]$/.test(following)) {
      change(at, at, "int");
    }
    return;
  }
  const end = draft.after(at + 1);
  if (text === "va_arg" || text === "__builtin_va_arg") {
    change(draft.seek(at + 2, /^,$/), end - 1);
  } else if (
    previous === "name" &&
    draft.type(at + 2) === "(" &&
    draft.after(at + 2) === end - 1 &&
    PROTOTYPE_MACRO.test(text)
  ) {
    change(at, at + 2, "", "macro");
    change(end - 1, end, "", "macro");
  } else if (text === "offsetof" || text === "__builtin_offsetof") {
    const comma = draft.seek(at + 2, /^,$/);
    if (comma + 2 >= end) return;
    change(at, at + 1, "_", "word");
    change(at + 1, comma + 1);
    change(comma + 1, comma + 2, "", "word");
    change(comma + 2, end);
  } else if (!draft.cpp && outermost) {
    simplifyOldStyle(draft, at, end, change);
  }
}

/** Shows the captures `name{value}` and `name(value)` with an `=`, and gives a lambda its optional brackets. */
function simplifyLambda(draft: Draft, open: number, change: Changer): void {
  const end = draft.after(open);
  if (!/^([({<]|->|qualifier|noexcept)$/.test(draft.type(end))) return;
  if (/^(->|noexcept)$/.test(draft.type(end))) change(end, end, "()");
  for (let at = open + 1; at < end; at = draft.seek(at, /^,$/) + 1) {
    const value = draft.seek(at, /^[=({,]$/);
    if (draft.type(value) === "(" || draft.type(value) === "{") change(value, value, "=_");
    else if (draft.type(value) === "=" && draft.type(value + 1) === "{") change(value + 1, value + 1, "_");
  }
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
  if (!BOUNDARY.test(draft.type(start))) return;
  const isMacro = body === end && end > at + 3 && passesForMacro(entry(draft.tokens, at));
  if (isMacro) change(at, end, "void _()", "macro");
  else change(at, at, "int");
}

/** For the colon of `int : 2;` or `T : 2;`. */
function startsUnnamedBits(draft: Draft, colon: number): boolean {
  const previous = draft.type(colon - 1);
  if (previous === "name")
    return BOUNDARY.test(draft.type(colon - 2)) && draft.type(colon + 1) === "number" && draft.type(colon + 2) === ";";
  return (previous === "builtin" || previous === ",") && draft.type(colon + 1) === "number";
}

/** In `class API Name { ... }`, which the grammar would take for a function or an object called `Name`. */
function definesClass(draft: Draft, name: number): boolean {
  if (draft.type(name) !== "name" || draft.text(name) === "final") return false;
  const next = draft.text(name + 1) === "final" ? name + 2 : name + 1;
  if (draft.type(next) === ":") return draft.type(draft.seek(next, /^[{;]$/)) === "{";
  return draft.type(next) === "{" && /^[;{}:]$/.test(draft.type(draft.after(next) - 2));
}
