import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { execa } from "execa";
import { renameShuffled } from "faceoff-rename";
import { describe, expect, test } from "vitest";
import { inFolder } from "../support/runner";
import { describeWith } from "../support/toolchain";

const MAIN = fileURLToPath(new URL("../../src/cli/main.ts", import.meta.url));
const TSX = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;

const ADD = "def add(left, right):\n    total = left + right\n    return abs(total)\n";
const ANONYMOUS = "def func0(var0, var1):\n    var2 = var0 + var1\n    return abs(var2)\n";
const FILES = {
  "add.py": ADD,
  "anonymous.py": ANONYMOUS,
  "donor.py": "def greet(name, title):\n    text = title + name\n    return text\n",
  "donor.js": "function greetAll(firstName, lastName) { const fullName = firstName + lastName; return fullName; }",
  "tests.py": "assert add(1, right=2) == 3\n",
  "broken.py": "x = 1\ny = = 2\n",
  "nameless.py": "print(1)\n",
};

function start(args: string, cwd: string, options = {}) {
  const settings = { cwd, reject: false, stripFinalNewline: false, input: "", ...options };
  return execa(process.execPath, ["--import", TSX, MAIN, ...args.split(" ")], settings);
}

function faceoff(args: string, { files = {}, ...options }: { files?: object; [option: string]: unknown } = {}) {
  return inFolder({ ...FILES, ...files }, async (folder) => {
    const { exitCode, stdout, stderr } = await start(args, folder, options);
    return { exitCode, stdout, stderr };
  });
}

const printed = (stdout: string) => ({ exitCode: 0, stdout, stderr: "" });

describe.concurrent("rename, for the method's experiments", () => {
  test.each([
    ["--one function --name plus", ADD.replace("add", "plus")],
    ["--external aliases -n anonymous", `func0 = abs\n${ADD.replace("abs", "func0")}`],
    ["--completion --share 50% -n anonymous", ANONYMOUS.replace(/ +return.*\n/, "")],
    ["--shuffle tokens --share 0", ADD],
  ])("%s", async (flags, expected) => {
    expect(await faceoff(`rename add.py ${flags}`)).toEqual(printed(expected));
  });

  test("--types, --description and --comments print JSON", async () => {
    const files = { "n.py": "def add():\n    n = 1  # one\n", "about.txt": "Call add." };
    const json = async (flags) => JSON.parse((await faceoff(`rename n.py -n anonymous ${flags}`, { files })).stdout);
    expect(await json("--types")).toMatchObject([{ type: "int", target: { to: "var0" } }]);
    expect(await json("--description about.txt --comments strip")).toMatchObject({
      code: "def func0():\n    var0 = 1\n",
      description: "Call func0.",
    });
  });
});

