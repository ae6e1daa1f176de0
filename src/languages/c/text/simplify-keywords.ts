import { entry } from "../../../collections";
import type { Changer, Draft } from "./draft";

/** The part of `simplify` for keywords and operators. */
export function simplifyKeyword(draft: Draft, at: number, change: Changer): void {
  const token = entry(draft.tokens, at);
  const [previous, following] = [draft.type(at - 1), draft.type(at + 1)];
  switch (token.type) {
    case "qualifier":
      if (token.text === "_Atomic" && following === "(") change(at, draft.afterCall(at), "_");
      else if (token.text === "consteval" && following === "{") change(previous === "!" ? at - 1 : at, at + 1, "(0)");
      else if (token.text !== "const" || previous === "new") change(at, at + 1);
      return;
    case "attribute":
      change(at, draft.afterCall(at), "", "word");
      return;
    case "asm":
      simplifyAsm(draft, at, change);
      return;
    case "__label__":
      change(at, draft.seek(at, /^;$/), "", "word");
      return;
    case "typeid":
      change(at, draft.afterCall(at), "_");
      return;
    case "typeof":
      if (!draft.cpp || /^[({]$/.test(draft.type(draft.afterCall(at))) || previous === "access") {
        change(at, draft.afterCall(at), "_");
      } else if (following === "(" && draft.type(draft.seek(at + 2, /^,$/)) === ",") {
        change(at + 1, at + 2, "((");
        change(draft.afterCall(at) - 1, draft.afterCall(at), "))");
      }
      return;
    case "static_assert":
      if (!draft.cpp) change(at, draft.afterCall(at));
      return;
    case "auto":
      if (!draft.cpp) change(at, at + 1, token.text !== "auto" || /^[;,=]$/.test(draft.type(at + 2)) ? "_" : "");
      return;
    case "operator": {
      change(at, endOfOperator(draft, at), "_");
      return;
    }
    case ".":
      // A designator may have braces in place of its `=`.
      if ((previous === "{" || previous === ",") && draft.type(at + 2) === "{") change(at + 2, at + 2, "=");
      return;
    case "~":
      if (draft.type(at + 2) === "<" && /^(\.|->|::)$/.test(previous)) change(at + 2, draft.seek(at + 2, /^[(;]$/));
      return;
    case "this":
      if (previous === "(" && /^(name|auto|qualifier)$/.test(following)) change(at, at + 1);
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
      // The grammar takes the `[]` of `delete[] *p` for a lambda.
      else if (following === "[" && previous !== "operator") change(at + 1, draft.after(at + 1));
      return;
    case "goto":
      if (following === "*") change(at, at + 1);
      return;
    case "&&":
      if (following === "name" && /^[=,({?:]$/.test(previous)) change(at, at + 2, "_", "word");
      return;
    case "throw":
      if (following !== ";" && (previous === "?" || previous === ":" || previous === ",")) change(at, at + 1, "!");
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
      if (draft.type(draft.afterCall(at)) !== "{") change(at, at + 1, "while");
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

/** Microsoft's form has its instructions in braces or on the rest of the line, with names among them. */
function simplifyAsm(draft: Draft, at: number, change: Changer): void {
  let end = at + 1;
  while (draft.type(end) === "qualifier" || draft.type(end) === "goto") end++;
  // As in `asm __volatile("…")`.
  if (draft.type(end) === "name" && draft.type(end + 1) === "(") end++;
  if (draft.type(end) === "(") {
    change(at, draft.after(end), "", "word");
    return;
  }
  if (draft.type(end) === "{") end = draft.after(end);
  else while (/^[^;)\]}]/.test(draft.text(end)) && !draft.tokens[end]?.startsLine) end = draft.after(end);
  change(at, end, ";", "unparsed");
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

/** In `template <class P = const T*>`. */
function dropPointerDefaults(draft: Draft, from: number, change: Changer): void {
  const end = draft.seek(from, /^[>;{]$/);
  for (let at = from; at < end; at = draft.after(at)) {
    const isPointer = /^[*&]$/.test(draft.type(at)) && /^[,>]$/.test(draft.type(at + 1));
    if (isPointer || (draft.type(at) === "qualifier" && draft.type(at - 1) === "=")) change(at, at + 1);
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
