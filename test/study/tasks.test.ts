import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { dryRun } from "faceoff-rename/study";
import { describe, expect, test, vi } from "vitest";
import { describeWith } from "../support/toolchain";
import {
  DESCRIBED,
  FRUITS,
  fruitByName,
  fruitByNumber,
  PROBLEMS,
  replying,
  scoresOn,
  study,
  toLines,
  withStudy,
  wordEmbedder,
} from "./support";

const naming = ["anonymous", "confusing"];
const summarizer = (fruitOf) => replying((question) => `Weighs each ${fruitOf(question)}.`);

describe("search", () => {
  test("finds that a model which reads only names follows the donor, and needs the function's name", async () => {
    const rows = DESCRIBED.map((row, at) => ({ ...row, code: row.code.replaceAll("total", `total${at}`) }));
    const results = await study(rows, { task: "search", model: wordEmbedder, analyses: ["direction", "roles"] });
    const scores = scoresOn(results, "recall@1");
    expect(scores).toMatchObject({ original: 1, anonymous: 0, confusing: 0, "one function": 0, "one variable": 1 });
    // Twelve equal vectors: a tie is no hit.
    expect(scoresOn(results, "MRR").anonymous).toBeCloseTo(1 / 12);
    expect(results.direction.score).toBeCloseTo(1);
    expect(results.direction.baseline).toBeCloseTo(0);
    expect(results.comparisons[0]).toMatchObject({ pairs: 12, clusters: 6 });
  });

  test("scores apart the rows whose description followed the rename", async () => {
    const rows = DESCRIBED.map((row, at) => (at < 3 ? { ...row, docstring: `weigh_${row.url} weighs.` } : row));
    const { comparisons } = await study(rows, { task: "search", model: wordEmbedder, naming: ["confusing"] });
    expect(comparisons.map(({ rows, pairs }) => [rows, pairs])).toEqual([
      ["all", 12],
      ["description rewritten", 3],
      ["description unchanged", 9],
    ]);
    expect(comparisons[1].metrics["recall@10"].score).toBe(1);
  });

  test("compares external aliases with their dead code, and has six shuffles", async () => {
    const options = { task: "search", model: wordEmbedder, naming: [], analyses: ["external", "shuffles"] };
    const { comparisons } = await study(DESCRIBED, options);
    expect(comparisons).toContainEqual(
      expect.objectContaining({ variant: "external, confusing", baseline: "dead code, confusing", pairs: 12 }),
    );
    expect(comparisons.filter(({ analysis }) => analysis === "shuffles")).toHaveLength(6);
  });

  test("retrieves clones when rows have labels, with donors of another class", async () => {
    const rows = FRUITS.map((_, index) => {
      return { index, label: index % 4, code: `int main() { int ${FRUITS[index % 4]} = ${index}; }` };
    });
    const results = await study(rows, { task: "search", model: wordEmbedder, naming });
    expect(scoresOn(results, "MAP@R")).toMatchObject({ original: 1, anonymous: 0 });
    expect(results.items.filter(({ id, donor }) => id % 4 === donor % 4)).toEqual([]);
  });

  test("leaves a bad row out of every condition, with its line", async () => {
    const bad = `{"code":\n${toLines([
      { ...DESCRIBED[0], url: "bad", code: "def (" },
      { ...DESCRIBED[1], docstring: "" },
    ])}`;
    const text = `\uFEFF${bad}${toLines(DESCRIBED)}`.replaceAll("\n", "\r\n");
    const { data, scores } = await study(text, { task: "search", model: wordEmbedder, naming });
    expect(data.rejected.map(({ line }) => line)).toEqual([1, 2, 3]);
    expect(scores.map(({ items }) => items)).toEqual([12, 12, 12]);
  });
});

