import { analyze, canRename, LANGUAGES, rename, renameAnonymous } from "faceoff-rename";
import { describe, expect, test } from "vitest";
import { errorOf } from "../support/errors";
import { hazardsOf } from "../support/hazards";

const python = { language: "python" };
const CODE = `import math
def area(radius):
    scale = 2
    return math.pi * radius ** scale
def half(radius):
    return len(radius) / 2
`;

describe("analyze", () => {
  test("lists each binding in order, with its occurrences and why it stays", () => {
    const { bindings } = analyze(CODE);
    expect(bindings.map(({ id, name, role, eligible, reason }) => [id, name, role, eligible, reason])).toEqual([
      [0, "math", "variable", false, "import"],
      [1, "area", "function", true, undefined],
      [2, "radius", "parameter", true, undefined],
      [3, "scale", "variable", true, undefined],
      [4, "half", "function", true, undefined],
      [5, "radius", "parameter", true, undefined],
    ]);
    expect(bindings[3].occurrences).toEqual([
      { start: 34, end: 39 },
      { start: 75, end: 80 },
    ]);
  });

  test.each([structuredClone, (program) => JSON.parse(JSON.stringify(program))])("a copy renames alike", (copy) => {
    expect(renameAnonymous(copy(analyze(CODE)), { seed: 1 })).toEqual(renameAnonymous(CODE));
  });

  test("roles and keep narrow a text and a Program alike", () => {
    const options = { roles: ["parameter", "function"], keep: ["half"] };
    const result = renameAnonymous(CODE, options);
    expect(result.renames.map(({ from }) => from)).toEqual(["area", "radius"]);
    expect(result.skipped.map(({ reason }) => reason)).toEqual(["import", "role", "kept"]);
    expect(renameAnonymous(analyze(CODE), options)).toEqual(result);
  });

  test("a Program is analysed again under options that contradict it, and keeps its narrowing", () => {
    const { renames } = renameAnonymous(analyze(CODE, { keep: ["scale"] }), { boundary: "module" });
    expect(renames).toEqual([]);
  });

  test.each([
    [{ langauge: "python" }, /Unknown option "langauge"/],
    [{ language: "rust" }, /"language" must be one of python/],
    [{ roles: ["field"] }, /"roles"/],
    [{ keep: "x" }, /"keep" must be an array/],
    [{ keep: new Set("x") }, /not an instance of Set$/],
    [{ seed: { value: 1 } }, /not an object \{ value \}$/],
    [null, /must be an object/],
  ])("refuses the options %j", (options, message) => {
    expect(errorOf(() => analyze(CODE, options))).toMatchObject({
      code: "invalid-option",
      message: expect.stringMatching(message),
    });
  });

  test("refuses what is not code", () => {
    expect(errorOf(() => analyze(Buffer.from(CODE)))).toMatchObject({
      code: "invalid-input",
      message: expect.stringContaining("not an instance of Buffer"),
    });
  });

  test("a syntax error has a line and a column, and says when it is in a companion", () => {
    expect(errorOf(() => analyze("x = 1\ny = = 2\n", python))).toMatchObject({ code: "syntax", line: 2 });
    const error = errorOf(() => analyze("x = 1\n\n\n", { ...python, companions: ["y = = 2"] }));
    expect(error).toMatchObject({ line: 1, message: expect.stringContaining("companion") });
  });
});

