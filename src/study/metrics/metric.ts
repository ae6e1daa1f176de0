/** An item's part in a metric: counts that can be added up over items. */
export type Tally = readonly number[];

/** A score from 0 to 1 as a function of summed tallies, so that F1 and BLEU are resampled as exactly as a mean is. */
export interface Metric {
  readonly name: string;
  of(totals: ArrayLike<number>): number;
}

export function addTo(totals: Float64Array | number[], tally: Tally): void {
  for (const [at, count] of tally.entries()) totals[at] = (totals[at] ?? 0) + count;
}

/** Its tallies are a sum and a count. */
export function mean(name: string): Metric {
  return { name, of: (totals) => ratio(totals[0], totals[1]) };
}

/** Its tallies are the true positives, and the false positives and negatives together. */
export const F1: Metric = {
  name: "F1",
  of: (totals) => ratio(totals[0], (totals[0] ?? 0) + (totals[1] ?? 0) / 2),
};

function ratio(part = 0, whole = 0): number {
  return whole === 0 ? 0 : part / whole;
}

/** The chance that at least one of k attempts passes, estimated without bias (Chen et al., 2021). */
export function passAtK(attempts: number, passed: number, k: number): number {
  let allFail = 1;
  for (let drawn = 0; drawn < k; drawn++) allFail *= Math.max(attempts - passed - drawn, 0) / (attempts - drawn);
  return 1 - allFail;
}
