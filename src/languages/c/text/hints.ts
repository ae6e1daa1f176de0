/*
 * The grammar follows `f(x)`, `a[i]` and `T *x` both as a declaration and as an expression, which takes it two or three
 * times as long. Shown as `0(x)`, `0[i]` and `int *x`, they have only the reading that it would choose. It also reads
 * any `0` faster than a name. A hint that is out of place makes an error, and its statement is then shown without hints.
 */
import { wordSet } from "../../../collections";
import type { Draft } from "./draft";

export type Hint = "0" | "int";

/** What the innermost open bracket is likely to enclose. */
export type Around = "nothing" | "statements" | "arguments" | "(" | "[" | "{";

const BEFORE_BODY = wordSet(") qualifier noexcept else do try ; } :");
const BEFORE_VALUE = wordSet("( = + - / | ! < == != << ? && || return sizeof");
const AFTER_VALUE = wordSet(") ; , ] -> . [ / | < > == != <= >= << ?");

/** For an opening `(` or `{`, once the name before it has its hint. */
export function aroundAfter(draft: Draft, at: number, outer: Around): Around {
  const type = draft.type(at);
  if (type === "{")
    return BEFORE_BODY.has(draft.type(at - 1)) || draft.text(at - 1) === "override" ? "statements" : type;
  if (draft.type(at - 1) !== "name") return "(";
  const before = draft.type(at - 2);
  const isMethod = before === "." || before === "->" || (before === "::" && outer === "statements");
  return isMethod || draft.hints[at - 1] === "0" ? "arguments" : "(";
}

/** For a name. */
export function hintAt(draft: Draft, at: number, around: Around): Hint | undefined {
  const following = draft.type(at + 1);
  switch (draft.type(at - 1)) {
    case "(":
      return (around === "arguments" ? endsOperand(following) : isValueInBrackets(draft, at)) ? "0" : undefined;
    case ",":
      return around === "arguments" && endsOperand(following) ? "0" : undefined;
    case ";":
      if (around === "(") return isValueInBrackets(draft, at) ? "0" : undefined;
      return hintAtStart(draft, at, around);
    case "}":
      return hintAtStart(draft, at, around);
    case "{":
      return around === "statements" ? hintAtStart(draft, at, around) : undefined;
    case ")":
      if (!/^(if|for|while)$/.test(draft.type(draft.opener(at - 1) - 1))) return undefined;
      return around === "statements" && startsExpression(draft, at) ? "0" : undefined;
    case "else":
      return around === "statements" && startsExpression(draft, at) ? "0" : undefined;
    case "qualifier":
      return following === "*" || following === "&" ? "int" : undefined;
    case "<":
      if (!draft.cpp) return endsOperand(following) ? "0" : undefined;
      return following === ">" && draft.type(at - 2) === "name" ? "int" : undefined;
    case "=":
      // In `f() = 0;` the grammar would see a pure virtual method, and no number.
      if (draft.type(at - 2) === ")") return undefined;
      return endsOperand(following) && !(draft.cpp && mayNameType(draft, at - 1)) ? "0" : undefined;
    case "[":
      return draft.type(at - 2) === "name" && endsOperand(following) ? "0" : undefined;
    // Not after `+` or `-`, which would become part of the number.
    case "return":
    case "/":
    case "!":
    case "|":
    case "?":
    case "==":
    case "!=":
    case "<=":
    case "+=":
    case "<<":
    case "||":
      return endsOperand(following) ? "0" : undefined;
    default:
      return undefined;
  }
}

/** For the `=` of an alias or of a template parameter. */
function mayNameType(draft: Draft, equals: number): boolean {
  const keyword = draft.type(equals - 2);
  return keyword === "using" || keyword === "namespace" || keyword === "struct" || keyword === "typename";
}

/** Whether a token can follow a literal just as it follows a name. */
function endsOperand(type: string): boolean {
  switch (type) {
    case ",":
    case ")":
    case ";":
    case "(":
    case "[":
    case "]":
    case "->":
    case "+":
    case "-":
    case "*":
    case "==":
    case "<<":
      return true;
    default:
      return false;
  }
}

function hintAtStart(draft: Draft, at: number, around: Around): Hint | undefined {
  if (draft.type(at + 1) === "*" && draft.type(at + 2) === "name" && /^[=;,(]$/.test(draft.type(at + 3))) return "int";
  return around === "statements" && startsExpression(draft, at) ? "0" : undefined;
}

function startsExpression(draft: Draft, at: number): boolean {
  const following = draft.type(at + 1);
  if (following === "[") return draft.type(at + 2) !== "[";
  if (following !== "(") return following === "->";
  const next = draft.type(draft.after(at + 1));
  return next === ";" || next === "." || next === "->" || next === "<<" || next === "=";
}

function isValueInBrackets(draft: Draft, at: number): boolean {
  const before = draft.type(at - 2);
  const isCondition = draft.type(at - 1) === ";" || before === "if" || before === "while";
  const next = draft.type(at + 2);
  switch (draft.type(at + 1)) {
    case "->":
      return true;
    case "<":
      return isCondition && draft.type(draft.seek(at, /^[>;]$/)) !== ">";
    case "(":
      return (
        (isCondition || (BEFORE_VALUE.has(before) && next !== "*")) &&
        !/^(name|\*)$/.test(draft.type(draft.after(at + 1)))
      );
    case "[":
      return isCondition || (BEFORE_VALUE.has(before) && next === "name");
    case ")": {
      // In C it makes no difference whether `(a) - b` is a cast, since no name depends on the type of a value.
      const isOperand = AFTER_VALUE.has(next) || (!draft.cpp && /^[-+*&]$/.test(next));
      return isCondition || (isOperand && BEFORE_VALUE.has(before) && draft.type(at - 3) !== "operator");
    }
    default:
      return false;
  }
}