describe.concurrent("rename", () => {
  test("takes the donor's names", async () => {
    expect(await faceoff("rename add.py --naming confusing --donor donor.py")).toEqual(
      printed("def greet(name, title):\n    text = name + title\n    return abs(text)\n"),
    );
  });

  test("reads the donor's language from its file name", async () => {
    expect((await faceoff("rename add.py -n confusing -d donor.js")).stdout).toMatch(/^def greet_all\(first_name, /);
  });

  test("keeps a BOM, CRLF and a missing last newline on standard input", async () => {
    const saved = (code: string) => `\uFEFF${code.trimEnd().replaceAll("\n", "\r\n")}`;
    const { stdout } = await faceoff("rename - -n anonymous -l python", { input: saved(ADD), encoding: "hex" });
    expect(stdout).toBe(Buffer.from(saved(ANONYMOUS)).toString("hex"));
  });

  test("gives empty output for empty input", async () => {
    expect(await faceoff("rename - -n anonymous")).toEqual(printed(""));
  });

  test("prints the library's result as JSON, for the same seed", async () => {
    const { stdout } = await faceoff("rename add.py -n shuffled --seed 7 --json");
    expect(JSON.parse(stdout)).toEqual(renameShuffled(ADD, { language: "python", seed: 7 }));
  });

  test("follows --roles and --keep, and appends companions", async () => {
    expect(
      await faceoff("rename add.py -n anonymous --roles function,parameter --keep left --companion tests.py"),
    ).toEqual(
      printed(
        "def func0(left, var0):\n    total = left + var0\n    return abs(total)\n\nassert func0(1, var0=2) == 3\n",
      ),
    );
  });

  test("takes near-synonyms from the lexicon", async () => {
    const { stdout } = await faceoff("rename add.py -n perturbative --suggester lexicon --json");
    expect(JSON.parse(stdout)).toMatchObject({ suggester: expect.stringMatching(/^lexicon/), renames: { length: 4 } });
  });

  test("writes to the file that -o names", () =>
    inFolder(FILES, async (folder) => {
      expect(await start("rename add.py -n anonymous -o new/out.py", folder)).toMatchObject(printed(""));
      expect(readFileSync(join(folder, "new/out.py"), "utf8")).toBe(ANONYMOUS);
    }));

  const COMMENT = `# ${"é😀".repeat(500_000)}\n`;

  test("prints a large result whole", async () => {
    const { stdout } = await faceoff("rename large.py -n anonymous", { files: { "large.py": COMMENT + ADD } });
    expect(stdout === COMMENT + ANONYMOUS).toBe(true);
  });

  test("ends quietly when the reader closes the pipe", () =>
    inFolder({ "large.py": COMMENT + ADD }, async (folder) => {
      const running = start("rename large.py -n anonymous", folder);
      running.stdout.once("data", () => running.stdout.destroy());
      expect(await running).toMatchObject({ exitCode: 0, stderr: "" });
    }));
});

describe.concurrent("check", () => {
  test("shows why names stay", async () => {
    const { stdout } = await faceoff("check add.py --keep total");
    expect(stdout).toMatch(/^1 +left +parameter +can be renamed$/m);
    expect(stdout).toMatch(/^2 +total +variable +stays \(kept\): is listed in the keep option$/m);
    expect(stdout).toMatch(/^3 +abs +- +stays \(external\)/m);
  });

  test("gives the lines of the file, also when comments are stripped", async () => {
    const input = `# One.\n# Two.\n${ADD.replace("\n", '\n    """Three\n    four."""\n')}`;
    const { names, external } = JSON.parse((await faceoff("check - --comments strip --json", { input })).stdout);
    expect([...names, ...external].map(({ line }) => line)).toEqual([3, 3, 3, 6, 7]);
  });

  test("lists as external only what the code itself uses", async () => {
    const files = { "tests.py": "print(add(1, 2))\n" };
    const report = JSON.parse((await faceoff("check add.py --companion tests.py --json", { files })).stdout);
    expect(report.external).toEqual([{ name: "abs", line: 3 }]);
    expect(report.names[0]).toEqual({ name: "add", role: "function", line: 1, eligible: true });
  });
});

describe.concurrent("verify", () => {
  test("exits with 0 for a sound renaming", async () => {
    expect(await faceoff("verify add.py anonymous.py")).toMatchObject({ exitCode: 0, stderr: "" });
  });

  test.for([
    ["a missed occurrence", ANONYMOUS.replace("abs(var2)", "abs(total)"), /^occurrences +failed/m],
    ["a syntax error", FILES["broken.py"], /^parses +failed: In the renamed code.*line 2/m],
  ] as const)("exits with 1 for %s", async ([, input, line]) => {
    expect(await faceoff("verify add.py -", { input })).toMatchObject({
      exitCode: 1,
      stdout: expect.stringMatching(line),
    });
  });

  test("rejects a companion that did not follow", async () => {
    const { exitCode } = await faceoff("verify add.py anonymous.py --companion tests.py --renamed-companion tests.py");
    expect(exitCode).toBe(1);
  });
});

describeWith(["python3"], "verify --compile", () => {
  test("adds the compiler's verdicts", async () => {
    const { stdout } = await faceoff("verify add.py anonymous.py --compile --json");
    expect(JSON.parse(stdout)).toMatchObject({ ok: true, checks: { renamedCompiles: { ok: true } } });
  });
});

describe.concurrent("an error is one line, with no output", () => {
  const files = {
    "latin1.py": Buffer.from("café = 1\n", "latin1"),
    "utf16.py": Buffer.from("\uFEFFx = 1\n", "utf16le"),
    "rows.jsonl": `${JSON.stringify({ code: ADD })}\n`,
    "bare16.py": Buffer.from("x = 1\n", "utf16le"),
  };

  test.for([
    ["rename broken.py -n anonymous", 1, /broken\.py: Syntax error.*line 2, column \d/],
    ["rename add.py -n confusing -d broken.py", 1, /broken\.py: Syntax error.*line 2/],
    ["rename add.py -n confusing -d nameless.py", 1, /nameless\.py: The donor declares no names/],
    ["check add.py --companion broken.py", 1, /broken\.py: Syntax error.*line 2/],
    ["rename add.py -n confusing", 2, /needs --donor/],
    ["check add.py --roles method", 2, /Allowed choices/],
    ["check add.py --boundry module", 2, /Did you mean --boundary/],
    ["verify - -", 2, /Only one file/],
    ["verify add.py absent.py", 2, /absent\.py: no such file/],
    ["verify add.py anonymous.py --compiler ./absent", 2, /needs "\.\/absent"/],
    ["rename rows.jsonl -n anonymous", 2, /rows\.jsonl is not a program; `faceoff dataset`/],
    ["check book.ipynb", 2, /book\.ipynb is a notebook/],
    ["rename add.py -n anonymous -o ./add.py", 2, /would replace add\.py/],
    ["rename add.py -n anonymous -o .", 2, /a folder, not a file/],
    ["rename add.py -n anonymous --in-place", 2, /--in-place is for a folder/],
    ["check .", 2, /a folder, not a file/],
    ["check latin1.py", 2, /latin1\.py: not UTF-8/],
    ["check utf16.py", 2, /utf16\.py: not UTF-8/],
    ["check bare16.py", 2, /bare16\.py: not UTF-8/],
  ] as const)("%s", async ([args, exitCode, message]) => {
    const outcome = await faceoff(args, { files });
    expect(outcome).toEqual({ exitCode, stdout: "", stderr: expect.stringMatching(/^faceoff: .*\n$/) });
    expect(outcome.stderr).toMatch(message);
  });
});
