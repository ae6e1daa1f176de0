import { entry } from "../../collections";

/** ROUGE-L's F-measure, as the package `rouge-score` gives it without stemming: only ASCII letters and digits count. */
export function rougeL(candidate: string, reference: string): number {
  const [ours, theirs] = [wordsOf(candidate), wordsOf(reference)];
  let previous = new Array<number>(theirs.length + 1).fill(0);
  for (const word of ours) {
    const row = [0];
    theirs.forEach((other, at) => {
      row.push(word === other ? entry(previous, at) + 1 : Math.max(entry(row, at), entry(previous, at + 1)));
    });
    previous = row;
  }
  const common = entry(previous, theirs.length);
  return common === 0 ? 0 : (2 * common) / (ours.length + theirs.length);
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[a-z0-9]+/g) ?? [];
}
