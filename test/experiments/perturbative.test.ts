import { lexiconSuggester, modelSuggester, renamePerturbative, verify } from "faceoff-rename";
import { describe, expect, test } from "vitest";
import { suggesterOn } from "../../src/conditions/perturbative/model-suggester";
import { importOptional } from "../../src/optional";

const CODE = "def get_count(idx, zq):\n    MAX_LEN = len(zq)\n    return idx + MAX_LEN\n";
const renamesOf = ({ renames }) => Object.fromEntries(renames.map(({ from, to }) => [from, to]));

describe("with the lexicon", () => {
  const suggester = lexiconSuggester();

  test("gives near-synonyms in the same style, coins what it lacks, and records the suggester", async () => {
    const result = await renamePerturbative(CODE, { suggester });
    expect(renamesOf(result)).toEqual({
      get_count: expect.stringMatching(/^(fetch|retrieve|obtain)_count$/),
      idx: expect.stringMatching(/^(index|position|pos)$/),
      zq: "zq_arg",
      MAX_LEN: expect.stringMatching(/^(MAXIMUM|LARGEST|HIGHEST)_LEN$/),
    });
    expect(result.renames.map(({ origin }) => origin)).toEqual(["suggester", "suggester", "derived", "suggester"]);
    expect(result.suggester).toBe("lexicon");
    expect(verify(CODE, result).ok).toBe(true);
  });

  test("coins a name without the underscores that C keeps for itself", async () => {
    const result = await renamePerturbative("int f(int __zq) { return __zq; }", { suggester, language: "c" });
    expect(renamesOf(result).__zq).toBe("zq_arg");
  });

  test("samples by the seed", async () => {
    const codes = await Promise.all(
      [0, 0, 1, 2, 3].map(async (seed) => (await renamePerturbative(CODE, { suggester, seed })).code),
    );
    expect(codes[0]).toBe(codes[1]);
    expect(new Set(codes).size).toBeGreaterThan(2);
  });
});

test("suggestions that conflict, are illegal or belong to another name are dropped", async () => {
  const suggester = {
    name: "fixed",
    suggest: (_code, names) => names.map(({ name }) => ["len", "if", "idx", `${name}2`]),
  };
  expect(Object.values(renamesOf(await renamePerturbative(CODE, { suggester })))).toEqual([
    "get_count2",
    "idx2",
    "zq2",
    "MAX_LEN2",
  ]);
});

test("a model's candidates are ranked by their representations, word by word, and cached", async () => {
  const vocabulary = ["<s>", "<mask>", "sum", "total", "banana", "max", "!"];
  const scores = {
    "<mask>": [0, 0, 1, 2, 3, 0, 9],
    sum: [0, 0, 5, 4, 0, 0, 0],
    total: [0, 0, 4, 5, 0, 0, 0],
    banana: [0, 0, 0, 0, 5, 0, 0],
  };
  const read = [];
  const model = {
    mask: "<mask>",
    maskId: 1,
    decode: (id) => ` ${vocabulary[id]}`,
    read: async (texts, digest) =>
      texts.map((text, index) => {
        read.push(text);
        const tokens = ["<s>", ...text.match(/<mask>|[a-z]+/g), "<s>"];
        const scoresAt = (position) => Float32Array.from(scores[tokens[position]] ?? [0, 0, 0, 0, 0, 5, 0]);
        return digest({ ids: tokens.map((token) => vocabulary.indexOf(token)), scoresAt }, index);
      }),
  };
  const suggester = suggesterOn("toy", async () => model, new Map());
  const names = [
    {
      name: "max_sum",
      role: "variable",
      occurrences: [
        { start: 0, end: 7 },
        { start: 14, end: 21 },
      ],
    },
  ];
  const [suggestions] = await suggester.suggest("max_sum = 1 + max_sum", names, "python");
  expect(read[0]).toBe("<mask>_<mask> = 1 + <mask>_<mask>");
  expect(suggestions[0]).toBe("max_total");
  expect(suggestions.toSorted()).toEqual(["banana_sum", "max_banana", "max_total", "total_sum"]);

  read.length = 0;
  expect(await suggester.suggest("max_sum = 1 + max_sum", names, "python")).toEqual([suggestions]);
  expect(read).toEqual([]);
});

test("a missing package or model is an error that says what to do", async () => {
  await expect(importOptional("no-such-package", "This")).rejects.toThrow("run `npm install no-such-package`");
  await expect(
    renamePerturbative(CODE, { suggester: modelSuggester({ model: "./no/such/folder" }) }),
  ).rejects.toMatchObject({
    code: "missing-dependency",
  });
});
