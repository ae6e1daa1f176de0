import type { Span } from "../../program/types";
import { Draft } from "../../syntax/draft";
import { syntaxError, type Unit } from "../../syntax/unit";
import { isWordPart } from "../../syntax/words";
import { isName } from "./words";

const FORMAT_PREFIX = /(?<![\p{ID_Continue}])(?:r?[ft]|[ft]r)$/iu;

/**
 * Skips tokens, and meanwhile drafts the text that the grammar is shown. That has no comments, one space for any gap,
 * and one letter for each name and for the content of each string, which saves a third of the parser's time.
 */
export class Scanner {
  readonly comments: Span[] = [];
  readonly draft: Draft;
  protected readonly text: string;

  /** `thorough` shortens nothing, since where the grammar puts an error depends on the length of what it would skip. */
  constructor(
    protected readonly unit: Unit,
    readonly thorough: boolean,
  ) {
    this.text = unit.text;
    this.draft = new Draft(unit.text);
  }

  /** Drafts white space and comments as one separator or, when thorough, as spaces with one for each line break. */
  protected blank(start: number, end: number, separator: "\n" | " "): void {
    const { draft, text } = this;
    if (!this.thorough && start < end) draft.replace(start, end, separator);
    else for (let at = start; at < end; at++) draft.replace(at, at + 1, text[at] === "\n" ? separator : " ");
  }

  protected skipWord(start: number, mayStartStatement: boolean): number {
    const { text } = this;
    let end = start + 1;
    while (end < text.length && isWordPart(text.charCodeAt(end))) end++;
    if (!this.thorough && isName(text, start, end, mayStartStatement)) this.draft.replace(start, end, "z");
    return end;
  }

  /** Gives the end of the white space within a logical line. */
  protected skipGap(start: number, inBrackets: boolean): number {
    const { text } = this;
    let at = start;
    for (; at < text.length; at++) {
      const character = text[at];
      if (character === " " || character === "\t" || character === "\f") continue;
      if (character === "#" && inBrackets) at = this.skipComment(at) - 1;
      else if (continuesLine(text, at)) at += text.startsWith("\r\n", at + 1) ? 2 : 1;
      else if (!inBrackets || !isBreak(character)) break;
    }
    return at;
  }

  protected skipComment(start: number): number {
    const { text, unit } = this;
    let at = start;
    while (at < text.length && !isBreak(text[at])) at++;
    this.comments.push({ start: start + unit.offset, end: at + unit.offset });
    return at;
  }

  protected skipString(start: number): number {
    const { text } = this;
    const mark = text.charAt(start);
    const quote = text[start + 1] === mark && text[start + 2] === mark ? mark.repeat(3) : mark;
    const formatted =
      start > 0 &&
      isWordPart(text.charCodeAt(start - 1)) &&
      FORMAT_PREFIX.test(text.slice(Math.max(0, start - 3), start));
    const content = start + quote.length;
    let mayShorten = !formatted && !this.thorough;
    for (let at = content; at < text.length; at++) {
      const character = text[at];
      if (character === mark) {
        if (!text.startsWith(quote, at)) continue;
        if (mayShorten && at > content) this.draft.replace(content, at, "z");
        return at + quote.length;
      } else if (character === "\\") {
        if (text.startsWith("\r\n", at + 1)) at += 2;
        else if (text[at + 1] !== "{") at++;
      } else if (character === "\n") {
        if (quote === mark) break;
      } else if (character === "\0") {
        // The grammar must see it, to refuse it.
        mayShorten = false;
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

  protected error(at: number, message: string) {
    return syntaxError(this.unit, at + this.unit.offset, message);
  }
}

export function continuesLine(text: string, at: number): boolean {
  return text[at] === "\\" && isBreak(text[at + 1]);
}

export function isBreak(character: string | undefined): boolean {
  return character === "\n" || character === "\r";
}
