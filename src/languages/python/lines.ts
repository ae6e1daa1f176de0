import { entry } from "../../collections";
import type { Span } from "../../program/types";
import { Draft } from "../../syntax/draft";
import { syntaxError, type Unit } from "../../syntax/unit";
import { isName, isWordPart } from "./words";

const FORMAT_PREFIX = /(?<![\p{ID_Continue}])(?:r?[ft]|[ft]r)$/iu;
const GENERIC_HEADER = /(?:(?:async\s+)?def|class|type)\s+\p{ID_Continue}+\s*\[/uy;
const EXEC_STATEMENT = /exec[ \t]+[\p{ID_Start}_"']/uy;
const TAB_STOP = 8;

/**
 * Splits a text into logical lines as Python's tokenizer does, and checks their indentation, which the grammar does
 * not. Meanwhile it drafts the text that the grammar is shown: one that it reads as Python would, and faster, since it has
 * no comments or blank lines, a space for each level of indentation, and a letter for each name and each string's content.
 */
export class LogicalLines {
  readonly starts: number[] = [];
  /** How many blocks are open around each line. */
  readonly depths: number[] = [];
  /** The first line is indented, as in a piece cut out of a file. */
  indented = false;
  /** It has a token that only Python 2 has. */
  python2 = false;
  readonly comments: Span[] = [];
  readonly draft: Draft;

  private readonly text: string;
  private readonly columns: number[] = [];
  private opensBlock = false;

  /**
   * `thorough` shortens nothing, since where the grammar puts an error depends on the length of what it would skip.
   * It also respells what only rare texts need: `exec`, type defaults, `match [`.
   */
  constructor(
    private readonly unit: Unit,
    private readonly thorough: boolean,
  ) {
    const { text } = unit;
    this.text = text;
    this.draft = new Draft(text);
    let end = text.charCodeAt(0) === 0xfeff ? 1 : 0;
    for (let at = end, lastBreak = end, column = 0; at < text.length; at++) {
      const character = text[at];
      if (character === " ") column++;
      else if (character === "\t") column += TAB_STOP - (column % TAB_STOP);
      else if (character === "#") at = this.skipComment(at) - 1;
      else if (isBreak(character) || character === "\f") {
        lastBreak = at;
        column = 0;
      } else {
        this.indent(at, column);
        const cut = thorough ? lastBreak : end;
        this.blank(end, cut, "\n");
        this.draft.replace(cut, at, "\n");
        this.draft.pad(" ", thorough ? column : this.columns.length - 1);
        end = this.skipLine(at);
        at = this.skipGap(end, false) - 1;
      }
    }
    if (this.opensBlock) throw this.error(text.trimEnd().length, "expected an indented block");
    this.blank(end, text.length, "\n");
  }

  private indent(at: number, column: number): void {
    const { columns, opensBlock } = this;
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

  /** Drafts white space and comments as one separator or, when thorough, as spaces with one for each line break. */
  private blank(start: number, end: number, separator: "\n" | " "): void {
    const { draft, text } = this;
    if (!this.thorough && start < end) draft.replace(start, end, separator);
    else for (let at = start; at < end; at++) draft.replace(at, at + 1, text[at] === "\n" ? separator : " ");
  }

  /** Gives the end of a logical line's last token. */
  private skipLine(start: number): number {
    const { text, thorough, draft } = this;
    let depth = 0;
    let outermostBracket = start;
    let last = "";
    let inBackticks = false;
    let inTypeParameters = thorough && matchesAt(GENERIC_HEADER, text, start);
    let at = start;
    line: for (; at < text.length; at++) {
      if (isWordPart(text.charCodeAt(at))) {
        // The grammar's exec statement takes only a name or a string. As a tuple it takes any expression.
        const isExec = thorough && depth === 0 && ":;".includes(last) && matchesAt(EXEC_STATEMENT, text, at);
        at = this.skipWord(at) - 1;
        if (isExec) draft.replace(at + 1, at + 1, ",");
        this.python2 ||= isExec;
        last = "a";
        continue;
      }
      const character = text.charAt(at);
      switch (character) {
        case " ":
        case "\n":
        case "\r":
        case "\t":
        case "\f":
        case "#":
        case "\\": {
          const end = this.skipGap(at, depth > 0);
          if (depth === 0 && endsLine(text, end)) break line;
          this.blank(at, end, " ");
          // A stray backslash is left for the grammar to report.
          at = end > at ? end - 1 : at + 1;
          continue;
        }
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
          draft.respell(at, inBackticks ? ")" : "(");
          inBackticks = !inBackticks;
          this.python2 = true;
          break;
        case ">":
          if (text[at - 1] === "<") this.python2 = true;
          break;
        case "=":
          if (inTypeParameters && depth === 1) draft.respell(at, ":");
      }
      last = character;
    }
    if (depth > 0) throw this.error(outermostBracket, `"${text[outermostBracket]}" is never closed`);
    this.opensBlock = last === ":";
    // The grammar takes `match [a]:` for the start of an annotation.
    if (thorough && this.opensBlock && text.startsWith("match [", start)) draft.respell(start + "match".length, "-");
    return at;
  }

  private skipWord(start: number): number {
    const { text } = this;
    let end = start + 1;
    while (end < text.length && isWordPart(text.charCodeAt(end))) end++;
    if (!this.thorough && isName(text, start, end)) this.draft.replace(start, end, "z");
    return end;
  }

  private skipGap(start: number, inBrackets: boolean): number {
    const { text } = this;
    let at = start;
    for (; at < text.length; at++) {
      const character = text[at];
      if (character === " " || character === "\t" || character === "\f") continue;
      if (character === "#" && inBrackets) at = this.skipComment(at) - 1;
      else if (character === "\\" && isBreak(text[at + 1])) at += text.startsWith("\r\n", at + 1) ? 2 : 1;
      else if (!inBrackets || !isBreak(character)) break;
    }
    return at;
  }

  private skipComment(start: number): number {
    const { text, unit } = this;
    let at = start;
    while (at < text.length && !isBreak(text[at])) at++;
    this.comments.push({ start: start + unit.offset, end: at + unit.offset });
    return at;
  }

  private skipString(start: number): number {
    const { text } = this;
    const mark = text.charAt(start);
    const quote = text[start + 1] === mark && text[start + 2] === mark ? mark.repeat(3) : mark;
    const formatted =
      start > 0 &&
      isWordPart(text.charCodeAt(start - 1)) &&
      FORMAT_PREFIX.test(text.slice(Math.max(0, start - 3), start));
    const content = start + quote.length;
    let isText = !formatted && !this.thorough;
    for (let at = content; at < text.length; at++) {
      const character = text[at];
      if (character === mark) {
        if (!text.startsWith(quote, at)) continue;
        if (isText && at > content) this.draft.replace(content, at, "z");
        return at + quote.length;
      } else if (character === "\\") {
        if (text.startsWith("\r\n", at + 1)) at += 2;
        else if (text[at + 1] !== "{") at++;
      } else if (character === "\n") {
        if (quote === mark) break;
      } else if (character === "\0") {
        isText = false;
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
      else if (character === "#") {
        const end = this.skipComment(at);
        this.blank(at, end, " ");
        at = end;
      } else if ("([{".includes(character)) depth++;
      else if (")]}".includes(character)) depth--;
      else if (character === ":" && depth === 0) {
        inFormat = true;
        // `{x:=5}` aligns, but the grammar takes it for an assignment.
        if (text[at + 1] === "=") this.draft.respell(at + 1, ">");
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

function isBreak(character: string | undefined): boolean {
  return character === "\n" || character === "\r";
}

function endsLine(text: string, at: number): boolean {
  return at === text.length || text[at] === "#" || isBreak(text[at]);
}
