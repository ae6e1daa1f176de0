import { entry, getOrCreate } from "../collections";
import { Random, type Seed } from "../random";
import { addTo, type Metric, type Tally } from "./metrics/metric";

/** A value and its 95% confidence interval. With a single cluster there is no interval. */
export interface Estimate {
  value: number;
  low: number | null;
  high: number | null;
}

export interface Difference extends Estimate {
  /** The two scores, on the items that both have. */
  score: number;
  baseline: number;
  /** Two-sided. */
  p: number;
}

export interface Pair {
  /** Items of one cluster, such as a project, are not independent, and so are resampled together. */
  readonly cluster: string;
  readonly tally: Tally;
  readonly baseline: Tally;
}

const BOOTSTRAPS = 2000;
const PERMUTATIONS = 4999;
/** Differences that are equal but for rounding count as equal. */
const TOLERANCE = 1e-12;

/** A score with a percentile interval from a cluster bootstrap. */
export function estimate(metric: Metric, items: readonly Omit<Pair, "baseline">[], seed: Seed): Estimate {
  return bootstrap(totalsByCluster(items), (totals) => metric.of(totals), new Random(seed));
}

/** A paired difference: its interval from a cluster bootstrap, and its p-value from swapping whole clusters. */
export function pairedDifference(metric: Metric, pairs: readonly Pair[], seed: Seed): Difference {
  const width = entry(pairs, 0).tally.length;
  const kept = totalsByCluster(
    pairs.map(({ cluster, tally, baseline }) => ({ cluster, tally: [...tally, ...baseline] })),
  );
  const swapped = kept.map((totals) => Float64Array.of(...totals.subarray(width), ...totals.subarray(0, width)));
  const sides = columnsOf([...kept, ...swapped]);
  const scoreOf = (totals: Float64Array) => metric.of(totals.subarray(0, width));
  const baselineOf = (totals: Float64Array) => metric.of(totals.subarray(width));
  const differenceOf = (totals: Float64Array) => scoreOf(totals) - baselineOf(totals);

  const random = new Random(seed);
  const difference = bootstrap(kept, differenceOf, random);
  const count = kept.length;
  const chosen = new Uint32Array(count);
  let asExtreme = 0;
  for (let round = 0; round < PERMUTATIONS; round++) {
    for (let index = 0; index < count; index++) chosen[index] = index + count * random.below(2);
    const totals = sum(sides, chosen);
    if (Math.abs(differenceOf(totals)) >= Math.abs(difference.value) - TOLERANCE) asExtreme++;
  }
  const totals = sum(sides, Uint32Array.from(kept.keys()));
  return {
    ...difference,
    score: scoreOf(totals),
    baseline: baselineOf(totals),
    p: (asExtreme + 1) / (PERMUTATIONS + 1),
  };
}

function bootstrap(clusters: Float64Array[], statistic: (totals: Float64Array) => number, random: Random): Estimate {
  const count = clusters.length;
  const table = columnsOf(clusters);
  const chosen = Uint32Array.from(clusters.keys());
  const value = statistic(sum(table, chosen));
  if (count < 2) return { value, low: null, high: null };
  const resampled = Array.from({ length: BOOTSTRAPS }, () => {
    for (let index = 0; index < count; index++) chosen[index] = random.below(count);
    return statistic(sum(table, chosen));
  }).sort((one, other) => one - other);
  const tail = BOOTSTRAPS * 0.025;
  return { value, low: entry(resampled, tail - 1), high: entry(resampled, BOOTSTRAPS - tail) };
}

function totalsByCluster(items: readonly Omit<Pair, "baseline">[]): Float64Array[] {
  const clusters = new Map<string, Float64Array>();
  for (const { cluster, tally } of items) {
    const totals = getOrCreate(clusters, cluster, () => new Float64Array(tally.length));
    addTo(totals, tally);
  }
  return [...clusters.values()];
}

/** The clusters' totals column by column, for resampling. */
function columnsOf(clusters: readonly Float64Array[]): Float64Array[] {
  return Array.from(entry(clusters, 0), (_, at) => Float64Array.from(clusters, (totals) => totals[at] as number));
}

/** The totals of the chosen clusters. */
function sum(columns: readonly Float64Array[], chosen: Uint32Array): Float64Array {
  const totals = new Float64Array(columns.length);
  columns.forEach((column, at) => {
    let total = 0;
    for (let index = 0; index < chosen.length; index++) total += column[chosen[index] as number] as number;
    totals[at] = total;
  });
  return totals;
}
