import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { analyze } from "faceoff-rename";
import ts from "typescript";
import { CONDITIONS } from "../../test/support/conditions";
import { runner, typeErrors } from "../../test/support/runners/typescript";
import { behaviourCheck } from "../behaviour";
import type { Check } from "../check";
import { Shares } from "../shares";

const language = "typescript";
const ROOT = join(dirname(fileURLToPath(import.meta.url)), "../..");

const SOURCES = ["src/program", "src/rename", "src/syntax", "src/languages/javascript", "src/languages/typescript"];

function toCase(separator: string) {
  return (row) => ({
    id: row.task_id,
    code: row.prompt + separator + row.canonical_solution,
    companions: [row.test],
    subject: row.entry_point,
  });
}

/** Renames some of this package's own source files, each by itself, and has the compiler check them all together. */
const typeCheck: Check = {
  name: "this package's sources still type-check",
  async run() {
    const { config } = ts.readConfigFile(join(ROOT, "tsconfig.json"), ts.sys.readFile);
    const { options, fileNames } = ts.parseJsonConfigFileContent({ ...config, include: SOURCES }, ts.sys, ROOT);
    const programs = fileNames.map((filename) =>
      analyze(readFileSync(filename, "utf8"), { filename, boundary: "module", renameImports: true }),
    );
    const donors = programs.filter(({ bindings }) => bindings.some(({ eligible }) => eligible));
    const shares = new Shares();
    const details = Object.entries(CONDITIONS).flatMap(([condition, apply]) => {
      const results = programs.map((program, index) => apply(program, donors[(index + 7) % donors.length], {}));
      if (condition === "anonymous")
        for (const [index, result] of results.entries()) shares.add(programs[index], result);
      const files = Object.fromEntries(results.map(({ code }, index) => [fileNames[index], code]));
      return typeErrors(files, options).map((error) => `${condition}: ${error}`);
    });
    return {
      ok: details.length === 0 && shares.share >= 0.7,
      summary: `${details.length} errors in ${fileNames.length} files; renamed: ${shares}`,
      details,
    };
  },
};

const shared = { language, runner, leastShare: 0.98, leastSubjects: 0.98 } as const;

export const checks = [
  behaviourCheck({ ...shared, name: "MBXP", file: "mbtsp.jsonl.gz", toCase: toCase(""), passing: 250 }),
  behaviourCheck({ ...shared, name: "McEval", file: "mceval_typescript.jsonl", toCase: toCase("\n"), passing: 50 }),
  typeCheck,
];
