import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { analyze, lexiconSuggester, renameAnonymous } from "faceoff-rename";
import { DonorSample, readRows, recordOf } from "faceoff-rename/dataset";
import { describe, expect, test } from "vitest";
import { checkResult } from "../../src/dataset/checked-rename";
import { manyRows, renamed, toLines } from "./support";

const ROWS = manyRows(6);
const LINES = toLines(ROWS);

describe("reading", () => {
  test.each([
    ["a BOM", `\uFEFF${LINES}`],
    ["CRLF", LINES.replaceAll("\n", "\r\n")],
    ["blank lines", `\n \n${LINES.replaceAll("\n", "\n\n")}`],
    ["no last line break", LINES.trimEnd()],
    ["gzip", gzipSync(LINES)],
    ["an array", JSON.stringify(ROWS)],
    ["a gzipped array with a BOM", gzipSync(`\uFEFF[\r\n${ROWS.map((row) => JSON.stringify(row)).join(",\r\n")}\r\n]`)],
  ])("%s changes nothing", async (_, input) => {
    expect((await renamed(input, { naming: "confusing" })).text).toBe(
      (await renamed(LINES, { naming: "confusing" })).text,
    );
  });

  test("an indented array with rows longer than a chunk", async () => {
    const rows = ROWS.map((row) => ({ ...row, more: [{ text: '\\"]},\n'.repeat(20_000) }, 1] }));
    expect((await renamed(JSON.stringify(rows, undefined, 2))).rows).toMatchObject(rows.map(({ more }) => ({ more })));
  });

  test("what is not renamed keeps its very text", async () => {
    const line = (code) =>
      `{"9": 9223372036854775807, "1":1.0, "e": [1E+2, -0, NaN], "\\u0063ode" : "${code}", "s": "\\u00e9\\\\", "language": "python"`;
    expect((await renamed(`${line("size = 1")}}`)).text).toContain(`${line("var0 = 1")},"faceoff":{`);
  });

  test.each([
    ["a cut-off array", JSON.stringify(ROWS).slice(0, -9), /cut off/],
    ["cut-off gzip", gzipSync(LINES).subarray(0, -9), /unexpected end/],
    ["UTF-16", Buffer.from(`\uFEFF${LINES}`, "utf16le"), /not UTF-8/],
    ["CSV", "id,code\n1,x = 1\n", /not JSON Lines, a JSON array or Parquet; it starts with "id,code"/],
    ["a BOM alone", "\uFEFF\n", /no rows/],
    ["no rows", "\n", /no rows/],
    ["an unknown layout", '{"body": "x = 1"}', /--code-field can name one of: body/],
  ])("%s fails the run", async (_, input, message) => {
    await expect(renamed(input)).rejects.toThrow(message);
  });
});

describe.each(["constructor", "__proto__", "toString", "𠮷"])("a field called %s", (name) => {
  test.each(["codeField", "testField", "labelField", "idField"])("can be missing as the %s", async (option) => {
    await expect(renamed(ROWS, { [option]: name })).rejects.toThrow(`The field "${name}" is missing`);
  });

  test("can hold the code", async () => {
    const { text } = await renamed([{ [name]: "size = 1" }], { codeField: name, language: "python" });
    expect(text).toContain(`{"${name}":"var0 = 1",`);
  });
});

describe("rejection", () => {
  test("each bad row goes by itself, with its line and cause", async () => {
    const bad = [
      '{"code": "x = 1',
      "[1]",
      '{"prompt": "def f():", "entry_point": "f"}',
      '{"code": 5}',
      '{"code": "def (", "language": "python"}',
      '{"code": "fn f() {}", "language": "rust"}',
      '{"code": "caf\xe9 = 1"}',
      `{"code": "${"x".repeat(2 ** 24)}"}`,
    ];
    const { summary, rows, rejected } = await renamed(Buffer.from(`\n${bad.join("\n")}\n${LINES}`, "latin1"));
    expect(summary).toMatchObject({ rowsIn: 14, rowsOut: 6, rowsRejected: 8 });
    expect(rows.map(({ id }) => id)).toEqual([0, 1, 2, 3, 4, 5]);
    const causes = [/not valid JSON/, /not a JSON object/, /"canonical_solution" is missing/, /must be a string/];
    causes.push(/Syntax error/, /"rust" is not one of/, /not UTF-8/, /past the limit/);
    expect(rejected).toMatchObject(causes.map((cause, at) => ({ line: at + 2, cause: expect.stringMatching(cause) })));
    expect(rejected[0].row).toBe(bad[0]);
  });

  test("has its own error code, when it fails the run", async () => {
    await expect(renamed(`${LINES}oops`, { strict: true })).rejects.toMatchObject({ code: "rejected" });
    await expect(renamed([{ code: 5 }])).rejects.toMatchObject({ code: "rejected" });
  });

  test("a result that does not verify is refused", () => {
    const program = analyze("def f(a, b):\n    return a\n", { language: "python" });
    const captured = { ...renameAnonymous(program), code: "def func0(var0, var1):\n    return var1\n" };
    expect(() => checkResult(program, captured)).toThrow(/does not verify/);
  });
});

