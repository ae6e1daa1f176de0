import { bleu, rougeL } from "faceoff-rename/study";
import { expect, test } from "vitest";
import { Random } from "../../src/random";
import { F1, mean, passAtK } from "../../src/study/metrics/metric";
import { averagePrecisionAtR, dot, rankOf } from "../../src/study/metrics/ranking";
import { estimate, pairedDifference } from "../../src/study/statistics";

const MEAN = mean("mean");
const pairsOf = (differences, clusterOf = (index) => index) =>
  differences.map((value, index) => ({ cluster: `${clusterOf(index)}`, tally: [value, 1], baseline: [0, 1] }));

test("metrics give the values worked out from their definitions", () => {
  expect(rougeL("The cat sat, on a mat", "the cat was on the mat")).toBeCloseTo(2 / 3);
  expect(rougeL("", "a")).toBe(0);
  expect(bleu([["a b c d e", "a b c d f g"]])).toBeCloseTo(Math.exp(-0.2) * (1 / 5) ** 0.25);
  expect(bleu([["a b c", "a b c"]])).toBe(0);
  expect(F1.of([3, 2])).toBe(0.75);
  expect(passAtK(5, 2, 2)).toBeCloseTo(1 - 3 / 10);
  expect(passAtK(5, 2, 4)).toBe(1);
  expect(dot(Float32Array.of(1, 2, 3, 4, 5, 6), Float32Array.of(1, 10, 100, 1e3, 1e4, 1e5))).toBe(654_321);
  expect(rankOf(0.5, [0.9, 0.5, 0.1])).toBe(3);
  const ranked = [true, false, true, true].map((relevant, index) => ({ relevant, similarity: -index }));
  expect(averagePrecisionAtR(ranked)).toBeCloseTo((1 + 2 / 3) / 3);
});

test("the p-value is that of the exact sign test when all differences are alike", () => {
  const pairs = pairsOf([1, 1, 1, 1, 1, 1, 1, -1]);
  const estimates = Array.from({ length: 20 }, (_, seed) => pairedDifference(MEAN, pairs, seed).p);
  // Together they have a standard error of 0.0008.
  expect(Math.abs(estimates.reduce((sum, p) => sum + p) / 20 - 18 / 256)).toBeLessThan(0.0025);
});

test("the interval of a share is the binomial one", () => {
  const { value, low, high } = estimate(MEAN, pairsOf(Array.from({ length: 400 }, (_, index) => index % 2)), 0);
  expect(value).toBe(0.5);
  expect(low).toBeCloseTo(0.451, 2);
  expect(high).toBeCloseTo(0.549, 2);
});

test("copies within a project add no confidence", () => {
  const differences = [0.5, 0.25, -0.25, 1, 0.75, 0];
  const copied = differences.flatMap((value) => Array(16).fill(value));
  const clustered = pairedDifference(
    MEAN,
    pairsOf(copied, (index) => index >> 4),
    0,
  );
  expect(clustered).toEqual(pairedDifference(MEAN, pairsOf(differences), 0));
  expect(pairedDifference(MEAN, pairsOf(copied), 0).p).toBeLessThan(clustered.p / 10);
});

test("one project gives no interval", () => {
  expect(
    pairedDifference(
      MEAN,
      pairsOf([1, 1, 1], () => 0),
      0,
    ),
  ).toMatchObject({ low: null, high: null, p: 1 });
});

test("without an effect, about one test in twenty finds one", () => {
  const random = new Random(1);
  const found = Array.from({ length: 100 }, (_, seed) => {
    return pairedDifference(MEAN, pairsOf(Array.from({ length: 12 }, () => random.below(201) - 100)), seed).p < 0.05;
  }).filter(Boolean);
  expect(found.length).toBeGreaterThan(0);
  expect(found.length).toBeLessThan(11);
});
