import { chmodSync, readdirSync, readFileSync, readlinkSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { renameTree } from "faceoff-rename/dataset";
import { expect, test } from "vitest";
import { exec, inFolder } from "../support/runner";
import { describeWith } from "../support/toolchain";

const SOURCE = "def twice(number):\n    result = number * 2\n    return result\n";
const RENAMED = "def twice(number):\n    var0 = number * 2\n    return var0\n";
const read = (...path: string[]) => readFileSync(join(...path), "utf8");

test.skipIf(process.platform !== "linux")("a file's name that is not UTF-8 is named as the cause", () =>
  inFolder({ "app/run.py": SOURCE }, async (folder) => {
    writeFileSync(Buffer.from(join(folder, "app/caf\xe9.py"), "latin1"), SOURCE);
    const renaming = renameTree(join(folder, "app"), { naming: "anonymous", output: join(folder, "copy") });
    await expect(renaming).rejects.toThrow(/caf.\.py: the name is not UTF-8/);
  }),
);

test("copies everything, with its modes and links, and reports what it left", () => {
  const left = {
    "app/broken.py": "def (",
    "app/latin.py": Buffer.from("# caf\xe9\n", "latin1"),
    "app/node_modules/x/index.js": "function f(a) { return a }",
    "app/notes.txt": "result",
  };
  return inFolder({ "app/lib/run.py": SOURCE, ...left }, async (folder) => {
    const [app, output] = [join(folder, "app"), join(folder, "copy")];
    chmodSync(join(app, "lib/run.py"), 0o555);
    chmodSync(join(app, "lib"), 0o750);
    symlinkSync("lib/run.py", join(app, "link.py"));
    symlinkSync(".", join(app, "loop"));
    const summary = await renameTree(app, { naming: "anonymous", output });

    expect([read(output, "lib/run.py"), read(app, "lib/run.py")]).toEqual([RENAMED, SOURCE]);
    expect(["lib/run.py", "lib"].map((path) => statSync(join(output, path)).mode & 0o777)).toEqual([0o555, 0o750]);
    expect(["link.py", "loop"].map((path) => readlinkSync(join(output, path)))).toEqual(["lib/run.py", "."]);
    for (const [path, bytes] of Object.entries(left)) {
      expect(readFileSync(join(output, path.slice(4)))).toEqual(Buffer.from(bytes));
    }
    expect(summary.left.map(({ path }) => path)).toEqual(["node_modules", "latin.py", "broken.py"]);
  });
});

test("writes over its input only when asked to", () =>
  inFolder({ "app/a.py": SOURCE, "full/x": "" }, async (folder) => {
    const app = join(folder, "app");
    symlinkSync(app, join(folder, "alias"));
    for (const output of ["app", "alias", "app/out", "full", "."]) {
      const options = { naming: "anonymous", output: join(folder, output) } as const;
      await expect(renameTree(app, options)).rejects.toMatchObject({ code: "invalid-option" });
    }
    expect(read(app, "a.py")).toBe(SOURCE);
    await renameTree(app, { naming: "anonymous", inPlace: true });
    expect([read(app, "a.py"), readdirSync(app)]).toEqual([RENAMED, ["a.py"]]);
  }));

/** The script must print the same in the project and in each renamed copy, and `gone` must leave `file`. */
function keepsWorking(files: Record<string, string>, script: string, [file, gone]: string[], donor: string) {
  const inApp = Object.fromEntries(Object.entries(files).map(([path, text]) => [`app/${path}`, text]));
  return inFolder(inApp, async (folder) => {
    const namings = ["anonymous", "confusing", "shuffled"] as const;
    for (const naming of namings) {
      const { left } = await renameTree(join(folder, "app"), { naming, donor, output: join(folder, naming) });
      expect(left).toEqual([]);
    }
    expect(read(folder, "anonymous", file) + read(folder, "confusing", file)).not.toContain(gone);
    const run = (name) => exec("sh", ["-c", script], { cwd: join(folder, name) });
    const [original, ...copies] = await Promise.all(["app", ...namings].map(run));
    expect(original).toMatchObject({ ok: true });
    expect(copies).toEqual(namings.map(() => original));
  });
}

describeWith(["gcc"], "C", () => {
  test("macros, headers and included sources hold across files", () =>
    keepsWorking(
      {
        "lib.h": [
          "#include <stdio.h>",
          "#define BUMP() (counter++)",
          '#define SHOW(x) printf("%s=%d\\n", #x, x)',
          "#define RUN(n) step_##n()",
          "#define LIMIT 3",
          "static inline int next(int counter) { BUMP(); return counter; }",
          "double unused(char *text);\n",
        ].join("\n"),
        "again.h": "#undef STEP\n#define STEP (stride)\n",
        "part.c": "static int third(int whole) { return whole / 3 + offset; }\n",
        "other.c": 'static int offset = 1;\n#include "part.c"\nint other(void) { return third(9); }\n',
        "main.c": [
          '\uFEFF#include "lib.h"',
          "int other(void);",
          "#define STEP 0",
          '#include "again.h"',
          "static int step_one(void) { int stride = 1; return STEP; }",
          "static int helper(int amount) { int counter = amount; BUMP(); return counter; }",
          "int main(void) { int shown = helper(other()) + RUN(one); SHOW(shown); }\n",
        ].join("\n"),
      },
      "gcc main.c other.c && ./a.out",
      ["main.c", "helper"],
      "int unused(int LIMIT) { int half = LIMIT; return half; }",
    ));
});

describeWith(["java"], "Java", () => {
  test("a private method that another file looks up stays", () =>
    keepsWorking(
      {
        "Box.java": "class Box { private int helper() { return 1; } private int secret() { return 2; } }",
        "Main.java": `class Main { public static void main(String[] args) throws Exception {
          System.out.println(Box.class.getDeclaredMethod("secret").getReturnType()); } }`,
      },
      "javac -J-XX:TieredStopAtLevel=1 *.java && java Main",
      ["Box.java", "helper"],
      "class Donor { int size() { int count = 0; return count; } }",
    ));
});
