import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { analyze, verify } from "faceoff-rename";
import { CONDITIONS } from "../../../test/support/conditions";
import { exec, inFolder } from "../../../test/support/runner";
import { donorFor } from "../../behaviour";
import type { Check } from "../../check";
import { Shares } from "../../shares";

/** Their tests use no network, and `testing` imports none of them, so that little else is compiled again. */
const PACKAGES = `container/heap container/list container/ring encoding/ascii85 encoding/base32 encoding/csv go/constant
  text/scanner text/tabwriter text/template/parse`.split(/\s+/);
const LEAST_RENAMED = 1000;
const SOURCES = "{{range .GoFiles}}{{$.Dir}}/{{.}}\n{{end}}";

/** Each file is renamed on its own under the module boundary, and the packages must pass their own tests. */
export const standardLibraryCheck: Check = {
  name: "Go standard library",
  needs: ["go"],
  async run() {
    const paths = (await exec("go", ["list", "-f", SOURCES, ...PACKAGES])).stdout.split("\n").filter(Boolean);
    const files = paths.map((path) => ({ path, code: readFileSync(path, "utf8") }));
    const programs = files.map(({ code }) => analyze(code, { language: "go", boundary: "module" }));
    const details: string[] = [];
    const shares = new Shares();
    const counts: number[] = [];

    for (const [condition, apply] of Object.entries(CONDITIONS)) {
      const results = programs.map((program, index) => apply(program, donorFor(files, index, "go"), { seed: index }));
      let renamed = 0;
      for (const [index, result] of results.entries()) {
        if (!verify(programs[index], result).ok) details.push(`${condition}: ${paths[index]} does not verify`);
        if (condition === "anonymous") shares.add(programs[index], result);
        const changed = new Set(result.renames.map(({ from }) => from));
        renamed += programs[index].bindings.filter(({ name, eligible }) => eligible && changed.has(name)).length;
      }
      counts.push(renamed);
      const { ok, stdout, stderr } = await testWith(paths, results);
      const passed = stdout.match(/^ok\s/gm)?.length;
      if (!ok || passed !== PACKAGES.length) details.push(`${condition}: ${(stdout + stderr).slice(0, 1500)}`);
    }
    return {
      ok: details.length === 0 && Math.min(...counts) >= LEAST_RENAMED,
      summary: `${PACKAGES.length} packages, ${files.length} files, ${details.length} failures; at least ${Math.min(...counts)} bindings renamed under each condition; anonymous ${shares}`,
      details,
    };
  },
};

function testWith(paths: string[], results: { code: string }[]) {
  return inFolder(Object.fromEntries(results.map(({ code }, index) => [`${index}.go`, code])), (folder) => {
    const overlay = join(folder, "overlay.json");
    const replaced = paths.map((path, index) => [path, join(folder, `${index}.go`)]);
    writeFileSync(overlay, JSON.stringify({ Replace: Object.fromEntries(replaced) }));
    return exec("go", ["test", "-short", "-vet=off", "-count=1", "-overlay", overlay, ...PACKAGES], {
      timeout: 900_000,
    });
  });
}
