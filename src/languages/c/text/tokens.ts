import type { OpenSite } from "../../../program/open-scope";
import type { Reason } from "../../../program/reasons";
import type { Edit } from "../../../program/types";
import { syntaxError, type Unit } from "../../../syntax/unit";
import { isDigit } from "../../../syntax/words";
import type { Branch } from "./conditionals";
import { type Keywords, typesByText } from "./keywords";

/** The macros whose expansion made a token, and which it therefore cannot invoke. */
export interface Hidden {
  readonly name: string;
  readonly next: Hidden | undefined;
  readonly depth: number;
}

export class Token {
  /** The token in the text, of which a macro's expansion holds copies. */
  origin: Token = this;
  /** Where it takes effect: its own start, or that of the macro call that it came from. */
  at: number;
  hidden: Hidden | undefined = undefined;
  /** The innermost `#if` branch around it. */
  branch: Branch | undefined = undefined;
  /** It comes from a macro that is defined inside an `#if`. */
  conditional = false;
  /** For a directive, what follows the `#`. */
  line: Token[] | undefined = undefined;
  startsLine = false;
  /** The first meaning that it was given. */
  site: OpenSite | undefined = undefined;
  /** Why its spelling cannot change, whatever it means. */
  fixed: Reason | undefined = undefined;
  /** The cues that it was asked for, and lacks. */
  marks = 0;

  constructor(
    /** name, number, character, string, directive, stray or end; a keyword's type; or a punctuator itself. */
    readonly type: string,
    readonly text: string,
    readonly start: number,
    readonly end: number,
  ) {
    this.at = start;
  }
}

const LINE_COMMENT = /[^\r\n]*(?:(?<=\\)\r?\n[^\r\n]*)*/y;
const OTHER_SPACE = /\s|\\[ \t]*\r?\n/y;
const WORD = /[\p{ID_Start}_$][\p{ID_Continue}$]*/uy;
const NUMBER = /\.?\d(?:[eEpP][+-]|'?\w|\.)*/y;
const QUOTED = /"(?:[^"\\\r\n]|\\\r\n|\\[\s\S])*"|'(?:[^'\\\r\n]|\\[\s\S])+'/y;
const RAW_STRING = /"([^\s()\\]{0,16})\([\s\S]*?\)\1"/y;
const ENCODING = /^(?:u8|[uUL])?R?$/;
const SUFFIX = /_\w*|sv?\b/y;
const HEADER = /<[^>\r\n]*>/y;
// `>>` is two tokens, since it may close two template argument lists.
const PUNCTUATOR = /<%|%>|<:(?!:)|:>|\.\.\.|<=>|<<=?|->\*?|\+\+|--|&&|\|\||::|##|\.\*|[-+*/%&|^!=<>]=?|[~?:.#]/y;
const PUNCTUATORS = new Map(
  typesByText("... <=> << <<= -> ->* ++ -- && || :: ## .* -= += *= /= %= &= |= ^= != == <= >=", {
    "{": "<%",
    "}": "%>",
    "[": "<:",
    "]": ":>",
  }),
);

/** Splits a text into tokens. Each directive is one token, which holds those of its line. */
export function tokenize(unit: Unit, keywords: Keywords, comments?: Edit[]): Token[] {
  const { text, offset } = unit;
  const tokens: Token[] = [];
  let line = tokens;
  let lineIsEmpty = true;
  for (let at = 0; at < text.length; ) {
    const char = text[at] as string;
    if (char === " " || char === "\t") {
      at++;
    } else if (char === "\n" || char === "\r") {
      line = tokens;
      lineIsEmpty = true;
      at++;
    } else if (char === "/" && (text[at + 1] === "/" || text[at + 1] === "*")) {
      const end = text[at + 1] === "/" ? endOf(LINE_COMMENT, text, at) : text.indexOf("*/", at + 2) + 2;
      if (end < at + 2) throw syntaxError(unit, offset + at, "the comment is not closed");
      comments?.push({ start: offset + at, end: offset + end, text: "" });
      at = end;
    } else if ((char === "\\" || char < " " || char > "~") && endOf(OTHER_SPACE, text, at)) {
      at = OTHER_SPACE.lastIndex;
    } else {
      const isHeader = line !== tokens && line.length === 1 && endOf(HEADER, text, at) > 0;
      let token = isHeader ? cut("string", unit, at, HEADER.lastIndex) : tokenAt(unit, at, keywords);
      if (char === "#" && lineIsEmpty) token = cut("directive", unit, at, at + 1);
      token.startsLine = lineIsEmpty;
      line.push(token);
      if (token.type === "directive") line = token.line = [];
      lineIsEmpty = false;
      at = token.end - offset;
    }
  }
  return tokens;
}