describe("donors", () => {
  const confusing = { naming: "confusing", seed: 3 };

  test("are other rows of other classes, drawn by the seed", async () => {
    const { rows } = await renamed(manyRows(60), confusing);
    for (const { id, code, faceoff } of rows) {
      expect(Number(faceoff.donor) % 3).not.toBe(id % 3);
      expect(code).toContain(`def task_${faceoff.donor}(`);
    }
    expect(new Set(rows.map(({ faceoff }) => faceoff.donor)).size).toBeGreaterThan(25);
    expect((await renamed(manyRows(60), { ...confusing, seed: 4 })).rows[0].code).not.toBe(rows[0].code);
  });

  test("from a file, do not depend on shards or order", async () => {
    const rows = manyRows(20).map(({ id, ...row }) => row);
    const textOf = async (part, donors) => (await renamed(part, confusing, { donors: toLines(donors) })).text;
    const shards = (await textOf(rows.slice(0, 7), rows)) + (await textOf(rows.slice(7), rows.toReversed()));
    expect(shards).toBe(await textOf(rows, rows));
  });

  test("go by their exact ids", async () => {
    const input = toLines(manyRows(2)).replace(/"id":/g, '"id":900719925474099200');
    const ids = (await renamed(input, confusing)).rows.map(({ faceoff }) => faceoff.donor);
    expect(ids).toEqual(["9007199254740992001", "9007199254740992000"]);
  });

  test("are never the row's own copy", async () => {
    await expect(renamed([ROWS[0], { ...ROWS[0], id: 1, label: 1 }], confusing)).rejects.toThrow(/has names to give/);
  });

  test("are a bounded sample that keeps a rare class", () => {
    const sample = new DonorSample(0);
    for (const { id, code } of manyRows(20_000)) {
      sample.add({ layout: "plain", id: `${id}`, language: "python", code, label: id === 7 ? "rare" : "common" });
    }
    expect(sample.donors().length).toBeLessThanOrEqual(1024);
    expect(sample.donors().map(({ label }) => label)).toContain("rare");
  });
});

test("a mixed training set is half original and half anonymous", async () => {
  const input = toLines(manyRows(40)).replace("\n", "\nbroken\n");
  const namingsBy = async (seed) => (await renamed(input, { naming: "mixed", seed })).rows;
  const rows = await namingsBy(1);
  expect(rows.filter(({ code }) => code.startsWith("def func0"))).toHaveLength(20);
  for (const { code, faceoff } of rows) expect(faceoff.naming).toBe(code.includes("task") ? "original" : "anonymous");
  expect((await namingsBy(2)).map(({ code }) => code)).not.toEqual(rows.map(({ code }) => code));
});

test("the summary counts names by role, and skips by reason", async () => {
  const { summary } = await renamed(ROWS, { naming: "perturbative", suggester: lexiconSuggester(), keep: ["sum_1"] });
  expect(summary.outputs[0]).toMatchObject({
    names: { function: 6, parameter: 12, variable: 6 },
    renamed: { function: 6, parameter: 12, variable: 5 },
    skipped: { kept: 1 },
  });
});

describe("the faceoff field", () => {
  const fixture = fileURLToPath(new URL("fixtures/version-1.jsonl", import.meta.url));

  test("of version 1 opens, and is what is written today", async () => {
    const records = [];
    for await (const { fields } of readRows(fixture)) records.push(recordOf(fields));
    expect(records[0]).toMatchObject({ version: 1, naming: "confusing", seed: 1, donor: "1", skipped: [] });
    expect(records[0].renames[0]).toEqual({ from: "task_0", to: "task_1", role: "function", origin: "donor" });
    expect((await renamed(manyRows(2), { naming: "confusing", seed: 1 })).text).toBe(readFileSync(fixture, "utf8"));
  });

  test("of an original row is replaced", async () => {
    expect((await renamed((await renamed(ROWS, { naming: "original" })).text)).text).toBe((await renamed(ROWS)).text);
  });

  test("of a renamed row, or of a later version, is never overwritten", async () => {
    await expect(renamed(readFileSync(fixture))).rejects.toThrow(/already has confusing naming/);
    await expect(renamed([{ ...ROWS[0], faceoff: { version: 2 } }])).rejects.toThrow(/format version 2/);
  });
});
