import { entry } from "../../collections";
import type { Span } from "../../program/types";
import { syntaxError, type Unit } from "../../syntax/unit";

const STRING_PREFIX = /(?<![\p{ID_Continue}])(?:[rRbBuUfF]|[rR][bBfF]|[bBfFuU][rR])$/u;
const GENERIC_HEADER = /(?:(?:async\s+)?def|class|type)\s+\p{ID_Continue}+\s*\[/uy;
const EXEC_STATEMENT = /exec[ \t]+[\p{ID_Start}_"']/uy;
const TAB_STOP = 8;

/**
 * Splits a text into logical lines as Python's tokenizer does, and checks their indentation, which the grammar does
 * not. It also notes the characters to respell so that the grammar reads the text as Python would.
 */
export class LogicalLines {
  readonly starts: number[] = [];
  /** How many blocks are open around each line. */
  readonly depths: number[] = [];
  /** The first line is indented, as in a piece cut out of a file. */
  indented = false;
  /** It has a token that only Python 2 has. */
  python2 = false;
  readonly respellings: [at: number, character: string][] = [];
  readonly hiddenComments: Span[] = [];

  private readonly text: string;
  private readonly columns: number[] = [];

  /** `thorough` also respells what only rare texts need: comments, line breaks in brackets, `exec`, type defaults. */
  constructor(
    private readonly unit: Unit,
    private readonly thorough: boolean,
  ) {
    const { text } = unit;
    this.text = text;
    let opensBlock = false;
    let at = text.charCodeAt(0) === 0xfeff ? 1 : 0;
    while (at < text.length) {
      let column = 0;
      for (; ; at++) {
        const character = text[at];
        if (character === " ") column++;
        else if (character === "\t") column = this.tab(at, column);
        else if (character === "\f") column = 0;
        else break;
      }
      if (text[at] === "#") at = this.skipComment(at);
      if (at < text.length && text[at] !== "\n" && text[at] !== "\r") {
        this.indent(at, column, opensBlock);
        [at, opensBlock] = this.skipLine(at);
      }
      if (text[at] === "\r" && text[at + 1] !== "\n") this.respellings.push([at, "\n"]);
      at++;
    }
    if (opensBlock) throw this.error(text.trimEnd().length, "expected an indented block");
  }

  /** The grammar adds a whole stop for each tab, so it must not see the spaces that the tab swallows. */
  private tab(at: number, column: number): number {
    for (let swallowed = column % TAB_STOP; swallowed > 0; swallowed--) this.respellings.push([at - swallowed, "\f"]);
    return column + TAB_STOP - (column % TAB_STOP);
  }

  private indent(at: number, column: number, opensBlock: boolean): void {
    const { columns } = this;
    const current = columns[columns.length - 1];
    if (current === undefined) this.indented = column > 0;
    else if (opensBlock && column <= current) throw this.error(at, "expected an indented block");
    else if (!opensBlock && column > current) throw this.error(at, "unexpected indent");

    if (current === undefined || opensBlock) columns.push(column);
    while (columns.length > 1 && entry(columns, columns.length - 1) > column) columns.pop();
    if (columns[columns.length - 1] !== column) throw this.error(at, "the dedent matches no outer indentation level");
    this.starts.push(at + this.unit.offset);
    this.depths.push(columns.length - 1);
  }

  /** Gives the end of a logical line, and whether its last token is a colon. */
  private skipLine(start: number): [number, boolean] {
    const { text, thorough, respellings } = this;
    let depth = 0;
    let outermostBracket = start;
    let last = "";
    let inBackticks = false;
    let inTypeParameters = thorough && matchesAt(GENERIC_HEADER, text, start);
    let at = start;
    for (; at < text.length; at++) {
      const character = text.charAt(at);
      switch (character) {
        case " ":
        case "\t":
        case "\f":
          continue;
        case "#":
          at = this.skipComment(at) - 1;
          continue;
        case "\\":
          at += text.startsWith("\r\n", at + 1) ? 2 : 1;
          if (text[at] === "\r") respellings.push([at, "\n"]);
          continue;
        case "\r":
        case "\n":
          if (depth === 0) return this.endLine(start, at, last);
          // The grammar takes a line inside brackets that is indented less than its statement for a dedent.
          if (thorough) respellings.push([at, " "]);
          continue;
        case '"':
        case "'":
          at = this.skipString(at) - 1;
          break;
        case "(":
        case "[":
        case "{":
          if (depth++ === 0) outermostBracket = at;
          break;
        case ")":
        case "]":
        case "}":
          if (--depth < 0) throw this.error(at, `unmatched "${character}"`);
          if (depth === 0) inTypeParameters = false;
          break;
        case "`":
          // The grammar takes `x` for a string, which would hide its names.
          respellings.push([at, inBackticks ? ")" : "("]);
          inBackticks = !inBackticks;
          this.python2 = true;
          break;
        case ">":
          if (text[at - 1] === "<") this.python2 = true;
          break;
        case "=":
          if (inTypeParameters && depth === 1) respellings.push([at, ":"]);
          break;
        case "e":
          // The grammar's exec statement takes only a name or a string. As a tuple it takes any expression.
          if (thorough && depth === 0 && ":;".includes(last) && matchesAt(EXEC_STATEMENT, text, at)) {
            respellings.push([at + "exec".length, ","]);
            this.python2 = true;
          }
      }
      last = character;
    }
    if (depth > 0) throw this.error(outermostBracket, `"${text[outermostBracket]}" is never closed`);
    return this.endLine(start, at, last);
  }

  private endLine(start: number, end: number, last: string): [number, boolean] {
    // The grammar takes `match [a]:` for the start of an annotation.
    if (this.thorough && last === ":" && this.text.startsWith("match [", start)) {
      this.respellings.push([start + "match".length, "-"]);
    }
    return [end, last === ":"];
  }

  private skipComment(start: number): number {
    const { text, unit } = this;
    let at = start;
    for (; at < text.length && text[at] !== "\n" && text[at] !== "\r"; at++) {
      if (this.thorough) this.respellings.push([at, " "]);
    }
    if (this.thorough) this.hiddenComments.push({ start: start + unit.offset, end: at + unit.offset });
    return at;
  }

  private skipString(start: number): number {
    const { text } = this;
    const mark = text.charAt(start);
    const quote = text[start + 1] === mark && text[start + 2] === mark ? mark.repeat(3) : mark;
    const mayHavePrefix = text.charCodeAt(start - 1) >= 65 && text[start - 1] !== "[";
    const prefix = mayHavePrefix ? STRING_PREFIX.exec(text.slice(Math.max(0, start - 3), start))?.[0] : undefined;
    const formatted = prefix !== undefined && /f/i.test(prefix);
    for (let at = start + quote.length; at < text.length; at++) {
      const character = text[at];
      if (character === mark) {
        if (text.startsWith(quote, at)) return at + quote.length;
      } else if (character === "\\") {
        if (text.startsWith("\r\n", at + 1)) at += 2;
        else if (text[at + 1] !== "{") at++;
      } else if (character === "\n") {
        if (quote === mark) break;
      } else if (formatted && character === "{") {
        at = text[at + 1] === "{" ? at + 1 : this.skipField(at);
      }
    }
    throw this.error(start, "the string is never closed");
  }

  /** Gives the place of the brace that closes an f-string's field, which may hold any quotes (PEP 701). */
  private skipField(start: number): number {
    const { text } = this;
    let depth = 0;
    let inFormat = false;
    for (let at = start + 1; at < text.length; at++) {
      const character = text.charAt(at);
      if (character === "}" && depth === 0) return at;
      if (inFormat) {
        if (character === "{") at = this.skipField(at);
      } else if (character === '"' || character === "'") at = this.skipString(at) - 1;
      else if (character === "#") at = this.skipComment(at);
      else if ("([{".includes(character)) depth++;
      else if (")]}".includes(character)) depth--;
      else if (character === ":" && depth === 0) {
        inFormat = true;
        // `{x:=5}` aligns, but the grammar takes it for an assignment.
        if (text[at + 1] === "=") this.respellings.push([at + 1, ">"]);
      }
    }
    throw this.error(start, 'the f-string\'s "{" is never closed');
  }

  private error(at: number, message: string) {
    return syntaxError(this.unit, at + this.unit.offset, message);
  }
}

function matchesAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}
