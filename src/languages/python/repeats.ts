import { entry } from "../../collections";
import type { Drafted } from "../../syntax/draft";
import type { LogicalLines } from "./lines";

/** Longer stretches seldom repeat. Seeking them would cost time at each level of nesting, and copying them stack. */
const LONGEST = 200;
const CLAUSE = /(?:else|elif|except|finally)\b/y;
/** The shortest header of each common kind, by its keyword. */
const STAND_INS = ["def z():", "if z:", "elif z:", "for z in z:", "class z:"].map((header) => ({
  keyword: header.slice(0, header.indexOf(" ") + 1),
  header,
}));

/** A stretch of the draft that an earlier line has too. */
export interface Repeat {
  readonly start: number;
  readonly end: number;
  readonly firstLine: number;
  /** What the grammar is shown for a header. It is empty for a whole statement. */
  readonly standIn: string;
}

/**
 * With one letter for each name, as in `z.z = z`, much of a long draft repeats. The grammar is shown a statement or a
 * header only where it first stands, and that tree is copied for the others.
 */
export class Repeats {
  readonly byLine: (Repeat | undefined)[];
  private readonly firstLines = new Map<string, number>();
  private readonly draft: Drafted;
  private isAnyFound = false;

  constructor(private readonly lines: LogicalLines) {
    this.draft = lines.draft.finish();
    const count = lines.thorough ? 0 : lines.starts.length;
    this.byLine = new Array(count);
    for (let line = 0; line < count; line++) {
      const next = this.lineAfter(line);
      if (!this.continues(line) && this.seekStatement(line, next)) line = next - 1;
      else if (lines.depths[line + 1] === entry(lines.depths, line) + 1) this.seekHeader(line);
    }
  }

  /** The draft without its repeats. The grammar accepts a block that is left empty. */
  abridged(): Drafted {
    const { draft } = this;
    if (!this.isAnyFound) return draft;
    const origins = new Int32Array(draft.text.length + 1);
    let text = "";
    let reached = 0;
    const keepUpTo = (end: number) => {
      for (let at = reached, to = text.length; at <= end; at++) origins[to++] = draft.origins[at] as number;
      text += draft.text.slice(reached, end);
    };
    for (const repeat of this.byLine) {
      if (!repeat) continue;
      keepUpTo(repeat.start);
      origins.fill(draft.origins[repeat.start] as number, text.length, text.length + repeat.standIn.length);
      text += repeat.standIn;
      reached = repeat.end;
    }
    keepUpTo(draft.text.length);
    return { text, origins };
  }

  /** Takes an offset of the first line's tree to that of its repeat. It is quick when each is near the last. */
  mover(firstLine: number, line: number, shift: number): (offset: number) => number {
    const { origins } = this.draft;
    let at = this.firstToken(firstLine);
    const distance = this.firstToken(line) - at;
    return (offset) => {
      while ((origins[at] as number) > offset - shift) at--;
      while ((origins[at] as number) < offset - shift) at++;
      return (origins[at + distance] as number) + shift;
    };
  }

  private seekStatement(line: number, next: number): boolean {
    const [start, end] = [this.firstToken(line), this.startOf(next)];
    if (end - start > LONGEST) return false;
    const statement = this.draft.text.slice(start, end);
    // A line with `;` is not one node.
    return !statement.includes(";") && this.seek(statement, line, this.startOf(line), end, "");
  }

  private seekHeader(line: number): void {
    const [start, end] = [this.firstToken(line), this.startOf(line + 1) - 1];
    if (end - start > LONGEST) return;
    const text = this.draft.text.slice(start, end);
    const standIn = STAND_INS.find(({ keyword }) => text.startsWith(keyword))?.header;
    if (standIn && standIn.length < text.length) this.seek(text, line, start, end, standIn);
  }

  private seek(text: string, line: number, start: number, end: number, standIn: string): boolean {
    const firstLine = this.firstLines.get(text);
    if (firstLine === undefined) {
      this.firstLines.set(text, line);
      return false;
    }
    this.byLine[line] = { start, end, firstLine, standIn };
    this.isAnyFound = true;
    return true;
  }

  /** The line after a statement, or one at which it is already too long. */
  private lineAfter(line: number): number {
    const { depths } = this.lines;
    const depth = entry(depths, line);
    const limit = this.firstToken(line) + LONGEST;
    let next = line + 1;
    for (; next < depths.length && this.startOf(next) <= limit; next++) {
      if (entry(depths, next) < depth || (depths[next] === depth && !this.continues(next))) break;
    }
    return next;
  }

  /** The line is a later clause of a statement, or follows a decorator. */
  private continues(line: number): boolean {
    const { text } = this.draft;
    CLAUSE.lastIndex = this.firstToken(line);
    return CLAUSE.test(text) || (line > 0 && text[this.firstToken(line - 1)] === "@");
  }

  private startOf(line: number): number {
    return this.lines.draftStarts[line] ?? this.draft.text.length;
  }

  private firstToken(line: number): number {
    return this.startOf(line) + entry(this.lines.depths, line);
  }
}
