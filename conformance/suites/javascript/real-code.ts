import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { analyze } from "faceoff-rename";
import { CONDITIONS } from "../../../test/support/conditions";
import { exec, inFolder, onAllCores } from "../../../test/support/runner";
import type { Check } from "../../check";
import { Shares } from "../../shares";

const { resolve } = createRequire(import.meta.url);
const read = (path: string) => readFileSync(resolve(path), "utf8");

/** Renames a library under the module boundary. A driver, given its path, must print what it does for the original. */
function libraryCheck(name: string, path: string, donorPath: string, driver: string, leastShare: number): Check {
  return {
    name,
    async run() {
      const options = { language: "javascript", boundary: "module" } as const;
      const program = analyze(read(path), options);
      const donor = analyze(read(donorPath), { language: "javascript" });
      const shares = new Shares();
      const files = { "original.cjs": program.code };
      for (const [condition, apply] of Object.entries(CONDITIONS)) {
        const result = apply(program, donor, {});
        if (condition === "anonymous") shares.add(program, result);
        files[`${condition}.cjs`] = result.code;
      }
      const script = new URL(driver, import.meta.url).pathname;
      const [original, ...renamed] = await inFolder(files, (folder) =>
        onAllCores(Object.keys(files), async (file) => ({
          file,
          ...(await exec("node", [script, `${folder}/${file}`])),
        })),
      );
      const broken = [original, ...renamed].filter(({ ok, stdout }) => !ok || stdout !== original.stdout);
      return {
        ok: broken.length === 0 && original.stdout.length > 10_000 && shares.share >= leastShare,
        summary: `${broken.length} of ${renamed.length} conditions differ in ${original.stdout.length} characters of output; renamed: ${shares}`,
        details: broken.map(({ file, stderr }) => `${file}: ${stderr.slice(-600) || "prints something else"}`),
      };
    },
  };
}

// lodash copies the source of its variadic functions into their wrappers, so the names in those stay.
export const lodashCheck = libraryCheck("lodash", "lodash/lodash.js", "@babel/parser", "use-lodash.cjs", 0.7);
export const compilerCheck = libraryCheck(
  "TypeScript's compiler",
  "typescript",
  "lodash/lodash.js",
  "use-compiler.cjs",
  0.9,
);