describe("summarization", () => {
  test("finds no gap for a model that reads the code, and one for a model that reads names", async () => {
    const options = { task: "summarization", naming, analyses: ["direction"] };
    const reader = await study(DESCRIBED, { ...options, model: summarizer(fruitByNumber) });
    expect(scoresOn(reader, "BLEU")).toEqual({ original: 1, anonymous: 1, confusing: 1 });
    expect(reader.comparisons[1].metrics["ROUGE-L"]).toMatchObject({ value: 0, low: 0, high: 0, p: 1 });
    expect(reader.mostAffected).toEqual([]);

    const superstitious = await study(DESCRIBED, { ...options, model: summarizer(fruitByName) });
    expect(scoresOn(superstitious, "ROUGE-L").confusing).toBeCloseTo(2 / 3);
    expect(superstitious.direction.value).toBeCloseTo(1 / 3);
  });

  test("shows no comment or docstring, and two examples that are not evaluated", async () => {
    const model = summarizer(fruitByNumber);
    const { data, items } = await study(DESCRIBED, { task: "summarization", model });
    const prompts = model.asked.slice(1);
    expect(JSON.stringify(prompts)).not.toMatch(/secret|the rest/i);
    for (const prompt of prompts) {
      expect([prompt[0], prompt[2]].map(({ content }) => fruitByNumber(content))).toEqual(data.examples);
    }
    expect(items.filter(({ id, donor }) => data.examples.includes(id) || data.examples.includes(donor))).toEqual([]);
  });

  test("takes examples from a training set, but not its copies of evaluated rows", () =>
    withStudy(DESCRIBED.slice(0, 8), async (run, _, folder) => {
      const train = join(folder, "train.jsonl");
      await writeFile(train, toLines(DESCRIBED));
      const { data } = await run({ task: "summarization", model: summarizer(fruitByNumber), naming, train });
      expect(data.samples).toBe(8);
      expect(FRUITS.slice(8)).toEqual(expect.arrayContaining(data.examples));
    }));

  test("reports the gap that each intervention leaves", async () => {
    const model = replying((question) =>
      question.includes("First rewrite")
        ? `\`\`\`\ndef func0(): ...\n\`\`\`\nAnswer: Weighs each ${fruitByNumber(question)}.`
        : `Weighs each ${fruitByName(question)}.`,
    );
    const options = { task: "summarization", model, naming: [], analyses: ["interventions"] };
    const { comparisons } = await study(DESCRIBED, options);
    const gap = (prompt) =>
      comparisons.find(({ baseline }) => baseline === `original, ${prompt}`).metrics["ROUGE-L"].value;
    expect(gap("perturbed examples")).toBeCloseTo(-1 / 3);
    expect(gap("anonymise first")).toBe(0);
    expect(model.asked.some((messages) => messages.length === 9)).toBe(true);
    expect(model.asked.at(-1)[1].content).toMatch(/def func0\(var0\)[\s\S]*Answer: Weighs/);
  });
});

describe("matching", () => {
  const judge = (fruitOf) => replying((question) => (question.includes(`each ${fruitOf(question)}.`) ? "Yes." : "no"));

  test("scores accuracy and F1, after one positive and one negative example", async () => {
    const model = judge(fruitByName);
    const results = await study(DESCRIBED, { task: "matching", model, naming, analyses: ["direction"] });
    expect(scoresOn(results, "accuracy")).toEqual({ original: 1, anonymous: 0.5, confusing: 0.5 });
    expect(scoresOn(results, "F1")).toEqual({ original: 1, anonymous: 0, confusing: 0 });
    expect(results.direction).toMatchObject({ score: 1, baseline: 0 });
    expect([1, 3].map((turn) => model.asked[1][turn].content)).toEqual(["yes", "no"]);
  });

  test("renames the subject in the positive description only", async () => {
    const rows = DESCRIBED.map((row) => ({ ...row, docstring: `weigh_${row.url} weighs.` }));
    const { requests } = await withStudy(rows, (_, common) =>
      dryRun({ ...common, task: "matching", naming: ["anonymous"] }),
    );
    const questions = requests
      .map(({ messages }) => messages.at(-1).content)
      .filter((text) => text.includes("def func0"));
    const positives = questions.filter((text) => text.includes("Description: func0 weighs"));
    expect(positives).toHaveLength(questions.length / 2);
    expect(questions.filter((text) => text.includes("Description: weigh_"))).toHaveLength(positives.length);
  });

  test.each(["There is no way to tell.", "Yes or no?", "Nothing", ""])("counts %j as unparseable", async (reply) => {
    const { scores } = await study(DESCRIBED, {
      task: "matching",
      model: replying(() => reply),
      naming: [],
      sample: 3,
    });
    expect(scores[0]).toMatchObject({ items: 3, unparseable: 6, metrics: { accuracy: { value: 0 } } });
  });
});

