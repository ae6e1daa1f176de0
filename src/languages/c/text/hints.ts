/*
 * The grammar follows `f(x)`, `a[i]` and `T *x` both as a declaration and as an expression, which takes it two or three
 * times as long. Shown as `0(x)`, `0[i]` and `int *x`, they have only the reading that it would choose. A hint that is
 * out of place makes an error, and its statement is then shown without hints.
 */
import { wordSet } from "../../../collections";
import type { Draft } from "./draft";

export type Hint = "0" | "int";

const BEFORE_BODY = wordSet(") qualifier noexcept else do try ; } :");
const BEFORE_VALUE = wordSet("( = + - / | ! < == != << ? && || return sizeof");
const AFTER_VALUE = wordSet(") ; , ] -> . [ / | < > == != <= >= << ?");

/** Whether a brace is likely to enclose statements. */
export function opensBody(draft: Draft, brace: number): boolean {
  return BEFORE_BODY.has(draft.type(brace - 1)) || draft.text(brace - 1) === "override";
}

/** For a name. `around` is the innermost open bracket, or "body". */
export function hintAt(draft: Draft, at: number, around: string | undefined): Hint | undefined {
  const previous = draft.type(at - 1);
  if (previous === "(" || (previous === ";" && around === "(")) return isValueInBrackets(draft, at) ? "0" : undefined;
  const followsHead = previous === ")" && /^(if|for|while)$/.test(draft.type(draft.opener(at - 1) - 1));
  if (previous === ";" || previous === "}" || (previous === "{" && around === "body")) {
    if (isPointerType(draft, at)) return "int";
  } else if (!followsHead && previous !== "else") {
    return undefined;
  }
  return around === "body" && startsExpression(draft, at) ? "0" : undefined;
}

function isPointerType(draft: Draft, at: number): boolean {
  return draft.type(at + 1) === "*" && draft.type(at + 2) === "name" && /^[=;,(]$/.test(draft.type(at + 3));
}

function startsExpression(draft: Draft, at: number): boolean {
  const following = draft.type(at + 1);
  if (following === "[") return draft.type(at + 2) !== "[";
  return following === "(" && /^([;.]|->|<<)$/.test(draft.type(draft.after(at + 1)));
}

function isValueInBrackets(draft: Draft, at: number): boolean {
  const before = draft.type(at - 2);
  const isCondition = draft.type(at - 1) === ";" || before === "if" || before === "while";
  switch (draft.type(at + 1)) {
    case "<":
      return isCondition && draft.type(draft.seek(at, /^[>;]$/)) !== ">";
    case "(":
      return isCondition && draft.type(draft.after(at + 1)) !== "name";
    case ")": {
      // In C it makes no difference whether `(a) - b` is a cast, since no name depends on the type of a value.
      const following = draft.type(at + 2);
      const isOperand = AFTER_VALUE.has(following) || (!draft.cpp && /^[-+*&]$/.test(following));
      return isOperand && BEFORE_VALUE.has(before) && draft.type(at - 3) !== "operator";
    }
    default:
      return false;
  }
}
