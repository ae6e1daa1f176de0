/* Shows the grammar a plainer form of valid constructs that it rejects or misreads. Their names keep their meaning. */
import { entry, wordSet } from "../../../collections";
import { looksLikeUnseenMacro } from "../library";
import type { Draft, Treatment } from "./draft";

const PLAIN_TYPES = wordSet("void char short int long float double signed unsigned bool");
/** Names that are keywords to the grammar, and would make it read a renamed text differently. */
const GRAMMAR_WORDS = wordSet(`
  constexpr noreturn alignof defined TRUE FALSE NULL true false nullptr bool size_t ssize_t ptrdiff_t intptr_t uintptr_t
  charptr_t nullptr_t max_align_t int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t char8_t char16_t
  char32_t char64_t`);
const ALTERNATIVE_OPERATORS = wordSet("and or xor bitand bitor not_eq and_eq or_eq xor_eq");
const QT_SECTION = /^(signals|slots|Q_SIGNALS|Q_SLOTS)$/;
const BOUNDARY = /^[;{}]$/;

export function simplify(draft: Draft): void {
  const { tokens, cpp } = draft;
  const change = (from: number, to: number, text = "", treatment: Treatment = "follow") => {
    draft.simplifications.set(from, { from, to, text, treatment });
  };
  const brackets: string[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const token = entry(tokens, at);
    switch (token.type) {
      case "name":
        simplifyName(draft, at, brackets.length === 0, change);
        break;
      case "{":
        if (cpp && brackets.at(-1) === "(" && draft.type(at - 1) === "=") change(at, at, "_");
        // The grammar takes the body in `void f() { {} }` for a value.
        if (draft.type(at + 1) === "}" && draft.type(at - 1) === "{" && draft.type(at - 2) === ")" && cpp)
          change(at, at, ";");
        brackets.push("{");
        token.shown = "{";
        break;
      case "[":
        if (draft.type(at + 1) === "[" && draft.after(at + 1) === draft.after(at) - 1) {
          change(at, draft.after(at), "", "word");
        }
        brackets.push(token.type);
        token.shown = "[";
        break;
      case "(":
        brackets.push("(");
        break;
      case ")":
      case "]":
      case "}":
        brackets.pop();
        token.shown = token.type;
        if (token.type === "}" && draft.type(at - 1) === ":" && draft.type(at - 2) !== "access") change(at, at, ";");
        break;
      case "string":
        token.shown = '""';
        break;
      case "character":
      case "number":
      case "constant":
        token.shown = "0";
        break;
      case "builtin":
        if (!PLAIN_TYPES.has(token.text)) token.shown = /complex|signed/i.test(token.text) ? "long" : "int";
        break;
      case "=":
        if (cpp && (draft.type(at - 1) === "*" || draft.type(at - 1) === "&")) change(at, at, "_");
        break;
      case ":":
        if (cpp && draft.type(at - 1) === "builtin" && draft.type(at + 1) === "number") change(at, at, "_");
        else if (cpp && draft.type(at + 1) === "number" && draft.type(at + 2) === "=") change(at, at + 2);
        break;
      case "access":
        if (brackets.length === 0 && draft.type(at + 1) === ":") change(at, at + 2);
        break;
      case ";":
      case ",":
        break;
      default:
        simplifyKeyword(draft, at, change);
    }
  }
}

type Changer = (from: number, to: number, text?: string, treatment?: Treatment) => void;

