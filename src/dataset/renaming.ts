import { entry } from "../collections";
import { renameDescription } from "../experiments/description";
import { offsetsThrough } from "../experiments/offsets";
import { tokenize } from "../experiments/token-shuffle";
import { applyEdits, offsetsAfter } from "../program/edits";
import type { Edit } from "../program/types";
import type { AnalysedRow } from "./analyse-row";
import type { CheckedResult } from "./checked-rename";
import { Copies } from "./copies";
import { Mentions } from "./mentions";
import { followTokens } from "./tokens";

/** One condition's result for one row. A layout asks it for the new form of each of its fields. */
export class Renaming {
  /** Whether a description or a comment had a name in it that changed. */
  rewroteDescription = false;
  private readonly mentions: Mentions;
  /** The code and its companions as analysed, one line break apart, and the same after `edits`. */
  private readonly before: string;
  private readonly after: string;
  private readonly edits: readonly Edit[];
  private readonly moved: (offset: number) => number;
  private copies: Copies | undefined;

  constructor(
    private readonly row: AnalysedRow,
    private readonly result: CheckedResult,
  ) {
    const { code, companions } = row.program;
    this.mentions = new Mentions(result.renames);
    this.before = [code, ...companions].join("\n");
    const inComments = row.commentLines.flatMap(({ start, end }) => {
      const line = this.before.slice(start, end);
      const text = this.prose(line);
      return text === line ? [] : { start, end, text };
    });
    this.edits = [...result.changes, ...inComments].sort((one, other) => one.start - other.start);
    this.after = applyEdits(this.before, this.edits);
    this.moved = offsetsAfter(this.edits);
  }

  /** What a stretch of the row's code became. */
  code(start = 0, end = this.row.reading.code.length): string {
    const analysed = offsetsThrough(this.row.program.edits);
    return this.slice(analysed(start), analysed(end));
  }

  companion(index: number, start = 0, end = entry(this.row.program.companions, index).length): string {
    const { code, companions } = this.row.program;
    const offset = companions.slice(0, index).reduce((length, text) => length + text.length + 1, code.length + 1);
    return this.slice(offset + start, offset + end);
  }

  examples(): string {
    const { reading, program } = this.row;
    const index = reading.companions.length;
    return index < program.companions.length ? this.companion(index) : this.mentions.inProse(reading.examples ?? "");
  }

  /** The new name of a function or class. */
  nameOf(name: string): string {
    const { subject } = this.result;
    return subject?.from === name ? subject.to : this.mentions.nameOf(name);
  }

  /** A description that is the answer to a task: every mention of the subject follows. */
  description(text: string): string {
    const isMentioned = this.result.subject && text.includes(this.result.subject.from);
    return isMentioned ? this.noting(text, renameDescription(text, this.result)) : text;
  }

  /** A text that states the task: only what it writes as code follows. */
  prose(text: string): string {
    return this.noting(text, this.mentions.inProse(text));
  }

  /** Some lines of the code or its tests. */
  copy(text: string): string {
    return this.followLines(text, (line) => (/^\s*(#|import\b)/.test(line) ? line : this.mentions.inCode(line)));
  }

  /** Some lines of Python code among docstrings of their own. */
  outline(text: string): string {
    return this.followLines(text, (line) =>
      /^\s*(def \w+ ?\(|class \w+ ?[(:])/.test(line) ? this.mentions.inCode(line) : this.prose(line),
    );
  }

  /** The code's tokens, split as the row's own list splits them if that list fits the code. */
  tokens(tokens: readonly string[]): string[] {
    const { reading, program } = this.row;
    const followed = followTokens(tokens, reading.code, program.code, this.edits);
    return followed ?? tokenize(this.code(), { language: program.language });
  }

  private slice(start: number, end: number): string {
    return this.after.slice(this.moved(start), this.moved(end));
  }

  private followLines(text: string, otherwise: (line: string) => string): string {
    this.copies ??= new Copies(this.before, this.edits);
    return this.copies.follow(text, otherwise);
  }

  private noting(before: string, after: string): string {
    this.rewroteDescription ||= before !== after;
    return after;
  }
}
