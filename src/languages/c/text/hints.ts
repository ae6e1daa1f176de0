/*
 * The grammar follows `f(x)`, `a[i]` and `T *x` both as a declaration and as an expression, which takes it two or three
 * times as long. Shown as `0(x)`, `0[i]` and `int *x`, they have only the reading that it would choose. It also reads
 * any `0` faster than a name. A hint that is out of place makes an error, and its statement is then shown without hints.
 */
import { wordSet } from "../../../collections";
import type { TokenStream } from "./stream";

export type Hint = "0" | "int";

/** What the innermost open bracket is likely to enclose. */
export type Around = "nothing" | "statements" | "arguments" | "(" | "[" | "{";

const BEFORE_BODY = wordSet(") qualifier noexcept else do try ; } :");
const BEFORE_VALUE = wordSet("( = + - / | ! < == != << ? && || return sizeof");
const AFTER_VALUE = wordSet(") ; , ] -> . [ / | < > == != <= >= << ?");

/** For an opening `(` or `{`, once the name before it has its hint. */
export function aroundAfter(stream: TokenStream, at: number, outer: Around): Around {
  const type = stream.type(at);
  if (type === "{")
    return BEFORE_BODY.has(stream.type(at - 1)) || stream.text(at - 1) === "override" ? "statements" : type;
  if (stream.type(at - 1) !== "name") return "(";
  const before = stream.type(at - 2);
  const isMethod = before === "." || before === "->" || (before === "::" && outer === "statements");
  return isMethod || stream.hints[at - 1] === "0" ? "arguments" : "(";
}

/** For a name. */
export function hintAt(stream: TokenStream, at: number, around: Around): Hint | undefined {
  const following = stream.type(at + 1);
  switch (stream.type(at - 1)) {
    case "(":
      return (around === "arguments" ? endsOperand(following) : isValueInBrackets(stream, at)) ? "0" : undefined;
    case ",":
      return around === "arguments" && endsOperand(following) ? "0" : undefined;
    case ";":
      if (around === "(") return isValueInBrackets(stream, at) ? "0" : undefined;
      return hintAtStart(stream, at, around);
    case "}":
      return hintAtStart(stream, at, around);
    case "{":
      return around === "statements" ? hintAtStart(stream, at, around) : undefined;
    case ")":
      if (!/^(if|for|while)$/.test(stream.type(stream.opener(at - 1) - 1))) return undefined;
      return around === "statements" && startsExpression(stream, at) ? "0" : undefined;
    case "else":
      return around === "statements" && startsExpression(stream, at) ? "0" : undefined;
    case "qualifier":
      return following === "*" || following === "&" ? "int" : undefined;
    case "<":
      if (!stream.cpp) return endsOperand(following) ? "0" : undefined;
      return following === ">" && stream.type(at - 2) === "name" ? "int" : undefined;
    case "=":
      // In `f() = 0;` the grammar would see a pure virtual method, and no number.
      if (stream.type(at - 2) === ")") return undefined;
      return endsOperand(following) && !(stream.cpp && mayNameType(stream, at - 1)) ? "0" : undefined;
    case "[":
      return stream.type(at - 2) === "name" && endsOperand(following) ? "0" : undefined;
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
function mayNameType(stream: TokenStream, equals: number): boolean {
  const keyword = stream.type(equals - 2);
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

function hintAtStart(stream: TokenStream, at: number, around: Around): Hint | undefined {
  if (stream.type(at + 1) === "*" && stream.type(at + 2) === "name" && /^[=;,(]$/.test(stream.type(at + 3)))
    return "int";
  return around === "statements" && startsExpression(stream, at) ? "0" : undefined;
}

function startsExpression(stream: TokenStream, at: number): boolean {
  const following = stream.type(at + 1);
  if (following === "[") return stream.type(at + 2) !== "[";
  if (following !== "(") return following === "->";
  const next = stream.type(stream.after(at + 1));
  return next === ";" || next === "." || next === "->" || next === "<<" || next === "=";
}

function isValueInBrackets(stream: TokenStream, at: number): boolean {
  const before = stream.type(at - 2);
  const isCondition = stream.type(at - 1) === ";" || before === "if" || before === "while";
  const next = stream.type(at + 2);
  switch (stream.type(at + 1)) {
    case "->":
      return true;
    case "<":
      return isCondition && stream.type(stream.seek(at, /^[>;]$/)) !== ">";
    case "(":
      return (
        (isCondition || (BEFORE_VALUE.has(before) && next !== "*")) &&
        !/^(name|\*)$/.test(stream.type(stream.after(at + 1)))
      );
    case "[":
      return isCondition || (BEFORE_VALUE.has(before) && next === "name");
    case ")": {
      // In C it makes no difference whether `(a) - b` is a cast, since no name depends on the type of a value.
      const isOperand = AFTER_VALUE.has(next) || (!stream.cpp && /^[-+*&]$/.test(next));
      return isCondition || (isOperand && BEFORE_VALUE.has(before) && stream.type(at - 3) !== "operator");
    }
    default:
      return false;
  }
}
