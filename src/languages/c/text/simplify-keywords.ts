import { entry } from "../../../collections";
import type { Changer, TokenStream } from "./stream";

/** The part of `simplify` for keywords and operators. */
export function simplifyKeyword(stream: TokenStream, at: number, change: Changer): void {
  const token = entry(stream.tokens, at);
  const [previous, following] = [stream.type(at - 1), stream.type(at + 1)];
  switch (token.type) {
    case "qualifier":
      if (token.text === "_Atomic" && following === "(") change(at, stream.afterCall(at), "_");
      else if (token.text === "consteval" && following === "{") change(previous === "!" ? at - 1 : at, at + 1, "(0)");
      else if (token.text !== "const" || previous === "new") change(at, at + 1);
      return;
    case "attribute":
      change(at, stream.afterCall(at), "", "word");
      return;
    case "asm":
      simplifyAsm(stream, at, change);
      return;
    case "__label__":
      change(at, stream.seek(at, /^;$/), "", "word");
      return;
    case "typeid":
      change(at, stream.afterCall(at), "_");
      return;
    case "typeof":
      if (!stream.cpp || /^[({]$/.test(stream.type(stream.afterCall(at))) || previous === "access") {
        change(at, stream.afterCall(at), "_");
      } else if (following === "(" && stream.type(stream.seek(at + 2, /^,$/)) === ",") {
        change(at + 1, at + 2, "((");
        change(stream.afterCall(at) - 1, stream.afterCall(at), "))");
      }
      return;
    case "static_assert":
      if (!stream.cpp) change(at, stream.afterCall(at));
      return;
    case "auto":
      if (!stream.cpp) change(at, at + 1, token.text !== "auto" || /^[;,=]$/.test(stream.type(at + 2)) ? "_" : "");
      return;
    case "operator": {
      change(at, endOfOperator(stream, at), "_");
      return;
    }
    case ".":
      // A designator may have braces in place of its `=`.
      if ((previous === "{" || previous === ",") && stream.type(at + 2) === "{") change(at + 2, at + 2, "=");
      return;
    case "~":
      if (stream.type(at + 2) === "<" && /^(\.|->|::)$/.test(previous)) change(at + 2, stream.seek(at + 2, /^[(;]$/));
      return;
    case "this":
      if (previous === "(" && /^(name|auto|qualifier)$/.test(following)) change(at, at + 1);
      return;
    case "...":
      if (following === ";" || following === "...") change(at, at + 1);
      return;
    case "case": {
      const range = stream.seek(at, /^(:|\.\.\.)$/);
      if (stream.type(range) === "...") change(range, range + 1, "+");
      return;
    }
    case "default":
    case "delete":
      if (previous === "=" && following === ";") change(at - 1, at + 2, "{}");
      // The grammar takes the `[]` of `delete[] *p` for a lambda.
      else if (following === "[" && previous !== "operator") change(at + 1, stream.after(at + 1));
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
      if (following === "::" || (following === "name" && /^(::|<)$/.test(stream.type(at + 2)))) change(at, at + 1);
      return;
    case "extern":
      if (following === "template") change(at, at + 1);
      return;
    case "template":
      if (following === "struct") change(at, at + 1);
      if (following === "<") dropPointerDefaults(stream, at + 2, change);
      return;
    case "switch":
      if (stream.type(stream.afterCall(at)) !== "{") change(at, at + 1, "while");
      return;
    case "export":
      change(at, at + 1, "", "word");
      return;
    case "new":
      dropPointers(stream, at + 1, change);
      return;
    case "::":
      if (following === "*") change(startOfQualifier(stream, at), at + 1);
      return;
    case "enum":
      if (!stream.cpp) dropUnderlyingType(stream, following === "name" ? at + 2 : at + 1, change);
      return;
  }
}

/** Microsoft's form has its instructions in braces or on the rest of the line, with names among them. */
function simplifyAsm(stream: TokenStream, at: number, change: Changer): void {
  let end = at + 1;
  while (stream.type(end) === "qualifier" || stream.type(end) === "goto") end++;
  // As in `asm __volatile("…")`.
  if (stream.type(end) === "name" && stream.type(end + 1) === "(") end++;
  if (stream.type(end) === "(") {
    change(at, stream.after(end), "", "word");
    return;
  }
  if (stream.type(end) === "{") end = stream.after(end);
  else while (/^[^;)\]}]/.test(stream.text(end)) && !stream.tokens[end]?.startsLine) end = stream.after(end);
  change(at, end, ";", "unparsed");
}

function endOfOperator(stream: TokenStream, at: number): number {
  let end = stream.seek(stream.after(at + 1), /^[(;]$/);
  // The type that it converts to may have brackets of its own, as in `function<void()>`.
  while (
    stream.type(end) === "(" &&
    stream.type(stream.after(end)) === ">" &&
    stream.type(stream.after(end) + 1) === "("
  ) {
    end = stream.after(end) + 1;
  }
  return end;
}

/** In `new T*[n]`. */
function dropPointers(stream: TokenStream, from: number, change: Changer): void {
  const end = stream.seek(from, /^[[;({]$/);
  for (let at = end - 1; at > from && stream.type(at) === "*"; at--) change(at, at + 1);
}

/** In `template <class P = const T*>`. */
function dropPointerDefaults(stream: TokenStream, from: number, change: Changer): void {
  const end = stream.seek(from, /^[>;{]$/);
  for (let at = from; at < end; at = stream.after(at)) {
    const isPointer = /^[*&]$/.test(stream.type(at)) && /^[,>]$/.test(stream.type(at + 1));
    if (isPointer || (stream.type(at) === "qualifier" && stream.type(at - 1) === "=")) change(at, at + 1);
  }
}

function dropUnderlyingType(stream: TokenStream, colon: number, change: Changer): void {
  if (stream.type(colon) !== ":") return;
  const end = stream.seek(colon, /^[{;]$/);
  if (stream.type(end) === "{") change(colon, end);
}

/** For the last `::` of `A::B<T>::*`. */
function startOfQualifier(stream: TokenStream, at: number): number {
  while (stream.type(at) === "::" && /^(name|>)$/.test(stream.type(at - 1))) {
    at--;
    for (let depth = 0; at > 0 && (depth > 0 || stream.type(at) === ">"); at--) {
      depth += stream.type(at) === ">" ? 1 : stream.type(at) === "<" ? -1 : 0;
    }
    if (stream.type(at - 1) !== "::") break;
    at--;
  }
  return at;
}
