/*
 * Most of a function is expressions that can be read in only one way. The grammar, which is slow, sees a `0` for each,
 * and `walk/plain.ts` reads its tokens. Whatever is in doubt here is left to the grammar.
 */
import { entry, wordSet } from "../../../collections";
import type { Draft } from "./draft";

/** What else may stand where an expression starts. */
type Place = "value" | "condition" | "statement";

const OPERATORS = wordSet("= , + - * / % < > <= >= == != && || & | ^ << ? : += -= *= /= %= &= |= ^= <<=");
const PREFIXES = wordSet("* & ! - + ~ ++ -- sizeof");
/** After `(name)`, these could follow a cast too. */
const STARTS_OPERAND = wordSet("( * & - + && ++ --");
const BEFORE_BODY = wordSet(") qualifier noexcept else do try");
/** Macros that take a type or a member. */
const SPECIAL_CALL = /^(__builtin_)?(va_arg|offsetof)$/;
/** The walk takes stack frames for each bracket and prefix. */
const MOST_NESTING = 50;

/** Fills in `draft.plainEnds`. */
export function findPlainExpressions(draft: Draft): void {
  const { tokens } = draft;
  const scanner = new Scanner(draft);
  /** For each open bracket, whether statements stand directly in it, as in a body or the head of a loop. */
  const outer: boolean[] = [];
  let inCode = false;
  let inTypeHead = false;
  let next: Place | undefined;
  for (let at = 0; at < tokens.length; at++) {
    if (next && inCode && !inTypeHead && at >= scanner.at && scanner.accepts(at, next)) {
      draft.plainEnds[at] = scanner.at;
      at = scanner.at;
    }
    next = undefined;
    switch (entry(tokens, at).type) {
      case "{":
        outer.push(inCode);
        inCode = !inTypeHead && opensBody(draft, at, inCode);
        inTypeHead = false;
        next = "statement";
        break;
      case "(":
      case "[":
        outer.push(inCode);
        inCode = opensHead(draft, at);
        next = draft.type(at - 1) === "for" ? "statement" : "condition";
        break;
      case "}":
      case ")":
      case "]":
        if (inCode && (draft.type(at) === ")" || draft.type(at + 1) === "name")) next = "statement";
        inCode = outer.pop() ?? false;
        break;
      case ";":
        inTypeHead = false;
        next = "statement";
        break;
      case ":":
        if (draft.type(at - 1) === "default" || /^(case|[;{}])$/.test(draft.type(at - 2))) next = "statement";
        break;
      case "else":
      case "do":
        next = "statement";
        break;
      case "return":
        next = "value";
        break;
      case "=":
        if (draft.type(at - 1) === "name") next = "value";
        break;
      case "struct":
      case "enum":
        inTypeHead ||= !/^[(<,]$/.test(draft.type(at - 1)) && draft.type(at + 2) !== "*";
        break;
      case "namespace":
      case "using":
        inTypeHead = true;
    }
  }
}

function opensBody(draft: Draft, brace: number, inCode: boolean): boolean {
  const previous = draft.type(brace - 1);
  if (previous === "name") return draft.text(brace - 1) === "override";
  return BEFORE_BODY.has(previous) || (inCode && /^[;{}:]$/.test(previous));
}

function opensHead(draft: Draft, bracket: number): boolean {
  const previous = draft.type(bracket - 1);
  return previous === "if" || previous === "for" || previous === "while" || previous === "switch";
}

/** How many tokens the binary operator has that starts at one; zero if there is none. `>>` and `>>=` have two. */
export function operatorLength({ tokens }: Draft, at: number): number {
  const { type, end } = entry(tokens, at);
  const next = type === ">" ? tokens[at + 1] : undefined;
  if (next?.start === end && (next.type === ">" || next.type === ">=")) return 2;
  return OPERATORS.has(type) ? 1 : 0;
}

/** Each method moves past what it is named after, or gives false. It looks only inside brackets, which do close. */
class Scanner {
  /** Where the last scan stopped. */
  at = 0;
  /** In C++, a `<` has been passed that may open template arguments. */
  private afterLess = false;

  constructor(private readonly draft: Draft) {}

  accepts(start: number, place: Place): boolean {
    const { draft } = this;
    this.at = start;
    this.afterLess = false;
    if (!this.operand(0) || (place !== "value" && this.mayDeclare(start, place)) || !this.rest(0)) return false;
    const following = draft.type(this.at);
    return following === ";" || following === ")" || (following === "," && place === "value" && !this.afterLess);
  }

  /** After the first operand: it may be the type in `T * x`, or all but the value of `T (*x)(U)`. */
  private mayDeclare(start: number, place: Place): boolean {
    const { draft, at } = this;
    const following = draft.type(at);
    if (following === "*" || following === "&" || following === "&&") {
      return place === "statement" || draft.type(draft.seek(at, /^[=;]$/)) === "=";
    }
    let open = start + 1;
    while (draft.type(open) === "::" || draft.type(open) === "name") open++;
    return draft.type(open) === "(" && /^[([=,]$/.test(draft.type(draft.after(open)));
  }

  /** The operators and operands after the first. Outside brackets, a comma ends them. */
  private rest(depth: number): boolean {
    const { draft } = this;
    let questions = 0;
    for (let length = operatorLength(draft, this.at); length > 0; length = operatorLength(draft, this.at)) {
      const operator = draft.type(this.at);
      if (operator === "," && depth === 0) break;
      if (operator === "?") questions++;
      else if (operator === ":" && questions-- === 0) return false;
      else if (operator === "<") this.afterLess = draft.cpp;
      else if (this.afterLess && (operator === ">" || operator === ">=")) return false;
      this.at += length;
      if (!this.operand(depth)) return false;
    }
    return questions === 0;
  }

  private operand(depth: number): boolean {
    const { draft } = this;
    const type = draft.type(this.at);
    if (depth > MOST_NESTING) return false;
    switch (type) {
      case "name":
      case "::":
        return this.name() && this.suffixes(depth);
      case "(":
        return !this.mayBeCast() && this.brackets(depth) && this.suffixes(depth);
      case "string":
      case "number":
      case "character":
      case "constant":
      case "this":
        this.at++;
        while (type === "string" && draft.type(this.at) === "string") this.at++;
        return type !== "this" || this.suffixes(depth);
      default:
        if (!PREFIXES.has(type)) return false;
        this.at++;
        return this.operand(depth + 1);
    }
  }

  private name(): boolean {
    const { draft } = this;
    if (draft.type(this.at) === "name") this.at++;
    while (draft.cpp && draft.type(this.at) === "::" && draft.type(this.at + 1) === "name") this.at += 2;
    const following = draft.type(this.at);
    return following !== "::" && !(following === "(" && SPECIAL_CALL.test(draft.text(this.at - 1)));
  }

  /** In C it makes no difference, since no name depends on the type of a value. */
  private mayBeCast(): boolean {
    const { draft, at } = this;
    let end = at + 1;
    while (draft.type(end) === "name" || draft.type(end) === "::") end++;
    return draft.cpp && draft.type(end) === ")" && STARTS_OPERAND.has(draft.type(end + 1));
  }

  private suffixes(depth: number): boolean {
    const { draft } = this;
    for (;;) {
      const type = draft.type(this.at);
      const following = draft.type(this.at + 1);
      if (type === "." || type === "->" ? following === "name" : type === "(" && following === ")") this.at += 2;
      else if (type === "++" || type === "--") this.at++;
      else if (type !== "(" && type !== "[") return true;
      else if (!this.brackets(depth)) return false;
    }
  }

  private brackets(depth: number): boolean {
    const end = this.draft.after(this.at++);
    return this.operand(depth + 1) && this.rest(depth + 1) && ++this.at === end;
  }
}
