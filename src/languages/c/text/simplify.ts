/* Shows the grammar a plainer form of valid constructs that it rejects or misreads. Their names keep their meaning. */
import { entry, wordSet } from "../../../collections";
import { type Around, aroundAfter, hintAt } from "./hints";
import { simplifyKeyword } from "./simplify-keywords";
import { simplifyName } from "./simplify-names";
import type { Changer, TokenStream } from "./stream";

const BEFORE_LAMBDA = wordSet("= ( , { ; } ? : << return");

export function simplify(stream: TokenStream): void {
  const { tokens, cpp, repairs } = stream;
  const change: Changer = (from, to, text = "", treatment = "follow") => {
    stream.simplifications[from] = { from, to, text, treatment };
  };
  const outer: Around[] = [];
  let around: Around = "nothing";
  for (let at = 0; at < tokens.length; at = repairs[at]?.to ?? at + 1) {
    if (repairs[at]) continue;
    const token = entry(tokens, at);
    switch (token.type) {
      case "name":
        simplifyName(stream, at, around, change);
        stream.hints[at] = hintAt(stream, at, around);
        break;
      case "{":
        if (cpp && (around === "(" || around === "arguments") && stream.type(at - 1) === "=") change(at, at, "_");
        // The grammar takes the body in `void f() { {} }` for a value.
        if (stream.type(at + 1) === "}" && stream.type(at - 1) === "{" && stream.type(at - 2) === ")" && cpp)
          change(at, at, ";");
        outer.push(around);
        around = aroundAfter(stream, at, around);
        break;
      case "[":
        if (stream.type(at + 1) === "[" && stream.after(at + 1) === stream.after(at) - 1) {
          change(at, stream.after(at), "", "word");
        } else if (cpp && BEFORE_LAMBDA.has(stream.type(at - 1))) {
          simplifyLambda(stream, at, change);
        }
        outer.push(around);
        around = "[";
        break;
      case "(":
        outer.push(around);
        around = aroundAfter(stream, at, around);
        break;
      case ")":
      case "]":
      case "}":
        around = outer.pop() ?? "nothing";
        if (token.type === "}" && stream.type(at - 1) === ":" && stream.type(at - 2) !== "access") change(at, at, ";");
        break;
      case "=":
        // An unnamed parameter has a default, unless this is `void f() & = 0;`.
        if (cpp && (stream.type(at - 1) === "*" || stream.type(at - 1) === "&") && stream.type(at + 2) !== ";")
          change(at, at, "_");
        break;
      case ":":
        if (startsUnnamedBits(stream, at)) change(at, at, "_");
        else if (cpp && stream.type(at + 1) === "number" && stream.type(at + 2) === "=") change(at, at + 2);
        break;
      case "access":
        if (around === "nothing" && stream.type(at + 1) === ":") change(at, at + 2);
        break;
      case "<":
        // Its commas may be those of template arguments.
        if (cpp && around === "arguments") around = "(";
        break;
      case "builtin":
      case "number":
      case ";":
      case ",":
      case ">":
      case "*":
      case "->":
        break;
      default:
        simplifyKeyword(stream, at, change);
    }
  }
}

/** Shows the captures `name{value}` and `name(value)` with an `=`, and gives a lambda its optional brackets. */
function simplifyLambda(stream: TokenStream, open: number, change: Changer): void {
  const end = stream.after(open);
  if (!/^([({<]|->|qualifier|noexcept)$/.test(stream.type(end))) return;
  if (/^(->|noexcept)$/.test(stream.type(end))) change(end, end, "()");
  for (let at = open + 1; at < end; at = stream.seek(at, /^,$/) + 1) {
    const value = stream.seek(at, /^[=({,]$/);
    if (stream.type(value) === "(" || stream.type(value) === "{") change(value, value, "=_");
    else if (stream.type(value) === "=" && stream.type(value + 1) === "{") change(value + 1, value + 1, "_");
  }
}

/** For the colon of `int : 2;` or `T : 2;`. */
function startsUnnamedBits(stream: TokenStream, colon: number): boolean {
  const previous = stream.type(colon - 1);
  if (previous === "name")
    return (
      /^[;{}]$/.test(stream.type(colon - 2)) && stream.type(colon + 1) === "number" && stream.type(colon + 2) === ";"
    );
  return (previous === "builtin" || previous === ",") && stream.type(colon + 1) === "number";
}
