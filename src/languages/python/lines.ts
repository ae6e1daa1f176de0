import { entry } from "../../collections";
import type { Unit } from "../../syntax/unit";
import { isWordPart } from "../../syntax/words";
import { continuesLine, isBreak, Scanner } from "./scanner";

const GENERIC_HEADER = /(?:(?:async\s+)?def|class|type)\s+\p{ID_Continue}+\s*\[/uy;
const EXEC_STATEMENT = /exec[ \t]+[\p{ID_Start}_"']/uy;
const TAB_STOP = 8;

/** Splits a text into logical lines as Python's tokenizer does, and checks their indentation, which the grammar does not. */
export class LogicalLines extends Scanner {
  readonly starts: number[] = [];
  /** Where each line's indentation starts in the draft. */
  readonly draftStarts: number[] = [];
  /** How many blocks are open around each line. */
  readonly depths: number[] = [];
  /** The first line is indented, as in a piece cut out of a file. */
  indented = false;
  /** It has a token that only Python 2 has. */
  python2 = false;

  private readonly columns: number[] = [];
  private opensBlock = false;

  /** `thorough` also respells what only rare texts need: `exec`, type defaults, `match [`. */
  constructor(unit: Unit, thorough: boolean) {
    super(unit, thorough);
    const { text } = unit;
    let end = text.charCodeAt(0) === 0xfeff ? 1 : 0;
    for (let at = end, lastBreak = end, column = 0; at < text.length; at++) {
      const character = text[at];
      if (character === " ") column++;
      else if (character === "\t") column += TAB_STOP - (column % TAB_STOP);
      else if (character === "#") at = this.skipComment(at) - 1;
      else if (isBreak(character) || character === "\f" || (column === 0 && continuesLine(text, at))) {
        lastBreak = at;
        column = 0;
      } else {
        at = this.skipGap(at, false);
        this.indent(at, column);
        if (thorough) this.blank(end, lastBreak, "\n");
        this.draft.replace(thorough ? lastBreak : end, at, "\n");
        this.draftStarts.push(this.draft.length);
        // The grammar counts tabs in its own way, so it is shown spaces.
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
        const mayStartStatement = depth === 0 && (last === "" || last === ":" || last === ";");
        // The grammar's exec statement takes only a name or a string. As a tuple it takes any expression.
        const isExec = thorough && mayStartStatement && matchesAt(EXEC_STATEMENT, text, at);
        at = this.skipWord(at, mayStartStatement) - 1;
        if (isExec) draft.replace(at + 1, at + 1, ",");
        this.python2 ||= isExec;
        last = "word";
        continue;
      }
      const character = text.charAt(at);
      // Most gaps are one space, which is drafted as it is.
      if (character === " " && isWordPart(text.charCodeAt(at + 1))) continue;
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
}

function matchesAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}

function endsLine(text: string, at: number): boolean {
  return at === text.length || text[at] === "#" || isBreak(text[at]);
}
