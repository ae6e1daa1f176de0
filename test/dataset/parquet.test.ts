import { readFileSync } from "node:fs";
import { join } from "node:path";
import { renameDataset } from "faceoff-rename/dataset";
import { expect, test } from "vitest";
import { exec, inFolder } from "../support/runner";
import { describeWith } from "../support/toolchain";
import { manyRows, renamed, toLines } from "./support";

test("rows come back from Parquet as they went in, with the donors that JSON Lines give", () =>
  inFolder(
    { "in.jsonl": toLines(manyRows(5)).replaceAll('"label"', '"big":9223372036854775807,"one":1.0,"label"') },
    async (folder) => {
      const [input, output] = [join(folder, "in.jsonl"), join(folder, "out.parquet")];
      await renameDataset(input, { naming: "original", output });
      const confusing = { naming: "confusing" };
      expect((await renamed(readFileSync(output), confusing)).text).toBe(
        (await renamed(readFileSync(input), confusing)).text,
      );
    },
  ));

/** Converts JSON Lines to Parquet, and gives the file's bytes. */
const toParquet = (rows: object[]) =>
  inFolder({ in: toLines(rows) }, async (folder) => {
    const output = join(folder, "out.parquet");
    const summary = await renameDataset(join(folder, "in"), { naming: "original", output });
    return { summary, bytes: readFileSync(output) };
  });

test.each(["constructor", "toString", "𠮷"])("a column or member called %s survives", async (name) => {
  const [first, second] = manyRows(2);
  const { bytes } = await toParquet([
    { ...first, [name]: "😀", inner: { [name]: 1 } },
    { ...second, inner: { other: 2 } },
  ]);
  const { text } = await renamed(bytes);
  expect(text).toContain(`"${name}":"😀","inner":{"${name}":1,"other":null}`);
  expect(text).toContain(`"${name}":null,"inner":{"${name}":null,"other":2}`);
});

test("a column called __proto__ is refused, not dropped", async () => {
  const { bytes } = await toParquet([{ ...manyRows(1)[0], ["__proto__"]: 1 }]);
  await expect(renamed(bytes)).rejects.toThrow('a field "__proto__" cannot be read');
});

test("text that is not Unicode is rejected, on the way in and out", async () => {
  const notes = ["half \ud83d", "\\ud83d \\ud800 😀", "mark"];
  const { summary, bytes } = await toParquet(manyRows(3).map((row, at) => ({ ...row, note: notes[at] })));
  expect(summary).toMatchObject({ rowsOut: 2, rowsRejected: 1 });
  bytes[bytes.indexOf("mark")] = 0xe9;
  const { rows, rejected } = await renamed(bytes);
  expect([rows, rejected]).toMatchObject([[{ note: notes[1] }], [{ line: 2, cause: "The row is not UTF-8 text" }]]);
});

const WRITE = `
import datetime, decimal, pyarrow as pa, pyarrow.parquet as pq
pq.write_table(pa.table({
    "code": ["\\ufeffsize = 1", "= broken", "count = 2"],
    "language": ["python"] * 3,
    "long": [2**63 - 1, 0, None],
    "unsigned": pa.array([2**64 - 1, 0, 1], pa.uint64()),
    "byte": pa.array([-1, 0, None], pa.int8()),
    "single": pa.array([0.1, 0, float("inf")], pa.float32()),
    "money": pa.array([decimal.Decimal("-12345678901234567890.01"), 0, None], pa.decimal128(30, 2)),
    "when": pa.array([1700000000123456789, 0, -1], pa.timestamp("ns")),
    "day": [datetime.date(2020, 1, 2)] * 3,
    "bytes": [b"\\xff", b"", None],
    "nested": [[{"a": 1, "b": ["x", None]}, None], None, []],
    "map": pa.array([[(2, "b"), (1, None)], [], None], pa.map_(pa.int64(), pa.string())),
}), "in.parquet", compression="zstd", row_group_size=2)
`;

const COMPARE = `
import pyarrow.parquet as pq
before, after = pq.read_table("in.parquet").take([0, 2]), pq.read_table("out.parquet")
assert after.column_names == before.column_names + ["faceoff"]
assert after["code"].to_pylist() == ["\\ufeffvar0 = 1", "var0 = 2"]
assert after["faceoff"][1].as_py()["renames"] == [{"from": "count", "to": "var0", "role": "variable", "origin": None}]
print([name for name in before.column_names if not before[name].equals(after[name])])
mixed = pq.read_table("mixed.parquet").drop_columns(["code", "language", "faceoff"]).to_pylist()
assert mixed == [{"n": 1.0, "any": "1", "late": None}, {"n": 1.5, "any": '"a"', "late": [2**63 - 1]}], mixed
`;

describeWith(["python3"], "with PyArrow as the judge", () => {
  test("every column but the code keeps its type and values", async ({ skip }) => {
    skip(!process.env.CI && !(await exec("python3", ["-c", "import pyarrow"])).ok, "needs PyArrow");
    const start = '{"code": "x = 1", "language": "python", ';
    const mixed = `${start}"n": 1, "any": 1}\n${start}"n": 1.5, "any": "a", "late": [9223372036854775807]}`;
    await inFolder({ mixed }, async (cwd) => {
      const convert = (from, to) => renameDataset(join(cwd, from), { naming: "anonymous", output: join(cwd, to) });
      expect(await exec("python3", ["-c", WRITE], { cwd })).toMatchObject({ ok: true });
      expect(await convert("in.parquet", "out.parquet")).toMatchObject({ rowsOut: 2, rowsRejected: 1 });
      await convert("mixed", "mixed.parquet");
      expect(await exec("python3", ["-c", COMPARE], { cwd })).toEqual({ ok: true, stdout: "['code']\n", stderr: "" });

      const { text } = await renamed(readFileSync(join(cwd, "in.parquet")));
      expect(text).toContain('"long":9223372036854775807,"unsigned":18446744073709551615,"byte":-1');
      expect(text).toContain(
        '"money":-12345678901234567890.01,"when":"2023-11-14T22:13:20.123456789","day":"2020-01-02"',
      );
    });
  });
});
