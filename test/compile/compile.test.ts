import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { type Language, renameAnonymous } from "faceoff-rename";
import { checkCompiles, verifyCompiled } from "faceoff-rename/compile";
import { expect, test } from "vitest";
import { inFolder } from "../support/runner";
import { describeWith } from "../support/toolchain";

/** The first program would create the file MARK if it ran. The second has a fault that the compiler reports. */
const CASES: Record<Language, [command: string, sound: string, faulty: string, complaint: RegExp]> = {
  python: ["python3", 'open("MARK", "w")', "def f():\n    nonlocal lost", /lost/],
  javascript: ["node", 'require("fs").writeFileSync("MARK", "");', "let twice; let twice;", /twice/],
  typescript: [
    "tsc",
    'declare const require: any; require("fs").writeFileSync("MARK", "");',
    "const a: number = lost;",
    /lost/,
  ],
  java: [
    "javac",
    '/* public class Not */ class A { public class B {} } public final class Go { public static void main(String[] a) throws Exception { new java.io.File("MARK").createNewFile(); } }',
    "class A { int f() { return lost; } }",
    /lost/,
  ],
  go: ["go", 'package main\nimport "os"\nfunc init() { os.Create("MARK") }', "package a\nvar b = lost", /lost/],
  ruby: ["ruby", 'BEGIN { File.write("MARK", "") }', "def f(a, a) end", /duplicated/],
  php: ["php", '<?php touch("MARK");', "function f($a, $a) { return '<?php'; }", /Redefinition/],
  c: ["cc", '#include <stdio.h>\nint main(void) { fopen("MARK", "w"); }', "int f(void) { return lost; }", /lost/],
  cpp: ["c++", '#include <cstdio>\nauto f = std::fopen("MARK", "w");', "int f() { return lost; }", /lost/],
};

for (const [language, [command, sound, faulty, complaint]] of Object.entries(CASES)) {
  describeWith([command], language, () => {
    test.concurrent("accepts a sound program, even with a BOM, and does not run it", () =>
      inFolder({}, async (folder) => {
        const code = `\uFEFF${sound.replace("MARK", join(folder, "ran"))}`;
        expect(await checkCompiles(code, { language })).toEqual({ ok: true });
        expect(await readdir(folder)).toEqual([]);
      }));

    test.concurrent("gives the compiler's complaint", async () => {
      expect(await checkCompiles(faulty, { language })).toEqual({
        ok: false,
        reason: expect.stringMatching(complaint),
      });
    });
  });
}

test("JavaScript may be a script or a module", async () => {
  const language = "javascript";
  expect((await checkCompiles("with (Math) PI;", { language })).ok).toBe(true);
  expect((await checkCompiles("export const a = await 1;", { language })).ok).toBe(true);
  expect((await checkCompiles("export { lost };", { language })).ok).toBe(false);
});

test("a missing compiler is an error", async () => {
  await expect(checkCompiles("int a;", { language: "c", compiler: "./absent" })).rejects.toMatchObject({
    code: "missing-dependency",
  });
});

describeWith(["cc"], "C options", () => {
  test("flags reach the compiler, and headers are found beside the file", () =>
    inFolder({ "own.h": "typedef int own;" }, async (folder) => {
      const options = { filename: join(folder, "a.c"), compilerFlags: ["-DONE=1"] };
      expect(await checkCompiles('#include "own.h"\nown a = ONE;', options)).toEqual({ ok: true });
    }));
});

describeWith(["python3"], "verifyCompiled", () => {
  const options = { language: "python" } as const;

  test("passes a sound renaming with its companions", async () => {
    const [code, all] = ["def f(a):\n    return a\n", { ...options, companions: ["f(a=1)\n"] }];
    expect((await verifyCompiled(code, renameAnonymous(code, all), all)).ok).toBe(true);
  });

  test("fails a renamed side that does not compile", async () => {
    const { ok, checks } = await verifyCompiled("a = 1\n", "__debug__ = 1\n", options);
    expect([ok, checks.originalCompiles.ok, checks.renamedCompiles.ok]).toEqual([false, true, false]);
  });

  test("does not pass a fragment that the compiler cannot judge", async () => {
    const code = "    def f(self, a):\n        return a\n";
    expect(await verifyCompiled(code, renameAnonymous(code, options), options)).toMatchObject({
      ok: false,
      checks: { alphaEquivalent: { ok: true }, originalCompiles: { ok: false } },
    });
  });
});
