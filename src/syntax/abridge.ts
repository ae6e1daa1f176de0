// Shortens code for a grammar, which then gives the same tree in less time.
import { Draft, type Drafted } from "./draft";
import { isDigit, isWordPart, type Words } from "./words";

const [TAB, SPACE, DOT] = [9, 32, 46];

/** C's comments and literals. Whatever is not closed runs on, and the parser reports it. */
const COMMENT = /\/\/[^\n]*|\/\*[^*]*(?:\*(?!\/)[^*]*)*(?:\*\/)?/;
const ONE_LINE_LITERAL = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'[^'\\\n]*(?:\\.[^'\\\n]*)*'?/;

/** The passages of a language that has those, and this kind of string for several lines. */
export function passagesWith(longString: RegExp): RegExp {
  return new RegExp(`${COMMENT.source}|${longString.source}|${ONE_LINE_LITERAL.source}`, "g");
}

/** For a language whose literals hold no code. `passages` matches each comment and each literal. */
export function abridge(text: string, passages: RegExp, keywords: Words): Drafted {
  const draft = new Draft(text);
  let reached = 0;
  passages.lastIndex = 0;
  for (let match = passages.exec(text); match; match = passages.exec(text)) {
    abridgeCode(draft, reached, match.index, keywords);
    reached = passages.lastIndex;
    if (text[match.index] === "/") emptyComment(draft, match.index, reached);
  }
  abridgeCode(draft, reached, text.length, keywords);
  return draft.finish();
}

/** Leaves one letter of each name and one space of each run, in a stretch without comments and literals. */
export function abridgeCode(draft: Draft, start: number, end: number, keywords: Words): void {
  const text = draft.original;
  for (let at = start; at < end; ) {
    const from = at;
    const first = text.charCodeAt(at++);
    if (first === SPACE || first === TAB) {
      while (at < end && text.charCodeAt(at) === first) at++;
      if (at > from + 1) draft.replace(from, at, " ");
    } else if (isDigit(first)) {
      // The letters after the dot of `0xa.bp1` are no name.
      while (at < end && (isWordPart(text.charCodeAt(at)) || text.charCodeAt(at) === DOT)) at++;
    } else if (isWordPart(first)) {
      while (at < end && isWordPart(text.charCodeAt(at))) at++;
      if (at > from + 1 && !keywords.has(text, from, at)) draft.replace(from, at, "z");
    }
  }
}

/** Leaves only a space between the marks of a comment. One that is not closed stays so, for the grammar to report. */
export function emptyComment(draft: Draft, start: number, end: number): void {
  const inside = draft.original.startsWith("/*", start) ? end - 2 : end;
  if (inside > start + 3) draft.replace(start + 2, inside, " ");
}
