import {
  analyze,
  LANGUAGES,
  mapDonor,
  rename,
  renameAnonymous,
  renameConfusing,
  renameOne,
  renameShuffled,
  renameWith,
  verify,
} from "faceoff-rename";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { derange } from "../../src/conditions/derange";
import { errorOf } from "../support/errors";

const python = { language: "python" };
const CODE = "def total(prices, rate):\n    subtotal = sum(prices)\n    return subtotal * rate\n";
const DONOR = "def shout(text, times):\n    loud = text.upper()\n    return loud * times\n";
const newNames = ({ renames }) => renames.map(({ to }) => to);

test.each(LANGUAGES)("empty %s gives empty output", (language) => {
  for (const result of [renameAnonymous("", { language }), renameConfusing("", "", { language }), renameShuffled("")]) {
    expect(result).toMatchObject({ code: "", renames: [], skipped: [] });
  }
});

describe("anonymous", () => {
  test("changes nothing the second time, though renameOne always changes its name", () => {
    const { code } = renameAnonymous(CODE);
    expect(renameAnonymous(code).code).toBe(code);
    expect(newNames(renameOne(code, { role: "function" }))).toEqual(["func1"]);
  });

  test("numbers by first appearance, and passes over placeholders that stay", () => {
    const code = "from os import sep as var1\nclass Box: pass\ndef f(a):\n    b = a\ndef g(a): pass\n";
    expect(newNames(renameAnonymous(code))).toEqual(["Class0", "func0", "var0", "var2", "func1"]);
  });
});

describe("confusing", () => {
  test("takes the donor's k-th name of each role, with nothing but code and donor given", () => {
    const result = renameConfusing(CODE, DONOR);
    expect(result.code).toBe("def shout(text, times):\n    loud = sum(text)\n    return loud * times\n");
    expect(result.renames[0]).toEqual({ from: "total", to: "shout", role: "function", origin: "donor" });
    expect(rename(CODE, mapDonor(CODE, DONOR)).code).toBe(result.code);
  });

  test("passes over a name that conflicts or is the original", () => {
    const donor = "def total(sum, first, second): pass\ndef other(): kept = 1\n";
    expect(newNames(renameConfusing(CODE, donor))).toEqual(["other", "first", "second", "kept"]);
  });

  test("then takes other roles' names, then coins compounds", () => {
    const { renames } = renameConfusing(CODE, "def read_file(): pass\ndef close(): pass\n");
    expect(renames.map(({ to, origin }) => [to, origin])).toEqual([
      ["read_file", "donor"],
      ["close", "donor"],
      ["file_close", "derived"],
      ["close_read", "derived"],
    ]);
  });

  test("one donor name dresses a thousand, in short names", () => {
    const code = Array.from({ length: 1000 }, (_, index) => `v${index} = 0\n`).join("");
    const names = newNames(renameConfusing(code, "x = 1", python));
    expect(new Set(names).size).toBe(1000);
    expect(names.every((name) => /^x(_x){0,2}\d*$/.test(name))).toBe(true);
  });

  test("respells a donor in another language, and never donates a receiver", () => {
    const java = "public int countHTTPWords(String inputText, int maxLen) { int wordCount = 0; return wordCount; }";
    expect(newNames(renameConfusing(CODE, java))).toEqual(["count_http_words", "input_text", "max_len", "word_count"]);
    const method = "class A:\n    def run(self, first, second): third = 1\n";
    expect(newNames(renameConfusing(CODE, method))).toEqual(["run", "first", "second", "third"]);
  });

  test("a donor without names, or with a syntax error, is an error that blames the donor", () => {
    expect(errorOf(() => renameConfusing(CODE, "print(1)")).code).toBe("empty-donor");
    expect(errorOf(() => renameConfusing(CODE, "def f(:\n    pass")).message).toMatch(/^In the donor: Syntax error/);
  });
});

describe("shuffled", () => {
  test("is a seeded permutation without fixed points", () => {
    const results = [0, 1, 2, 3, 4, 5].map((seed) => renameShuffled(CODE, { seed }));
    for (const { renames } of results) {
      expect(renames.map(({ to }) => to).sort()).toEqual(["prices", "rate", "subtotal", "total"]);
      expect(renames.filter(({ from, to }) => from === to)).toEqual([]);
    }
    expect(new Set(results.map(({ code }) => code)).size).toBeGreaterThan(2);
    expect(renameShuffled(CODE, { seed: "3" })).toEqual(results[3]);
  });

  test("says why a lone name stays", () => {
    expect(renameShuffled("x = 1", python).skipped).toEqual([{ name: "x", role: "variable", reason: "no-partner" }]);
  });

  test("leaves no fixed point whenever some permutation has none", () => {
    const permutations = (items) =>
      items.length === 0
        ? [[]]
        : items.flatMap((item, at) => permutations(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));
    const all = permutations([0, 1, 2, 3, 4]);
    const fixedIn = (worn) => worn.filter((owner, taker) => owner === taker).length;
    const rules = fc.array(fc.boolean(), { minLength: 25, maxLength: 25 });
    const property = fc.property(rules, (table) => {
      const isLegal = (worn) => worn.every((owner, taker) => owner === taker || table[taker * 5 + owner]);
      const worn = derange(5, (taker, owner) => table[taker * 5 + owner]);
      expect(worn.toSorted()).toEqual([0, 1, 2, 3, 4]);
      expect(isLegal(worn)).toBe(true);
      expect(fixedIn(worn) === 0).toBe(all.some((other) => isLegal(other) && fixedIn(other) === 0));
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

describe("renameOne", () => {
  test("changes one name of the role, by placeholder, donor or the caller's name", () => {
    expect(renameOne(CODE, { role: "variable" })).toMatchObject({
      role: "variable",
      renames: [{ from: "subtotal", to: "var0" }],
    });
    expect(newNames(renameOne(CODE, { role: "function", donor: DONOR }))).toEqual(["shout"]);
    expect(renameOne(CODE, { role: "function", name: "go" }).code).toBe(CODE.replace("total", "go"));
  });

  test("the seed picks among all roles", () => {
    const program = analyze(CODE);
    const roles = Array.from({ length: 30 }, (_, seed) => renameOne(program, { seed }).role);
    expect(new Set(roles)).toEqual(new Set(["function", "parameter", "variable"]));
  });

  test("a role that the program lacks, or a name that conflicts, is an error", () => {
    expect(errorOf(() => renameOne(CODE, { role: "class" })).message).toMatch(/no class/);
    expect(errorOf(() => renameOne(CODE, { role: "variable", name: "rate" })).code).toBe("conflict");
  });
});

test("renameWith applies a condition by its name", async () => {
  expect(await renameWith(CODE, { naming: "confusing", donor: DONOR })).toEqual(renameConfusing(CODE, DONOR));
  expect(await renameWith(CODE, { naming: "original" })).toMatchObject({ code: CODE, renames: [] });
  await expect(renameWith(CODE, { naming: "confusing" })).rejects.toThrow(/needs the option "donor"/);
});

test("a C name that would pass for a macro with an underscore gets a compound without one", () => {
  const result = renameConfusing("void f(void) { int av_unused count; }", "int g(void) {}", { language: "c" });
  expect(result.renames.find(({ from }) => from === "count").to).toMatch(/^g[^_]+$/);
});

test("shuffling never gives two bindings spellings that Python takes for one", () => {
  const code = "def one(a, b):\n  \ufb01nal = a\ndef two(c, d):\n  final = c\n";
  for (let seed = 0; seed < 40; seed++) {
    expect(verify(code, renameShuffled(code, { language: "python", seed })).ok).toBe(true);
  }
});
