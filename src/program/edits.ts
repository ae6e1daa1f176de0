import { entry, firstPassing } from "../collections";
import type { Edit } from "./types";

/** Applies edits that are in order and do not overlap. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = "";
  let copied = 0;
  for (const edit of edits) {
    result += text.slice(copied, edit.start) + edit.text;
    copied = edit.end;
  }
  return result + text.slice(copied);
}

/**
 * Where each offset is after the edits. Text inserted at an offset goes before it, and an offset inside replaced text
 * stays inside the replacement.
 */
export function offsetsAfter(edits: readonly Edit[]): (offset: number) => number {
  let growth = 0;
  const newStarts = edits.map(({ start, end, text }) => {
    const newStart = start + growth;
    growth += text.length - (end - start);
    return newStart;
  });
  return (offset) => {
    const last = firstPassing(edits, ({ start }) => start > offset) - 1;
    if (last < 0) return offset;
    const { start, end, text } = entry(edits, last);
    const within = offset >= end ? text.length + offset - end : Math.min(offset - start, text.length);
    return entry(newStarts, last) + within;
  };
}
