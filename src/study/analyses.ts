import { entry } from "../collections";
import type { Seed } from "../random";
import { type Metric, mean } from "./metrics/metric";
import type { Affected, Comparison, Direction, ItemScores, Paired, Score, Shown } from "./results";
import { estimate, pairedDifference } from "./statistics";
import type { Item, Judgement } from "./tasks/task";
import type { Contrast } from "./variants";

export interface Outcome extends Judgement {
  readonly item: Item;
  /** Whether the description followed the rename. */
  readonly rewritten: boolean;
}

/** A variant's outcomes by the item's id, and the number of items that have none because a request failed. */
export interface Judged {
  readonly outcomes: ReadonlyMap<string, Outcome>;
  readonly failed: number;
}

const MOST_AFFECTED = 8;

/** Turns the outcomes of all variants into figures. */
export class Analyses {
  constructor(
    private readonly variants: ReadonlyMap<string, Judged>,
    private readonly metrics: readonly Metric[],
    private readonly seed: Seed,
  ) {}

  scores(): Score[] {
    return [...this.variants].map(([variant, { failed }]) => {
      const outcomes = this.outcomesOf(variant);
      const unparseable = outcomes.reduce((count, outcome) => count + outcome.unparseable, 0);
      const metrics = this.byMetric(outcomes, (metric, at) => {
        const items = outcomes.map((outcome) => ({ cluster: clusterOf(outcome), tally: entry(outcome.tallies, at) }));
        return estimate(metric, items, this.seed);
      });
      return { variant, items: outcomes.length, failed, unparseable, metrics };
    });
  }

  compare(contrast: Contrast): Comparison[] {
    const all = this.pairsOf(contrast);
    const subsets: [Comparison["rows"], typeof all][] = [["all", all]];
    if (contrast.analysis === "sensitivity" && all.some(([changed]) => changed.rewritten)) {
      subsets.push(["description rewritten", all.filter(([changed]) => changed.rewritten)]);
      subsets.push(["description unchanged", all.filter(([changed]) => !changed.rewritten)]);
    }
    return subsets
      .filter(([, pairs]) => pairs.length > 0 && this.metrics.length > 0)
      .map(([rows, pairs]) => {
        const metrics = this.byMetric(pairs, (metric, at) => {
          const tallies = pairs.map(([changed, baseline]) => {
            return {
              cluster: clusterOf(changed),
              tally: entry(changed.tallies, at),
              baseline: entry(baseline.tallies, at),
            };
          });
          return pairedDifference(metric, tallies, this.seed);
        });
        return { ...contrast, rows, ...counts(pairs.map(([changed]) => clusterOf(changed))), metrics };
      });
  }

  direction(measure: string): Direction | undefined {
    const pairs = this.outcomesOf("confusing").flatMap((outcome) => {
      const { closeness } = outcome;
      return closeness
        ? { cluster: clusterOf(outcome), tally: [closeness.donor, 1], baseline: [closeness.stranger, 1] }
        : [];
    });
    if (pairs.length === 0) return undefined;
    const difference = pairedDifference(mean(measure), pairs, this.seed);
    return { measure, ...counts(pairs.map(({ cluster }) => cluster)), ...difference };
  }

  /** The items that lose most, each under the naming that costs it most. */
  mostAffected(contrasts: readonly Contrast[]): Affected[] {
    const shown = (variant: string, outcome: Outcome): Shown => {
      const { code, reference } = outcome.item;
      return { variant, code, reference, output: outcome.output, score: this.scoreOf(outcome) };
    };
    const lossOf = ({ original, changed }: Affected) => original.score - changed.score;
    const losses = contrasts
      .filter(({ analysis }) => analysis === "sensitivity")
      .flatMap((contrast) =>
        this.pairsOf(contrast).map(([changed, original]) => {
          return {
            id: changed.item.id,
            original: shown("original", original),
            changed: shown(contrast.variant, changed),
          };
        }),
      )
      .filter((affected) => lossOf(affected) > 0)
      // Among equal losses, short code is the quicker read.
      .sort((one, other) => lossOf(other) - lossOf(one) || one.original.code.length - other.original.code.length);
    const seen = new Set<string>();
    return losses.filter(({ id }) => !seen.has(id) && seen.add(id)).slice(0, MOST_AFFECTED);
  }

  items(): ItemScores[] {
    if (this.metrics.length === 0) return [];
    return this.outcomesOf("original").map((original) => {
      const { id, sample } = original.item;
      const scores = [...this.variants].flatMap(([variant, { outcomes }]) => {
        const outcome = outcomes.get(id);
        return outcome ? [[variant, this.scoreOf(outcome)] as const] : [];
      });
      return { id, cluster: clusterOf(original), donor: sample.donor.row.id, scores: Object.fromEntries(scores) };
    });
  }

  private scoreOf({ tallies }: Outcome): number {
    return this.metrics[0]?.of(entry(tallies, 0)) ?? 0;
  }

  private outcomesOf(variant: string): Outcome[] {
    return [...(this.variants.get(variant)?.outcomes.values() ?? [])];
  }

  private pairsOf({ variant, baseline }: Contrast): (readonly [changed: Outcome, baseline: Outcome])[] {
    return this.outcomesOf(variant).flatMap((changed) => {
      const partner = this.variants.get(baseline)?.outcomes.get(changed.item.id);
      return partner ? [[changed, partner] as const] : [];
    });
  }

  /** Nothing to score gives no figure, not a zero. */
  private byMetric<Figure>(scored: readonly unknown[], figure: (metric: Metric, at: number) => Figure) {
    return Object.fromEntries(
      scored.length > 0 ? this.metrics.map((metric, at) => [metric.name, figure(metric, at)]) : [],
    );
  }
}

function clusterOf({ item: { sample } }: Outcome): string {
  return sample.row.project ?? sample.row.id;
}

function counts(clusters: readonly string[]): Paired {
  return { pairs: clusters.length, clusters: new Set(clusters).size };
}
