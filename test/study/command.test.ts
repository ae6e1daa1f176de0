import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { execa, execaSync } from "execa";
import { readResults } from "faceoff-rename/study";
import { chromium } from "playwright-core";
import { describe, expect, test } from "vitest";
import { inFolder } from "../support/runner";
import { describeWith } from "../support/toolchain";
import { DESCRIBED, fruitByName, replying, toLines, withServer, withStudy } from "./support";

const MAIN = fileURLToPath(new URL("../../src/cli/main.ts", import.meta.url));
const TSX = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;
const FILES = { "rows.jsonl": toLines(DESCRIBED), "wording.txt": "\uFEFFExplain:\r\n{{code}}\r\n", "empty/README": "" };

function faceoff(args: string, cwd: string) {
  const all = ["--import", TSX, MAIN, "study", "--data", "rows.jsonl", ...args.split(" ")];
  return execa(process.execPath, all, { cwd, reject: false });
}

describe.concurrent("faceoff study", () => {
  test("prints the tables, writes the results, and exits with 1 if a request failed", () =>
    withServer(
      ({ messages }, count) => (count === 5 ? { status: 400 } : `Weighs each ${fruitByName(messages.at(-1).content)}.`),
      (url) =>
        inFolder(FILES, async (folder) => {
          const args = `summarization -m small --base-url ${url} --suggester lexicon --sample 4 -o run`;
          const first = await faceoff(args, folder);
          expect(first).toMatchObject({ exitCode: 1, stdout: expect.stringContaining("Requests that failed: 1") });
          const second = await faceoff(args, folder);
          expect(second).toMatchObject({
            exitCode: 0,
            stdout: expect.stringMatching(/^confusing +original +0.667 +1.000 +-0.333/m),
          });
          expect(await readResults(join(folder, "run"))).toMatchObject({ version: 1, model: `small at ${url}` });
        }),
    ));

  test("--dry-run prints the prompts and their number, with no model", () =>
    inFolder(FILES, async (folder) => {
      const { stdout } = await faceoff(
        "summarization --dry-run -n anonymous --sample 3 --template wording.txt -o run",
        folder,
      );
      expect(stdout).toContain("[user]\nExplain:\ndef func0(var0):");
      expect(stdout).toMatch(/\n6 prompts, of which 0 already answered$/);
      expect(existsSync(join(folder, "run"))).toBe(false);
    }));

  test.each([
    ["matching -o run", /needs --model/],
    ["search -m ./empty -o run", /Cannot load the model|needs the package @huggingface/],
  ])("%s says what is wrong", (args, message) =>
    inFolder(FILES, async (folder) => {
      expect(await faceoff(args, folder)).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(message) });
    }),
  );
});

describeWith(["chromium"], "report.html", () => {
  const MARKUP = "</pre></script><img src=x><b id=injected>";

  test("draws its charts, loads nothing, and keeps code and answers as text", () => {
    const rows = DESCRIBED.map((row) => ({
      ...row,
      url: row.url + MARKUP,
      code: `${row.code}    print("${MARKUP}")\n`,
    }));
    return withStudy(rows, async (run, { output }) => {
      const model = replying((question) => `Weighs each ${fruitByName(question)}. ${MARKUP}`, MARKUP);
      await run({ task: "summarization", model, analyses: ["direction"] });
      const browser = await chromium.launch({ executablePath: execaSync("which", ["chromium"]).stdout });
      try {
        const page = await browser.newPage();
        const requested = [];
        page.on("request", (request) => requested.push(request.url()));
        await page.goto(pathToFileURL(join(output, "report.html")).href);
        expect(requested).toHaveLength(1);
        expect(await page.locator("img, script, #injected").count()).toBe(0);
        expect(await page.locator(".side pre").first().textContent()).toContain(MARKUP);
        expect(await page.locator(".side dd").nth(1).textContent()).toContain(MARKUP);
        const widths = await page
          .locator("svg")
          .first()
          .locator(".bar path")
          .evaluateAll((bars) => bars.map((bar) => bar.getBBox().width));
        expect(widths).toHaveLength(4);
        expect(widths[3] / widths[0]).toBeCloseTo(2 / 3, 1);
      } finally {
        await browser.close();
      }
    });
  });
});