function tokenAt(unit: Unit, at: number, keywords: Keywords): Token {
  const { text, offset } = unit;
  const char = text[at] as string;
  const wordEnd = startsWord(text.charCodeAt(at)) ? endOfWord(text, at) : 0;
  if (wordEnd) {
    const word = text.slice(at, wordEnd);
    const isEncoding = (text[wordEnd] === '"' || text[wordEnd] === "'") && ENCODING.test(word);
    const literal = isEncoding && quotedAt(unit, at, wordEnd, word.endsWith("R") ? RAW_STRING : QUOTED);
    return literal || new Token(keywords.get(word) ?? "name", word, offset + at, offset + wordEnd);
  }
  if (isSingle(char, text.charCodeAt(at + 1))) return new Token(char, char, offset + at, offset + at + 1);
  if (char === '"' || char === "'") return quotedAt(unit, at, at, QUOTED) ?? cut("stray", unit, at, at + 1);
  if (char <= "9" && char >= "." && endOf(NUMBER, text, at)) return cut("number", unit, at, NUMBER.lastIndex);
  if (!endOf(PUNCTUATOR, text, at)) return cut("stray", unit, at, at + 1);
  const mark = text.slice(at, PUNCTUATOR.lastIndex);
  return new Token(PUNCTUATORS.get(mark) ?? mark, mark, offset + at, offset + at + mark.length);
}

/** Whether a character is plainly a punctuator by itself, given the code of the next. */
function isSingle(char: string, next: number): boolean {
  switch (char) {
    case "(":
    case ")":
    case ";":
    case ",":
    case "{":
    case "}":
    case "[":
    case "]":
      return true;
    case "=":
    case "*":
    case ".":
    case "<":
    case ">":
    case "+":
    case "-":
      return next === 32 || startsWord(next);
    default:
      return false;
  }
}

function quotedAt(unit: Unit, at: number, quote: number, pattern: RegExp): Token | undefined {
  const { text } = unit;
  const end = endOf(pattern, text, quote);
  return end ? cut(text[quote] === '"' ? "string" : "character", unit, at, endOf(SUFFIX, text, end) || end) : undefined;
}

function cut(type: string, { text, offset }: Unit, start: number, end: number): Token {
  return new Token(type, text.slice(start, end), offset + start, offset + end);
}

/** Zero when the pattern does not match there. */
function endOf(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : 0;
}

function startsWord(code: number): boolean {
  return (code >= 97 && code <= 122) || (code >= 65 && code <= 90) || code === 95 || code === 36 || code > 127;
}

function endOfWord(text: string, start: number): number {
  for (let at = start; ; at++) {
    const code = text.charCodeAt(at);
    if (code > 127) break;
    if (!startsWord(code) && !isDigit(code)) return at;
  }
  return endOf(WORD, text, start);
}

/** Equal for two texts that differ only in layout and comments. */
export function spell(tokens: readonly Token[]): string {
  const spellLine = (line: Token[]) => {
    const takesArguments = line[0]?.text === "define" && line[2]?.type === "(" && line[1]?.end === line[2].start;
    return `#${takesArguments ? "()" : ""} ${spell(line)}\n`;
  };
  return tokens.map(({ text, line }) => (line ? spellLine(line) : text.replaceAll("\r\n", "\n"))).join(" ");
}

/** The words in a string literal. */
export function wordsIn(text: string): string[] {
  return text.replace(/\\./g, " ").match(/[A-Za-z_]\w*/g) ?? [];
}
