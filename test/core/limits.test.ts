import { analyze, LANGUAGES, renameAnonymous, renameConfusing, verify } from "faceoff-rename";
import { describe, expect, test } from "vitest";
import { Random } from "../../src/random";
import { errorOf } from "../support/errors";
import { hazardsOf } from "../support/hazards";
import { faultIn, mutate } from "../support/mutations";
import { shapesOf } from "../support/shapes";

describe.each(LANGUAGES)("%s", (language) => {
  const shapes = shapesOf(language);

  test.each([
    ["operator chain", 1000],
    ["else-if ladder", 1000],
    ["nested calls", 200],
    ["bindings in one scope", 2000],
  ])("takes a %s of %d", (shape, size) => {
    const code = shapes[shape](size);
    const result = renameConfusing(code, "def x(): pass", { language });
    expect(result.skipped).toEqual([]);
    expect(verify(code, result).ok).toBe(true);
  });

  test.each(["operator chain", "nested calls"])("refuses a %s past the limit, and then works again", (shape) => {
    expect(errorOf(() => analyze(shapes[shape](50_000), { language })).code).toBe("too-deep");
    expect(renameAnonymous(shapes[shape](2), { language }).code).toContain("func0");
  });

  test("mutated programs give a verified result or the package's own error", () => {
    const random = new Random(language);
    const programs = hazardsOf(language).map(({ code }) => code);
    const outcomes = Array.from({ length: 150 }, () => {
      const donor = random.pick(programs);
      const code = mutate(random.pick(programs), donor, random);
      const fault = faultIn(code, donor, language);
      return fault === undefined || fault === "refused" ? fault : `${fault}\n${code}`;
    });
    expect(new Set(outcomes)).toEqual(new Set([undefined, "refused"]));
  });
});

test("code with more tokens than the parser has memory for is refused", () => {
  expect(errorOf(() => analyze("a;".repeat(1_000_001), { language: "go" })).code).toBe("too-large");
});

test("code past the size limit is refused without being read", () => {
  expect(errorOf(() => analyze("x".repeat(2 ** 24 + 1)))).toMatchObject({
    code: "too-large",
    message: expect.stringContaining("16777216"),
  });
});
