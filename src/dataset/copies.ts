import { append, entry } from "../collections";
import { applyEdits } from "../program/edits";
import type { Edit } from "../program/types";

const LINE = /[^\r\n]+/g;

interface Line {
  readonly start: number;
  /** In offsets that count no white space. */
  readonly edits: readonly Edit[];
}

function squeezed(text: string): string {
  return text.replace(/\s+/g, "");
}

/** Makes the edits of a text in partial copies of it too, line by line and whatever their white space. */
export class Copies {
  private readonly lines = new Map<string, Line[]>();

  constructor(text: string, edits: readonly Edit[]) {
    let next = 0;
    for (const { 0: line, index: start } of text.matchAll(LINE)) {
      const own: Edit[] = [];
      let [reached, count] = [start, 0];
      const countUpTo = (offset: number) => {
        count += squeezed(text.slice(reached, offset)).length;
        reached = offset;
        return count;
      };
      for (; next < edits.length && entry(edits, next).start < start + line.length; next++) {
        const edit = entry(edits, next);
        own.push({ start: countUpTo(edit.start), end: countUpTo(edit.end), text: edit.text });
      }
      append(this.lines, squeezed(line), { start, edits: own });
    }
  }

  /** Of equal lines the next one is meant. `otherwise` changes a line that the text does not have. */
  follow(copy: string, otherwise: (line: string) => string): string {
    let reached = -1;
    return copy.replace(LINE, (line) => {
      const equals = line.trim() ? this.lines.get(squeezed(line)) : undefined;
      if (!equals) return otherwise(line);
      const { start, edits } = equals.find((equal) => equal.start > reached) ?? entry(equals, 0);
      reached = start;
      const places = Array.from(line.matchAll(/\S/g), ({ index }) => index);
      return applyEdits(
        line,
        edits.map(({ start, end, text }) => ({ start: entry(places, start), end: entry(places, end - 1) + 1, text })),
      );
    });
  }
}
