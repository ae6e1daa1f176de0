import { mkdtempSync } from "node:fs";
import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { execa } from "execa";
import { analyze, LANGUAGES, renameShuffled } from "faceoff-rename";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { hazardsOf } from "../support/hazards";
import { shapesOf } from "../support/shapes";
import { describeWith } from "../support/toolchain";
import { openPage, PAGE_RESULT, serveStatic, serveWithVite, writePage } from "./browser";
import { install, pack, publishToGit, ROOT } from "./install";

const folder = mkdtempSync(join(tmpdir(), "faceoff-"));
const packed = join(folder, "packed");
const cloned = join(folder, "cloned");
let tarball: string;

beforeAll(async () => {
  const repository = await publishToGit(join(folder, "repository"));
  const fromTarball = async () => {
    tarball = await pack(join(folder, "copy"));
    await install(packed, tarball);
  };
  await Promise.all([fromTarball(), install(cloned, repository)]);
}, 600_000);
afterAll(() => rm(folder, { recursive: true, force: true }));

const PYTHON = 'renameAnonymous("size = 1", { language: "python" }).code';
const JAVASCRIPT = 'renameAnonymous("let size = 1", { language: "javascript" }).code';

async function runScript(project: string, file: string, code: string) {
  await writeFile(join(project, file), code);
  const { stdout, stderr } = await execa({ cwd: project, lines: true })`node ${file}`;
  expect(stderr).toEqual([]);
  return stdout;
}

test("publint finds nothing", async () => {
  const { stdout } = await execa({ cwd: ROOT, preferLocal: true })`publint run ${tarball} --strict --level warning`;
  expect(stdout).toContain("All good");
});

test("attw finds nothing", async () => {
  const { stdout } = await execa({ cwd: ROOT, preferLocal: true })`attw ${tarball}`;
  expect(stdout).toContain("No problems found");
});

describe.for([
  ["npm pack", packed],
  ["a git URL", cloned],
])("installed from %s", ([, project]) => {
  test("ES modules need no load, load Babel only for JavaScript, and share one core", async () => {
    const script = `
      import { createRequire } from "node:module";
      import { FaceoffError, renameAnonymous } from "faceoff-rename";
      import { checkCompiles } from "faceoff-rename/compile";
      const hasBabel = () => Object.keys(createRequire(import.meta.url).cache).some((path) => path.includes("babel-parser"));
      console.log(${PYTHON}, hasBabel());
      console.log(${JAVASCRIPT}, hasBabel());
      await checkCompiles("", { unknown: 1 }).catch((error) => console.log(error instanceof FaceoffError));`;
    expect(await runScript(project, "use.mjs", script)).toEqual(["var0 = 1 false", "let var0 = 1 true", "true"]);
  });

  test("CommonJS needs load for Python only, and shares one core", async () => {
    const script = `
      const { FaceoffError, load, renameAnonymous } = require("faceoff-rename");
      const { verifyCompiled } = require("faceoff-rename/compile");
      console.log(${JAVASCRIPT});
      try { ${PYTHON} } catch (error) { console.log(error.message); }
      load("python").then(async () => {
        console.log(${PYTHON});
        await verifyCompiled("a = 1", "b = 1", { language: "python", compiler: "./absent" })
          .catch((error) => console.log(error instanceof FaceoffError, error.code));
      });`;
    expect(await runScript(project, "use.cjs", script)).toEqual([
      "let var0 = 1",
      expect.stringContaining('await load("python")'),
      "var0 = 1",
      "true missing-dependency",
    ]);
  });

  test("the command runs", async () => {
    const run = execa({ cwd: project, input: "size = 1" });
    const { stdout } = await run`./node_modules/.bin/faceoff rename - --naming anonymous --language python`;
    expect(stdout).toBe("var0 = 1");
  });

  test("every grammar comes with its licence, and nothing runs on install", async () => {
    const installed = join(project, "node_modules/faceoff-rename");
    const names = Object.keys(JSON.parse(await readFile(join(ROOT, "grammars/grammars.json"), "utf8")));
    expect(await readdir(join(installed, "grammars"))).toEqual(
      names.flatMap((name) => [`${name}.LICENSE`, `${name}.wasm`]).sort(),
    );
    expect(await readFile(join(project, "package-lock.json"), "utf8")).not.toContain("hasInstallScript");
  });
});

test.for(["import", "require"])("the built code, loaded by %s, gives what the source does", async (loader) => {
  const cases = LANGUAGES.flatMap((language) => {
    const { "else-if ladder": ladder, "operator chain": chain } = shapesOf(language);
    return [...hazardsOf(language).map(({ code }) => code), ladder(1000), chain(1000)].map((code) => [
      code,
      { language },
    ]);
  });
  await writeFile(join(packed, "cases.json"), JSON.stringify(cases));
  const script = `
    (async () => {
      const { LANGUAGES, analyze, load, renameShuffled } = await ${loader}("faceoff-rename");
      for (const language of LANGUAGES) await load(language);
      const outcomes = require("./cases.json").map(([code, options]) => {
        const program = analyze(code, options);
        require("node:assert").deepStrictEqual(structuredClone(program), program);
        return [program, renameShuffled(program)];
      });
      console.log(JSON.stringify(outcomes));
    })();`;
  const [printed] = await runScript(packed, `${loader}.cjs`, script);
  const outcomes = cases.map(([code, options]) => [analyze(code, options), renameShuffled(code, options)]);
  expect(JSON.parse(printed)).toEqual(JSON.parse(JSON.stringify(outcomes)));
});

test.for([
  ["esm", "bundle.mjs", 'import { load, renameAnonymous } from "faceoff-rename";'],
  ["cjs", "bundle.cjs", 'const { load, renameAnonymous } = require("faceoff-rename");'],
] as const)("esbuild bundles it for Node as %s", async ([format, file, imports]) => {
  const contents = `${imports} load("python").then(() => console.log(${PYTHON}, ${JAVASCRIPT}));`;
  const settings = { bundle: true, platform: "node", format, minify: true, write: false } as const;
  const { outputFiles, warnings } = await build({ ...settings, stdin: { contents, resolveDir: packed } });
  expect(warnings).toEqual([]);
  expect(await runScript(packed, file, outputFiles[0].text)).toEqual(["var0 = 1 let var0 = 1"]);
});

describeWith(["chromium"], "in a browser", () => {
  test.for([
    ["from a static page", "./node_modules/faceoff-rename/dist/browser.js", serveStatic],
    ["under Vite's development server", "faceoff-rename", (project) => serveWithVite(project, "development")],
    ["built by Vite", "faceoff-rename", (project) => serveWithVite(project, "production")],
  ] as const)("%s, it fetches only the grammar in use", async ([, specifier, serve]) => {
    await writePage(packed, specifier);
    expect(await openPage(await serve(packed))).toEqual(PAGE_RESULT);
  });
});
