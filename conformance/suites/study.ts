import { join } from "node:path";
import { execa } from "execa";
import { lexiconSuggester } from "faceoff-rename";
import { bleu, rougeL, runStudy } from "faceoff-rename/study";
import { settingsOf } from "../../src/study/options";
import { makePlan } from "../../src/study/plan";
import { inFolder } from "../../test/support/runner";
import { type Check, readRows } from "../check";

const CODESEARCHNET = "codesearchnet_python.jsonl.gz";

const REFERENCE_SCORES = `
import json, sys, sacrebleu
from rouge_score.rouge_scorer import RougeScorer
groups = json.load(sys.stdin)
scorer = RougeScorer(["rougeL"])
json.dump([{
    "bleu": sacrebleu.corpus_bleu([ours for ours, _ in pairs], [[theirs for _, theirs in pairs]]).score / 100,
    "rouge": scorer.score(pairs[0][1], pairs[0][0])["rougeL"].fmeasure,
} for pairs in groups], sys.stdout)
`;

const metrics: Check = {
  name: "ROUGE-L and BLEU",
  needs: ["python3"],
  async run(context) {
    // Code against its description has signs, numbers and partial overlap; descriptions also have other scripts.
    const pairs = ["python", "javascript", "php"].flatMap((language) =>
      readRows(context, `codesearchnet_${language}.jsonl.gz`)
        .slice(0, 300)
        .flatMap(({ code, docstring, docstring_tokens }) => [
          [code.slice(0, 300).toWellFormed(), docstring],
          [docstring_tokens.join(" "), docstring],
        ]),
    );
    pairs.push(["", "a b"], ["a b", ""], ["1,000.5-2 &amp;lt; x-\ny.", "1,000.5 - 2 < xy ."]);
    const groups = [pairs, ...pairs.map((pair) => [pair])];
    const { stdout } = await execa("python3", ["-X", "utf8", "-c", REFERENCE_SCORES], {
      input: JSON.stringify(groups),
    });
    const details = JSON.parse(stdout).flatMap((theirs, index) => {
      const ours = { bleu: bleu(groups[index]), rouge: rougeL(...groups[index][0]) };
      const agrees = Math.abs(ours.bleu - theirs.bleu) < 1e-9 && Math.abs(ours.rouge - theirs.rouge) < 1e-9;
      return agrees ? [] : JSON.stringify({ ours, theirs, pair: groups[index][0] });
    });
    const summary = `${details.length} differ from rouge-score and sacrebleu, of ${pairs.length} pairs and their corpus`;
    return { ok: details.length === 0, summary, details };
  },
};

const search: Check = {
  name: "search with a real model",
  async run({ data }) {
    const options = { data: join(data, CODESEARCHNET), sample: 80, suggester: lexiconSuggester() };
    const { scores, comparisons, direction, failures } = await inFolder({}, (output) =>
      runStudy({ ...options, task: "search", analyses: ["direction"], output }),
    );
    const confusing = comparisons.find(({ variant, rows }) => variant === "confusing" && rows === "all").metrics.MRR;
    const figures = scores.map(({ variant, metrics }) => `${variant} ${metrics.MRR.value.toFixed(3)}`);
    return {
      ok: failures.length === 0 && confusing.baseline > 0.7 && confusing.high < 0 && direction.low > 0,
      summary: `MRR on 80 rows: ${figures.join(", ")}; closer to the donor by ${direction.value.toFixed(3)}`,
    };
  },
};

/** A model that knows the answers must pass under every naming, or the study would blame names for its own faults. */
const completion: Check = {
  name: "completion by the reference solutions",
  needs: ["bwrap"],
  async run({ data }) {
    const suggester = lexiconSuggester();
    const options = { task: "completion", data: join(data, "HumanEval.jsonl.gz"), sample: 30, suggester } as const;
    const settings = settingsOf(options);
    const { trials } = await makePlan(settings, suggester, undefined);
    const problems = trials.flatMap(({ variant, items }) =>
      items.map(({ id, requests, code, reference }) => {
        return { id, variant: variant.name, prompt: requests[0].messages[0].content, solution: code + reference };
      }),
    );
    const solutions = new Map(problems.map(({ prompt, solution }) => [prompt, solution]));
    const model = { name: "reference", generate: async ([{ content }]) => solutions.get(content) ?? "OK" };
    const { items } = await inFolder({}, (output) => runStudy({ ...options, model, output }));
    // Without names, several problems can have the same prefix. All but one then get a solution that must fail.
    const isOwn = ({ prompt, solution }) => solutions.get(prompt) === solution;
    const details = problems
      .filter((problem) => items.find(({ id }) => id === problem.id).scores[problem.variant] !== +isOwn(problem))
      .map(({ id, variant }) => `${id}, ${variant}`);
    const summary = `${details.length} of ${problems.length} misjudged; ${problems.filter(isOwn).length} had their own solution`;
    return { ok: details.length === 0 && problems.length === 120, summary, details };
  },
};

export const checks = [metrics, search, completion];
