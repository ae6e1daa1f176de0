// Are perturbative names closer to the originals than confusing ones, by a model that chose neither?
//   tsx bench/similarity.ts <data set> [--suggester-model <name>] [--suggestions <a study's suggestions.jsonl>]
import { parseArgs } from "node:util";
import { lexiconSuggester, modelSuggester, renameWith } from "faceoff-rename";
import { localModel } from "faceoff-rename/study";
import { Answers, toVector } from "../src/study/answers";
import { mean } from "../src/study/metrics/metric";
import { dot } from "../src/study/metrics/ranking";
import { readDataSet, rejectionOf } from "../src/study/rows";
import { Sampler } from "../src/study/samples";
import { estimate, pairedDifference } from "../src/study/statistics";
import { Store } from "../src/study/store";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { "suggester-model": { type: "string" }, suggestions: { type: "string" } },
});
const cache = values.suggestions ? new Store<string[][]>(values.suggestions) : undefined;
const CONDITIONS = {
  confusing: { naming: "confusing" },
  "perturbative, lexicon": { naming: "perturbative", suggester: lexiconSuggester() },
  "perturbative, model": {
    naming: "perturbative",
    suggester: modelSuggester({ model: values["suggester-model"], cache }),
  },
} as const;

const wordsOf = (name: string) =>
  name
    .replace(/(?<=[a-z\d])(?=[A-Z])|_+/g, " ")
    .trim()
    .toLowerCase();

/** For each name that was renamed: its words, and those of its new name under each condition. */
const names: { cluster: string; from: string; to: string[] }[] = [];
const { rows } = await readDataSet(positionals[0], {});
const sampler = new Sampler(rows, 0);
let rejected = 0;
for (const row of rows) {
  try {
    const { program, donor, seed } = sampler.sample(row);
    const results = [];
    for (const options of Object.values(CONDITIONS)) {
      results.push(await renameWith(program, { ...options, donor: donor.program, seed }));
    }
    for (const [index, { from }] of results[0].renames.entries()) {
      const to = results.map(({ renames }) => wordsOf(renames[index].to));
      names.push({ cluster: row.project ?? row.id, from: wordsOf(from), to });
    }
  } catch (error) {
    rejectionOf(row.line, error);
    rejected++;
  }
}

const model = await localModel();
const answers = new Answers(model, new Store("", true), { concurrency: 1 });
await answers.askAll(names.flatMap(({ from, to }) => [from, ...to]));
const tallyOf = (one: string, other: string) => [dot(toVector(answers.get(one)), toVector(answers.get(other))), 1];

const interval = ({ value, low, high }) => `${value.toFixed(3)} (${low.toFixed(3)} to ${high.toFixed(3)})`;
console.log(`${names.length} names in ${rows.length - rejected} rows; cosine to the original name, by ${model.name}`);
for (const [index, condition] of Object.keys(CONDITIONS).entries()) {
  const pairs = names.map(({ cluster, from, to }) => {
    return { cluster, tally: tallyOf(from, to[index]), baseline: tallyOf(from, to[0]) };
  });
  console.log(`${condition}: ${interval(estimate(mean("cosine"), pairs, 0))}`);
  if (index === 0) continue;
  const difference = pairedDifference(mean("cosine"), pairs, 0);
  const closer = pairs.filter(({ tally, baseline }) => tally[0] > baseline[0]).length / pairs.length;
  console.log(`  over confusing: ${interval(difference)}; closer for ${(closer * 100).toFixed(1)}% of the names`);
  if (difference.low <= 0) process.exitCode = 1;
}