describe("types", () => {
  test("renames only the variable that it asks about", async () => {
    const model = replying((question) =>
      question.includes("`total`") ? "The variable `total` is an integer." : "str",
    );
    const results = await study(DESCRIBED, { task: "types", model, naming: ["anonymous"] });
    expect(scoresOn(results, "accuracy")).toEqual({ original: 1, anonymous: 0 });
    expect(model.asked.at(-1)[0].content).toMatch(/def weigh_nut\(basket\):\s+var0 = 111[\s\S]*`var0`/);
  });

  test("does not take a recital of the labels for an answer", async () => {
    const { scores } = await study(DESCRIBED, {
      task: "types",
      model: replying(() => "int, float, bool, str"),
      naming: [],
    });
    expect(scores[0].unparseable).toBe(12);
  });
});

const prefixIn = (question) => /```python\n([\s\S]*)\n```/.exec(question)?.[1] ?? "";
const lastLineFor = (prefix) =>
  `    return math.floor(${/\((\w+)\)/.exec(prefix)?.[1]}) + ${/(\w+) = /.exec(prefix)?.[1]}`;
const whole = (question) =>
  `Here:\n\`\`\`python\n${prefixIn(question).replace("import math", "")}\n${lastLineFor(prefixIn(question))}\n\`\`\``;

describeWith(["bwrap"], "completion", () => {
  test.each([
    ["the whole function", whole],
    ["only the rest", (question) => lastLineFor(prefixIn(question))],
  ])("passes an answer that gives %s, with the tests withheld", async (_, reply) => {
    const model = replying(reply);
    const results = await study(PROBLEMS, { task: "completion", model, naming, testTimeout: 60 });
    expect(scoresOn(results, "pass@1")).toEqual({ original: 1, anonymous: 1, confusing: 1 });
    expect(JSON.stringify(model.asked)).not.toMatch(/secret|assert|floor/i);
  });

  test("estimates pass@k from several attempts", async () => {
    let calls = 0;
    const model = replying((question) => [whole(question), "    return 0", "I cannot do that."][calls++ % 3]);
    const results = await study(PROBLEMS, { task: "completion", model, naming: [], k: [1, 3], testTimeout: 60 });
    expect(scoresOn(results, "pass@1").original).toBeCloseTo(1 / 3);
    expect(scoresOn(results, "pass@3").original).toBe(1);
    expect(results.scores[0].unparseable).toBe(4);
  });
});

test("without a sandbox, completion runs nothing, says so, and writes the samples", () =>
  withStudy(PROBLEMS, async (run, { output }, folder) => {
    vi.stubEnv("PATH", folder);
    const results = await run({ task: "completion", model: replying(whole), naming }).finally(vi.unstubAllEnvs);
    expect(results).toMatchObject({
      metrics: [],
      comparisons: [],
      notes: [expect.stringContaining("No code was run")],
    });
    const firstOf = async (file) => JSON.parse((await readFile(join(output, "samples", file), "utf8")).split("\n")[0]);
    expect(await firstOf("anonymous.jsonl")).toEqual({
      task_id: "HumanEval/0",
      completion: expect.stringMatching(/^import math[\s\S]*return math.floor\(var0\) \+ var1/),
    });
    expect(await firstOf("anonymous.problems.jsonl")).toMatchObject({ prompt: "", entry_point: "func0" });
  }));

test.each([
  [{ task: "types", analyses: ["roles"] }, /no analysis "roles"/],
  [{ task: "search", model: wordEmbedder, analyses: ["direction"], naming: [] }, /needs confusing/],
  [{ task: "search" }, /can embed/],
  [{ task: "matching", template: "{{code}}" }, /lacks the field {{description}}/],
  [{ task: "summarization", template: "{{code}} {{description}}" }, /unknown field {{description}}/],
  [{ task: "completion", k: [5], attempts: 2 }, /pass@5/],
  [{ task: "matching", sample: 0 }, /"sample"/],
  [{ task: "matching", textField: "absent" }, /too few usable rows.*"absent"/],
])("refuses %j", async (options, message) => {
  await expect(study(DESCRIBED, { model: replying(() => "yes"), ...options })).rejects.toThrow(message);
});

test("too few usable rows are explained by the commonest cause", async () => {
  const rows = [{ code: 5 }, ...DESCRIBED.map(({ code }) => ({ code }))];
  await expect(study(rows, { task: "search", model: wordEmbedder })).rejects.toThrow("line 2: It has no description");
});