describe("rename", () => {
  test("is simultaneous", () => {
    expect(rename("a = 1\nb = a\n", { a: "b", b: "a" }, python).code).toBe("b = 1\na = b\n");
  });

  test("a Map addresses one binding, also from another analysis of the text", () => {
    const { code } = rename(CODE, new Map([[analyze(CODE).bindings[5], "r"]]));
    expect(code).toContain("def area(radius)");
    expect(code).toContain("def half(r):\n    return len(r)");
  });

  test("keeps a BOM, CRLF and comments", () => {
    expect(rename("\uFEFFa = 1  # a\r\nprint(a)\r\n", { a: "b" }, python).code).toBe(
      "\uFEFFb = 1  # a\r\nprint(b)\r\n",
    );
  });

  test("treats the members of Object.prototype as any other name", () => {
    const code = "constructor = 1\ntoString = constructor\n";
    expect(rename(code, { toString: "valueOf" }, python).code).toBe("constructor = 1\nvalueOf = constructor\n");
    expect(renameAnonymous(code, python).code).toBe("var0 = 1\nvar1 = var0\n");
  });

  test.each([
    [{ scale: "radius" }, "conflict", /clash with the parameter "radius"/],
    [{ area: "len" }, "conflict", /clash with the name "len" on line 6/],
    [{ scale: "x", radius: "x" }, "conflict", /clash/],
    [{ scale: "class" }, "conflict", /class/],
    [{ scale: "two words" }, "conflict", /not a valid name/],
    [{ math: "m" }, "conflict", /another module/],
    [{ volume: "v" }, "unknown-name", /"volume"/],
    [{ scale: 3 }, "invalid-input", /must be a string/],
  ])("refuses %j", (mapping, code, message) => {
    const error = errorOf(() => rename(CODE, mapping));
    expect([error.code, error.message]).toEqual([code, expect.stringMatching(message)]);
  });

  test("canRename allows a name that is used only where it cannot be captured", () => {
    const program = analyze(CODE);
    const scale = program.bindings[3];
    expect(["len", "half", "scale"].map((name) => canRename(program, scale, name))).toEqual(
      Array(3).fill({ ok: true }),
    );
    expect(canRename(program, scale, "math")).toEqual({ ok: false, reason: expect.stringContaining('"math"') });
  });
});

describe("companions", () => {
  const options = { ...python, companions: ["var0 = 3\nassert double(value=var0) == 6\n"] };

  test("follow the rename, keep their own names, and are not captured", () => {
    const result = renameAnonymous("limit = 1\ndef double(value):\n    return value * 2\n", options);
    expect(result.code).toBe("var1 = 1\ndef func0(var2):\n    return var2 * 2\n");
    expect(result.companions).toEqual(["var0 = 3\nassert func0(var2=var0) == 6\n"]);
  });
});

describe("forceSubject", () => {
  const code = '__all__ = ["area"]\ndef area(r):\n    return r\n';

  test("renames a subject that should stay, and says so", () => {
    expect(renameAnonymous(code)).toMatchObject({ preservesBehaviour: true, subject: { from: "area", to: "area" } });
    expect(renameAnonymous(code, { forceSubject: true })).toMatchObject({
      preservesBehaviour: false,
      subject: { from: "area", to: "func0" },
    });
  });

  test("changes nothing for a subject that is free anyway", () => {
    expect(renameAnonymous(CODE, { forceSubject: true })).toEqual(renameAnonymous(CODE));
  });
});

describe("one binding alone", () => {
  // Addressing a binding twice takes the way that serves any mapping.
  test.each(LANGUAGES)("is renamed as it is among others, in %s", (language) => {
    for (const { code } of hazardsOf(language)) {
      const program = analyze(code, { language });
      for (const binding of program.bindings.filter(({ id }) => canRename(program, id, "fresh").ok)) {
        const alone = new Map([[binding, "fresh"]]);
        expect(rename(program, alone)).toEqual(rename(program, new Map([...alone, [binding.id, "fresh"]])));
      }
    }
  });

  test("is followed by the companions, and written out in a shorthand", () => {
    const options = { language: "javascript", companions: ["use(size)", "use({ size })"] };
    expect(rename("var size = 1, box = { size };", { size: "area" }, options)).toMatchObject({
      code: "var area = 1, box = { size: area };",
      companions: ["use(area)", "use({ size: area })"],
    });
  });
});
