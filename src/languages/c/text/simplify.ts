/* Shows the grammar a plainer form of valid constructs that it rejects or misreads. Their names keep their meaning. */
import { entry, wordSet } from "../../../collections";
import type { Changer, Draft } from "./draft";
import { type Around, aroundAfter, hintAt } from "./hints";
import { simplifyKeyword } from "./simplify-keywords";
import { simplifyName } from "./simplify-names";

const BEFORE_LAMBDA = wordSet("= ( , { ; } ? : << return");

export function simplify(draft: Draft): void {
  const { tokens, cpp, repairs } = draft;
  const change: Changer = (from, to, text = "", treatment = "follow") => {
    draft.simplifications[from] = { from, to, text, treatment };
  };
  const outer: Around[] = [];
  let around: Around = "nothing";
  for (let at = 0; at < tokens.length; at = repairs[at]?.to ?? at + 1) {
    if (repairs[at]) continue;
    const token = entry(tokens, at);
    switch (token.type) {
      case "name":
        simplifyName(draft, at, around === "nothing", change);
        draft.hints[at] = hintAt(draft, at, around);
        break;
      case "{":
        if (cpp && (around === "(" || around === "arguments") && draft.type(at - 1) === "=") change(at, at, "_");
        // The grammar takes the body in `void f() { {} }` for a value.
        if (draft.type(at + 1) === "}" && draft.type(at - 1) === "{" && draft.type(at - 2) === ")" && cpp)
          change(at, at, ";");
        outer.push(around);
        around = aroundAfter(draft, at, around);
        break;
      case "[":
        if (draft.type(at + 1) === "[" && draft.after(at + 1) === draft.after(at) - 1) {
          change(at, draft.after(at), "", "word");
        } else if (cpp && BEFORE_LAMBDA.has(draft.type(at - 1))) {
          simplifyLambda(draft, at, change);
        }
        outer.push(around);
        around = "[";
        break;
      case "(":
        outer.push(around);
        around = aroundAfter(draft, at, around);
        break;
      case ")":
      case "]":
      case "}":
        around = outer.pop() ?? "nothing";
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
        if (around === "nothing" && draft.type(at + 1) === ":") change(at, at + 2);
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
        simplifyKeyword(draft, at, change);
    }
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

/** For the colon of `int : 2;` or `T : 2;`. */
function startsUnnamedBits(draft: Draft, colon: number): boolean {
  const previous = draft.type(colon - 1);
  if (previous === "name")
    return /^[;{}]$/.test(draft.type(colon - 2)) && draft.type(colon + 1) === "number" && draft.type(colon + 2) === ";";
  return (previous === "builtin" || previous === ",") && draft.type(colon + 1) === "number";
}
