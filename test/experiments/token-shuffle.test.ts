import { shuffleTokens, tokenize } from "faceoff-rename";
import { expect, test } from "vitest";

const CODE = 'def f(a, b):\n    return g(a.c, "x y", d, e) + 1  # note\n';
const wordsOf = (code) => code.match(/"x y"|\w+|\S/g);

test("a string is one token and a comment none", () => {
  expect(tokenize(CODE).join("|")).toBe('def|f|(|a|,|b|)|:|return|g|(|a|.|c|,|"x y"|,|d|,|e|)|+|1');
  expect(tokenize("let a = `x ${b}`; // c")).toEqual(["let", "a", "=", "`x ${b}`", ";"]);
  expect(tokenize("public function f($a) { return 'x'; }").join("|")).toBe("public|function|f|(|$a|)|{|return|'x'|;|}");
});

test.each([0.25, 0.5, 1])("moves a share of %d of the identifiers, and nothing else", (share) => {
  const code = "f(a, b, c, d, e, g, h) + 1";
  const result = shuffleTokens(code, { language: "python", share, seed: 4 });
  expect(wordsOf(result.code).filter((word, at) => word !== wordsOf(code)[at])).toHaveLength(8 * share);
  expect(result.code.replace(/[a-h]/g, "_")).toBe(code.replace(/[a-h]/g, "_"));
  expect(result.preservesBehaviour).toBe(false);
});

test.each(["identifiers", "tokens"])("shuffling %s keeps the multiset of tokens, and is seeded", (of) => {
  const shuffled = (seed) => shuffleTokens(CODE, { of, seed }).code;
  for (let seed = 0; seed < 20; seed++) expect(wordsOf(shuffled(seed)).sort()).toEqual(wordsOf(CODE).sort());
  expect(shuffled(1)).toBe(shuffled(1));
  expect(shuffled(1)).not.toBe(shuffled(2));
});
