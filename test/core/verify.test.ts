import { isAlphaEquivalent, renameAnonymous, verify } from "faceoff-rename";
import { expect, test } from "vitest";

const CODE = "def scale(items, rate):\n    # twice\n    return [len(item) * rate * 2 for item in items]\n";
const failed = (renamed, options) =>
  Object.entries(verify(CODE, renamed, options).checks).flatMap(([name, { ok }]) => (ok ? [] : name));

test("accepts a sound rename", () => {
  expect(verify(CODE, renameAnonymous(CODE).code).ok).toBe(true);
});

test.each([
  ["a capture", CODE.replaceAll("rate", "item"), ["occurrences", "alphaEquivalent"]],
  ["a captured builtin", CODE.replaceAll("rate", "len"), ["occurrences", "alphaEquivalent"]],
  ["a missed occurrence", CODE.replace("rate", "factor"), ["occurrences", "alphaEquivalent"]],
  ["a changed literal", CODE.replace("2", "3"), ["alphaEquivalent", "onlyIdentifiers"]],
  ["a changed builtin", CODE.replace("len", "sum"), ["alphaEquivalent"]],
  ["a changed comment", CODE.replace("twice", "double"), ["onlyIdentifiers"]],
  ["a syntax error", CODE.replace("]", ""), ["parses", "occurrences", "alphaEquivalent", "onlyIdentifiers"]],
])("rejects %s", (_, renamed, checks) => {
  expect(failed(renamed)).toEqual(checks);
});

test("rejects a change to a name that must stay, and says why", () => {
  const { checks } = verify(CODE, CODE.replace("scale", "grow"), { boundary: "module" });
  expect(checks.alphaEquivalent.reason).toMatch(/"scale" became "grow", but it is visible to other files/);
});

test("checks the companions of a whole result", () => {
  const options = { companions: ["print(scale([], rate=1))"] };
  const result = renameAnonymous(CODE, options);
  expect(failed(result, options)).toEqual([]);
  expect(failed({ ...result, companions: options.companions }, options)).toContain("occurrences");
});

test.each([
  [true, "def f(a,b): return [len(c)*b*2   for c in a]  # other words"],
  [false, "def f(a, b):\n    return [len(c) * a * 2 for c in b]"],
  [false, "def f(a, b):\n    return [len(c) * b + 2 for c in a]"],
])("isAlphaEquivalent is %s for %j", (expected, other) => {
  expect(isAlphaEquivalent(CODE, other)).toBe(expected);
});

test("indentation and the spaces in a string are not layout", () => {
  const options = { language: "python" };
  expect(isAlphaEquivalent("if a:\n  b()\n  c()\n", "if a:\n  b()\nc()\n", options)).toBe(false);
  expect(isAlphaEquivalent("x = 'a\\n b'", "y = 'a\\n  b'", options)).toBe(false);
});
