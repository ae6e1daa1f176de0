import type { Comparison, StudyResults } from "../results";
import type { Difference, Estimate } from "../statistics";

/** A table of the results, for the terminal and the page alike. */
export interface Section {
  readonly title: string;
  readonly explanation: string;
  /** The first row is the head. */
  readonly table: readonly (readonly string[])[];
  readonly chart: Chart;
}

export interface Chart {
  readonly caption: string;
  readonly rows: readonly (Estimate & { readonly label: string })[];
}

const HEADINGS: Readonly<Record<Comparison["analysis"], readonly [string, string]>> = {
  sensitivity: ["Sensitivity", "Each naming against the original, on the same samples."],
  roles: ["Roles", "One name of a role is replaced by the donor's, in the samples that have such a name."],
  external: [
    "External identifiers",
    "What the code uses but does not declare is aliased and renamed. Dead code inserts the same block and leaves the body alone.",
  ],
  shuffles: ["Shuffles", "Tokens change places. Unlike the namings, this breaks the program."],
  interventions: [
    "Interventions",
    "Prompts that warn of the names. Confusing against original under one prompt is the gap that remains.",
  ],
};

export function sectionsOf(results: StudyResults): Section[] {
  const compared = Object.entries(HEADINGS).flatMap(([analysis, [title, explanation]]) => {
    const comparisons = results.comparisons.filter((comparison) => comparison.analysis === analysis);
    return comparisons.length > 0 ? [{ title, explanation, ...comparing(comparisons, results.metrics) }] : [];
  });
  return [scoresOf(results), ...compared.slice(0, 1), ...directionOf(results), ...compared.slice(1)];
}

/** What a reader must know before trusting the figures. */
export function warningsOf({ data, scores, failures, notes }: StudyResults): string[] {
  const warnings = [...notes];
  const [rejected] = data.rejected;
  if (rejected) {
    warnings.push(`Rows left out: ${data.rejected.length}, such as line ${rejected.line}: ${rejected.reason}`);
  }
  for (const { message, count } of failures.slice(0, 5)) warnings.push(`Requests that failed: ${count} (${message})`);
  if (failures.length > 0)
    warnings.push("Items with a failed request are not scored. Run again to ask for only those.");
  const unparseable = scores.reduce((count, score) => count + score.unparseable, 0);
  if (unparseable > 0) warnings.push(`Answers that could not be read, and count as wrong: ${unparseable}`);
  return warnings;
}

function scoresOf({ scores, metrics, settings }: StudyResults): Section {
  const [main = ""] = metrics;
  const rows = scores.map(({ variant, items, failed, unparseable, metrics: figures }) => [
    variant,
    ...metrics.map((name) => fixed(figures[name]?.value)),
    ...[items, failed, unparseable].map(String),
  ]);
  return {
    title: "Scores",
    explanation: "Every form in which the model saw the code. Comments and docstrings are stripped in all of them.",
    table: [["condition", ...metrics, "items", "failed", "unparseable"], ...rows],
    chart: {
      caption: main,
      // The other variants may hold fewer samples, so only their paired differences are comparable.
      rows: scores.flatMap(({ variant, metrics: { [main]: figure } }) =>
        figure && settings.naming.some((naming) => naming === variant) ? { label: variant, ...figure } : [],
      ),
    },
  };
}

function comparing(
  comparisons: readonly Comparison[],
  [main = ""]: readonly string[],
): Pick<Section, "table" | "chart"> {
  const figured = comparisons.flatMap(({ metrics: { [main]: figure }, ...rest }) =>
    figure ? { ...rest, figure } : [],
  );
  const rows = figured.map(({ variant, baseline, rows, figure, pairs, clusters }) => [
    rows === "all" ? variant : `↳ ${rows}`,
    baseline,
    ...differenceCells(figure),
    `${pairs}`,
    `${clusters}`,
  ]);
  const charted = figured.filter(({ rows }) => rows === "all");
  return {
    table: [["condition", "against", main, "baseline", ...DIFFERENCE_HEADS], ...rows],
    chart: {
      caption: `Difference in ${main}`,
      rows: charted.map(({ variant, baseline, figure }) => {
        return { ...figure, label: baseline === "original" ? variant : `${variant} vs ${baseline}` };
      }),
    },
  };
}

function directionOf({ direction }: StudyResults): Section[] {
  if (!direction) return [];
  const { measure, pairs, clusters } = direction;
  const section = {
    title: "Direction",
    explanation: "Under confusing naming, is the output closer to the donor's reference than to a random row's?",
    table: [
      ["measure", "donor", "random", ...DIFFERENCE_HEADS],
      [measure, ...differenceCells(direction), `${pairs}`, `${clusters}`],
    ],
    chart: { caption: `Difference in ${measure}`, rows: [{ ...direction, label: "donor vs random" }] },
  };
  return [section];
}

const DIFFERENCE_HEADS = ["difference", "95% interval", "p", "pairs", "clusters"];

function differenceCells({ score, baseline, value, low, high, p }: Difference): string[] {
  const interval = low === null || high === null ? "-" : `${signed(low)} to ${signed(high)}`;
  return [fixed(score), fixed(baseline), signed(value), interval, p < 0.001 ? "<0.001" : fixed(p)];
}

export function fixed(value: number | undefined): string {
  return value?.toFixed(3) ?? "-";
}

function signed(value: number): string {
  return `${value > 0 ? "+" : ""}${fixed(value)}`;
}
