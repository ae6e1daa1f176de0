import { mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { gunzipSync } from "node:zlib";
import { build } from "esbuild";
import { execa } from "execa";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { inFolder } from "../support/runner";
import { manyRows, parseLines, readLines, toLines } from "./support";

const FEW = toLines(manyRows(4));
const MANY = toLines(manyRows(3000));
const built = mkdtempSync(join(tmpdir(), "faceoff-"));
const MAIN = join(built, "faceoff.js");

// A worker cannot load TypeScript, so these tests run a build.
beforeAll(async () => {
  for (const name of ["node_modules", "grammars"]) symlinkSync(resolve(name), join(built, name));
  writeFileSync(join(built, "package.json"), readFileSync("package.json"));
  const entryPoints = { faceoff: "src/cli/main.ts", "dataset.worker": "src/dataset/worker.ts" };
  const settings = { bundle: true, splitting: true, format: "esm", platform: "node", packages: "external" } as const;
  await build({ ...settings, entryPoints, outdir: built });
});
afterAll(() => rmSync(built, { recursive: true }));

function faceoff(args: string, cwd: string, options = {}) {
  return execa(process.execPath, [MAIN, ...args.split(" ")], {
    cwd,
    reject: false,
    stripFinalNewline: false,
    ...options,
  });
}

const inShell = (script: string, cwd: string) =>
  execa("bash", ["-c", `faceoff() { "${process.execPath}" "${MAIN}" "$@"; }; ${script}`], { cwd, reject: false });

const listed = (...path: string[]) => readdirSync(join(...path)).sort();

describe.concurrent("faceoff dataset", () => {
  test("gives the same bytes on any number of jobs, and through a pipe", () =>
    inFolder({ in: MANY }, async (cwd) => {
      const namings = "-n confusing,shuffled,perturbative,mixed --suggester lexicon --seed 1";
      await faceoff(`dataset in ${namings} -j 1 -o one/`, cwd);
      await faceoff(`dataset in ${namings} -j 3 -o three/`, cwd);
      expect(listed(cwd, "three")).toEqual(["confusing.jsonl", "mixed.jsonl", "perturbative.jsonl", "shuffled.jsonl"]);
      const read = (...path) => readFileSync(join(cwd, ...path), "utf8");
      for (const name of listed(cwd, "three")) expect(read("three", name) === read("one", name)).toBe(true);
      const { stdout } = await faceoff("dataset - -n confusing --seed 1", cwd, { input: MANY, env: { TMPDIR: cwd } });
      expect(stdout === read("one", "confusing.jsonl")).toBe(true);
      expect(listed(cwd)).toEqual(["in", "one", "three"]);
    }));

  test("drops from every condition a row that fails in one, and says so", () => {
    const sameClass = toLines([{ code: "size = 1", language: "python", label: 0 }]);
    return inFolder({ in: FEW, donors: sameClass }, async (cwd) => {
      const { exitCode, stderr } = await faceoff("dataset in -n original,confusing --donors donors -o out", cwd);
      expect(exitCode).toBe(0);
      expect(stderr).toMatch(/^4 rows in, 2 out \(plain\), 2 rejected\n.*function 100% of 2.*out\.rejected\.jsonl\n$/s);
      for (const name of listed(cwd, "out")) expect(readLines(cwd, "out", name).map(({ id }) => id)).toEqual([1, 2]);
      expect(readLines(cwd, "out.rejected.jsonl")).toMatchObject([{ line: 1, naming: "confusing" }, { line: 4 }]);

      await faceoff("dataset in -n original,confusing -o out", cwd);
      expect(listed(cwd)).toEqual(["donors", "in", "out"]);
    });
  });

  test("fails under --strict, leaving the rejected rows and no output", () =>
    inFolder({ in: `${FEW}oops` }, async (cwd) => {
      const { exitCode, stderr } = await faceoff("dataset in -n anonymous --strict -o out.jsonl", cwd);
      expect([exitCode, stderr]).toEqual([1, expect.stringMatching(/^faceoff: 1 of 5 rows were rejected.*line 5/)]);
      expect(listed(cwd)).toEqual(["in", "out.jsonl.rejected.jsonl"]);
    }));

  test("streams rejected rows to standard error", () =>
    inFolder({}, async (cwd) => {
      const { stdout, stderr } = await faceoff("dataset - -n anonymous --json", cwd, { input: `oops\n${FEW}` });
      expect(parseLines(stdout)).toHaveLength(4);
      expect(parseLines(stderr)).toMatchObject([{ line: 1, row: "oops" }, { rowsIn: 5 }]);
    }));

  test("rejects each row of a shard that has no good one", () =>
    inFolder({}, async (cwd) => {
      const { exitCode, stderr } = await faceoff("dataset - -n anonymous", cwd, { input: "oops\n" });
      expect([exitCode, stderr]).toEqual([1, expect.stringMatching(/^\{"line":1,/)]);
    }));

  test("writes the format that the name asks for", () =>
    inFolder({ in: FEW }, async (cwd) => {
      await faceoff("dataset in -n anonymous -o out.json.gz", cwd);
      expect(JSON.parse(`${gunzipSync(readFileSync(join(cwd, "out.json.gz")))}`)).toHaveLength(4);
    }));

  test.each([
    ["in -n anonymous -o ./in", /would replace in/],
    ["in -n anonymous,original -o out.jsonl", /need a folder/],
    ["in -n anonymous --donors in", /need confusing naming/],
    ["in -n anonymous -j 0", /whole number/],
    ["in -n anonymous -o out.csv", /out\.csv: this format cannot be written/],
    ["absent -n confusing", /absent: no such file/],
  ])("refuses %s", (args, message) =>
    inFolder({ in: FEW }, async (cwd) => {
      expect(await faceoff(`dataset ${args}`, cwd)).toMatchObject({
        exitCode: 2,
        stderr: expect.stringMatching(message),
      });
      expect([listed(cwd), readFileSync(join(cwd, "in"), "utf8")]).toEqual([["in"], FEW]);
    }),
  );
});

describe.concurrent("output is whole or absent", () => {
  test.each(["SIGINT", "SIGTERM", "SIGKILL"] as const)("after %s", (signal) =>
    inFolder({ "out/original.jsonl": "earlier", in: FEW }, async (cwd) => {
      const running = faceoff("dataset - -n original,anonymous -o out", cwd);
      running.stdin.write(FEW);
      await vi.waitFor(() => expect(readLines(cwd, "out", listed(cwd, "out")[1])).toHaveLength(4), 60_000);
      running.kill(signal);
      expect((await running).signal).toBe(signal);
      const visible = listed(cwd, "out").filter((name) => signal !== "SIGKILL" || !name.startsWith("."));
      expect([visible, readFileSync(join(cwd, "out/original.jsonl"), "utf8")]).toEqual([["original.jsonl"], "earlier"]);

      await faceoff("dataset in -n original,anonymous -o out", cwd);
      expect(listed(cwd, "out")).toEqual(["anonymous.jsonl", "original.jsonl"]);
    }),
  );

  test.each(["jsonl", "jsonl.gz", "parquet"])("when %s has no more room", (format) =>
    inFolder({ in: MANY }, async (cwd) => {
      const command = `faceoff dataset in -n original,anonymous -o out --format ${format} -j 1`;
      const { exitCode, stderr } = await inShell(`ulimit -f 8; ${command}`, cwd);
      expect([exitCode, stderr, listed(cwd)]).toEqual([2, expect.stringMatching(/^faceoff: EFBIG[^\n]*$/), ["in"]]);
    }),
  );

  test("a closed pipe ends quietly", () =>
    inFolder({ in: MANY }, async (cwd) => {
      const { exitCode, stderr } = await inShell("set -o pipefail; faceoff dataset in -n anonymous | head -n 1", cwd);
      expect([exitCode, stderr]).toEqual([0, ""]);
    }));
});

test("faceoff rename copies a folder", () =>
  inFolder({ "app/a.py": "def f():\n    size = 1\n", "app/b.py": "def (" }, async (cwd) => {
    const { exitCode, stdout } = await faceoff("rename app -n anonymous -o copy", cwd);
    expect([exitCode, stdout]).toEqual([0, expect.stringMatching(/^1 source file renamed, 1 left.*b\.py: Syntax/s)]);
    expect(readFileSync(join(cwd, "copy/a.py"), "utf8")).toBe("def f():\n    var0 = 1\n");
  }));