function simplifyName(draft: Draft, at: number, outermost: boolean, change: Changer): void {
  const token = entry(draft.tokens, at);
  const { text } = token;
  const following = draft.type(at + 1);
  if (GRAMMAR_WORDS.has(text)) token.shown = `_${text}`;
  if (!draft.cpp && ALTERNATIVE_OPERATORS.has(text) && /^(name|number|character|\)|\])$/.test(draft.type(at - 1))) {
    if (/^(name|number|character|[(!*])$/.test(following)) change(at, at + 1, "+", "word");
  }
  if (!draft.cpp && text === "not" && following === "name") change(at, at + 1, "!", "word");
  if (draft.cpp && following === ":" && QT_SECTION.test(text)) {
    change(at, at + 1, draft.type(at - 1) === "access" ? "" : "public", "word");
  }
  if (draft.type(at - 1) === "struct" && looksLikeUnseenMacro(text) && definesClass(draft, draft.afterCall(at))) {
    change(at, draft.afterCall(at), "", "macro");
  } else if (following !== "(") {
    if (outermost && !draft.cpp && /^(static|extern)$/.test(draft.type(at - 1)) && /^[;,=[]$/.test(following)) {
      change(at, at, "int");
    }
    return;
  }
  const end = draft.after(at + 1);
  if (text === "va_arg" || text === "__builtin_va_arg") {
    change(draft.seek(at + 2, /^,$/), end - 1);
  } else if (text === "offsetof" || text === "__builtin_offsetof") {
    const comma = draft.seek(at + 2, /^,$/);
    if (comma + 2 >= end) return;
    change(at, comma + 1, "_");
    change(comma + 1, comma + 2, "", "word");
    change(comma + 2, end);
  } else if (!draft.cpp && outermost) {
    simplifyOldStyle(draft, at, end, change);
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
    if (!declaresOne || names.some(({ type }) => type !== "name")) return;
    body = draft.seek(end, /^[{=]$/);
    if (draft.type(body) !== "{" || draft.type(body - 1) !== ";") return;
    change(end - 1, end, "){");
    change(body, body + 1);
  }
  let start = at - 1;
  while (/^(static|extern|qualifier)$/.test(draft.type(start))) start--;
  const isMacro = body === end && end > at + 3 && looksLikeUnseenMacro(draft.text(at));
  if (!BOUNDARY.test(draft.type(start))) return;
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

function simplifyKeyword(draft: Draft, at: number, change: Changer): void {
  const token = entry(draft.tokens, at);
  const [previous, following] = [draft.type(at - 1), draft.type(at + 1)];
  switch (token.type) {
    case "qualifier":
      if (token.text === "_Atomic" && following === "(") change(at, draft.afterCall(at), "_");
      else if (token.text !== "const" || previous === "new") change(at, at + 1);
      return;
    case "attribute":
      change(at, draft.afterCall(at), "", "word");
      return;
    case "asm":
      change(at, draft.after(draft.seek(at, /^[(;]$/)), "", "word");
      return;
    case "typeid":
      change(at, draft.afterCall(at), "_");
      return;
    case "typeof":
      token.shown = "decltype";
      if (!draft.cpp || /^[({]$/.test(draft.type(draft.afterCall(at))) || previous === "access") {
        change(at, draft.afterCall(at), "_");
      }
      return;
    case "static_assert":
      if (!draft.cpp) change(at, draft.afterCall(at));
      else token.shown = "static_assert";
      return;
    case "sizeof":
      token.shown = "sizeof";
      return;
    case "auto":
      if (!draft.cpp) change(at, at + 1, token.text !== "auto" || /^[;,=]$/.test(draft.type(at + 2)) ? "_" : "");
      return;
    case "operator": {
      change(at, endOfOperator(draft, at), "_");
      return;
    }
    case ".*":
    case "->*":
      token.shown = "+";
      return;
    case "...":
      if (following === ";" || following === "...") change(at, at + 1);
      return;
    case "case": {
      const range = draft.seek(at, /^(:|\.\.\.)$/);
      if (draft.type(range) === "...") change(range, range + 1, "+");
      return;
    }
    case "default":
    case "delete":
      if (previous === "=" && following === ";") change(at - 1, at + 2, "{}");
      return;
    case "goto":
      if (following === "*") change(at, at + 1);
      return;
    case "&&":
      if (following === "name" && /^[=,({?:]$/.test(previous)) change(at, at + 2, "_", "word");
      return;
    case "throw":
      if (following !== ";" && (previous === "?" || previous === ":" || previous === ",")) token.shown = "!";
      return;
    case "typename":
      if (following === "::" || (following === "name" && /^(::|<)$/.test(draft.type(at + 2)))) change(at, at + 1);
      return;
    case "extern":
      if (following === "template") change(at, at + 1);
      return;
    case "template":
      if (following === "struct") change(at, at + 1);
      if (following === "<") dropPointerDefaults(draft, at + 2, change);
      return;
    case "switch":
      if (draft.type(draft.afterCall(at)) !== "{") token.shown = "while";
      return;
    case "export":
      change(at, at + 1, "", "word");
      return;
    case "new":
      dropPointers(draft, at + 1, change);
      return;
    case "::":
      if (following === "*") change(startOfQualifier(draft, at), at + 1);
      return;
    case "enum":
      if (!draft.cpp) dropUnderlyingType(draft, following === "name" ? at + 2 : at + 1, change);
      return;
  }
}

function endOfOperator(draft: Draft, at: number): number {
  let end = draft.seek(draft.after(at + 1), /^[(;]$/);
  // The type that it converts to may have brackets of its own, as in `function<void()>`.
  while (draft.type(end) === "(" && draft.type(draft.after(end)) === ">" && draft.type(draft.after(end) + 1) === "(") {
    end = draft.after(end) + 1;
  }
  return end;
}

/** In `new T*[n]`. */
function dropPointers(draft: Draft, from: number, change: Changer): void {
  const end = draft.seek(from, /^[[;({]$/);
  for (let at = end - 1; at > from && draft.type(at) === "*"; at--) change(at, at + 1);
}

/** In `template <class P = T*>`. */
function dropPointerDefaults(draft: Draft, from: number, change: Changer): void {
  const end = draft.seek(from, /^[>;{]$/);
  for (let at = from; at < end; at = draft.after(at)) {
    if (/^[*&]$/.test(draft.type(at)) && /^[,>]$/.test(draft.type(at + 1))) change(at, at + 1);
  }
}

function dropUnderlyingType(draft: Draft, colon: number, change: Changer): void {
  if (draft.type(colon) !== ":") return;
  const end = draft.seek(colon, /^[{;]$/);
  if (draft.type(end) === "{") change(colon, end);
}

/** For the last `::` of `A::B<T>::*`. */
function startOfQualifier(draft: Draft, at: number): number {
  while (draft.type(at) === "::" && /^(name|>)$/.test(draft.type(at - 1))) {
    at--;
    for (let depth = 0; at > 0 && (depth > 0 || draft.type(at) === ">"); at--) {
      depth += draft.type(at) === ">" ? 1 : draft.type(at) === "<" ? -1 : 0;
    }
    if (draft.type(at - 1) !== "::") break;
    at--;
  }
  return at;
}
