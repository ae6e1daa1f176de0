import { DEFINITIONS, surfaceOf } from "../languages/table";
import type { Edit, Language, Span } from "../program/types";

/** Whatever starts a comment in any of the languages. */
const OPENER = /#|\/[/*\\]|<!--|-->|^=begin/m;

/** The edits that take the comments and docstrings out of a text and leave a valid program. */
export function commentEdits(text: string, language: Language, filename: string | undefined): Edit[] {
  // Looking saves a parse for the many functions that have none. A docstring needs a quote.
  if (!OPENER.test(text) && !(DEFINITIONS[language].hasDocstrings && /["']/.test(text))) return [];
  const removals = joinNeighbours(surfaceOf(text, language, filename).documentation(), text);

  let reached = 0;
  return removals.map((removal) => {
    const edit = removal.text ? removal : withItsSpace(removal, text);
    const start = Math.max(edit.start, reached);
    reached = edit.end;
    return { ...edit, start };
  });
}

/** Removals with only blanks between them are tidied as one. */
function joinNeighbours(edits: Edit[], text: string): Edit[] {
  const joined: Edit[] = [];
  for (const edit of edits.sort((one, other) => one.start - other.start)) {
    const last = joined.at(-1);
    // Some grammars count the line break after a comment as part of it.
    const end = edit.start + text.slice(edit.start, edit.end).replace(/\r?\n?$/, "").length;
    if (last && edit.start < last.end) continue;
    if (last && !edit.text && skipBlanks(text, last.end, 1) === edit.start)
      joined[joined.length - 1] = { ...last, end };
    else joined.push({ ...edit, end });
  }
  return joined;
}

/** A removal takes the blanks beside it, and its lines if it had them to itself. It never joins two tokens or lines. */
function withItsSpace(removed: Span, text: string): Edit {
  const [start, end] = [skipBlanks(text, removed.start, -1), skipBlanks(text, removed.end, 1)];
  const startsLine = start === 0 || "\r\n\uFEFF".includes(text.charAt(start - 1));
  const lineBreak = /^(\r\n?|\n|$)/.exec(text.slice(end, end + 2))?.[0];
  if (lineBreak !== undefined) return { start, end: startsLine ? end + lineBreak.length : end, text: "" };
  if (startsLine) return { start: removed.start, end, text: "" };
  // In JavaScript and Go a comment with a line break in it can end a statement; elsewhere one would end a directive.
  const inner = /\r?\n/.exec(text.slice(removed.start, removed.end))?.[0];
  const inDirective = /^\s*#/.test(text.slice(text.lastIndexOf("\n", start) + 1, start));
  return { start, end, text: inner && !inDirective ? inner : " " };
}

function skipBlanks(text: string, from: number, step: 1 | -1): number {
  let at = from;
  while (/[ \t]/.test(text.charAt(step > 0 ? at : at - 1))) at += step;
  return at;
}
