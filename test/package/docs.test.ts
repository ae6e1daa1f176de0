// Runs the examples in the docs against dist/, each block in a project of its own.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { withServer } from "../study/support";
import { ROOT } from "./install";
import { PAGES, readPage } from "./markdown";
import { newProject } from "./project";

/** No model is downloaded: a mock server stands in for the one under study, and the lexicon for the suggester's. */
function withStandIns(command: string, url: string): string {
  const bare = command.replace(/ --(suggester-model|base-url|model) \S+| +#.*/g, "");
  const suggester = /perturbative|--suggester-model/.test(command) ? " --suggester lexicon" : "";
  const model = command.includes("faceoff study ") ? ` --model mock --base-url ${url} -o run/` : "";
  return bare + suggester + model;
}

const withModel = (work) => withServer(() => "Yes.", work);

/**
 * The comments that end a `console.log` line, or stand right below one, state what it prints. They must all appear in
 * the output, in order. White space does not count, and "...", "ends in:" and ", then" stand for any text.
 */
function statedOutput(script: string): RegExp {
  const parts = [...script.matchAll(/console\.log\(.*?;((?:[ \t]*\n?[ \t]*\/\/.*)+)/g)]
    .flatMap(([, comments]) => comments.split(/^\s*\/\/|\.\.\.|…|ends in:|, then /m))
    .map((part) => withoutSpace(part).replace(/[^\w]/g, "\\$&"));
  return new RegExp(parts.filter(Boolean).join(".*"));
}

const withoutSpace = (text: string) => text.replace(/\s/g, "");

/** The calls of `faceoff` in a shell script, also those after `npx` or in a pipe. */
function commandsIn(script: string): string[] {
  const lines = script.replaceAll("\\\n", "").replaceAll("npx faceoff ", "faceoff ").split("\n");
  return lines.filter((line) => /^[^#]*(?<!\S)faceoff /.test(line));
}

test("the rules find stated output and commands", () => {
  const stated = statedOutput("// Why.\nconsole.log(a); // f(x) ... end\nconsole.log(b);\n// 1\n// 2\n\n// Aside.");
  expect(["f(x):end12", "f(y):end12", "f(x):end21"].map((output) => stated.test(output))).toEqual([true, false, false]);
  expect(commandsIn("npm i faceoff-rename\n# faceoff a\nnpx faceoff b \\\n-c\nls | faceoff d")).toEqual([
    "faceoff b -c",
    "ls | faceoff d",
  ]);
});

describe.for(PAGES)("%s", (name) => {
  const path = join(ROOT, name);
  const { blocks, links } = readPage(path);

  test("relative links and anchors resolve", () => {
    const broken = links.filter((link) => {
      const url = new URL(link, pathToFileURL(path));
      if (url.protocol !== "file:") return false;
      const target = fileURLToPath(url);
      if (!existsSync(target)) return true;
      return url.hash !== "" && !readPage(target).anchors.includes(decodeURIComponent(url.hash.slice(1)));
    });
    expect(broken).toEqual([]);
  });

  for (const [index, { lang, text }] of blocks.entries()) {
    const title = `block ${index + 1}`;
    if (lang === "js") {
      test.concurrent(`${title} runs and prints what its comments say`, async (context) => {
        const run = await newProject(context);
        const { stdout } = await withModel(
          (url) => run({ input: text.replace(/http:\/\/127\.0\.0\.1:\d+\/v1/g, url) })`node --input-type=module`,
        );
        context.expect(withoutSpace(stdout)).toMatch(statedOutput(text));
      });
    } else if (lang === "sh") {
      const commands = commandsIn(text);
      if (commands.length === 0) continue;
      test.concurrent(`${title}: its commands succeed`, async (context) => {
        const run = await newProject(context);
        for (const command of commands) {
          await withModel((url) => run({ stdin: "ignore" })`bash -o pipefail -c ${withStandIns(command, url)}`);
        }
      });
    } else if (text.startsWith("$ faceoff ")) {
      test.concurrent(`${title} shows what the command prints`, async (context) => {
        const run = await newProject(context);
        const [command, ...output] = text.slice(2).split("\n");
        context.expect((await run({ lines: true })`bash -c ${command}`).stdout).toEqual(output);
      });
    } else if (/^(javascript|mjs|bash|shell)$/.test(lang)) {
      test(`${title} is run`, () => expect.unreachable(`Mark the block "js" or "sh", not "${lang}"`));
    }
  }
});
