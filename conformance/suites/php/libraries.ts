import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { analyze, verify } from "faceoff-rename";
import { CONDITIONS } from "../../../test/support/conditions";
import { exec, inFolder } from "../../../test/support/runner";
import { PHP_FLAGS } from "../../../test/support/runners/php";
import type { Check } from "../../check";

/** Where Debian's php-twig, php-parser and php-symfony-yaml install themselves and what they depend on. */
const INSTALLED = "/usr/share/php";
const LIBRARIES = ["Twig", "PhpParser", "Symfony/Component/Yaml", "Symfony/Contracts/Deprecation"];
const DRIVER = fileURLToPath(new URL("exercise.php", import.meta.url));
const LEAST_RENAMED = 900;
const LEAST_LOADED = 250;

/** Each file of the libraries is renamed by itself, and together they must do what the originals do. */
export const librariesCheck: Check = {
  name: "Twig, PHP-Parser and Symfony YAML",
  needs: ["php"],
  async run() {
    const paths = LIBRARIES.flatMap((library) =>
      readdirSync(join(INSTALLED, library), { recursive: true, encoding: "utf8" })
        .filter((path) => path.endsWith(".php"))
        .sort()
        .map((path) => join(library, path)),
    );
    const programs = paths.map((path) =>
      analyze(readFileSync(join(INSTALLED, path), "utf8"), { language: "php", boundary: "module" }),
    );
    const donor = programs[paths.indexOf("Symfony/Component/Yaml/Inline.php")];
    const original = await exercise(INSTALLED);
    const details: string[] = original.ok ? [] : [`the originals fail: ${original.stderr}`];
    const figures: string[] = [];

    for (const [condition, apply] of Object.entries(CONDITIONS)) {
      const results = programs.map((program) => apply(program, donor, {}));
      for (const [index, result] of results.entries()) {
        if (!verify(programs[index], result).ok) details.push(`${condition}: ${paths[index]} does not verify`);
      }
      const files = Object.fromEntries(paths.map((path, index) => [path, results[index].code]));
      await inFolder(files, async (folder) => {
        const { ok, stdout, stderr, loaded } = await exercise(folder);
        if (!ok || stdout !== original.stdout)
          details.push(`${condition} behaves differently: ${stderr.slice(0, 600)}`);
        const strays = loaded.filter((file) => LIBRARIES.some((library) => file.startsWith(join(INSTALLED, library))));
        if (strays.length > 0) details.push(`${condition} loaded an original: ${strays[0]}`);

        const used = results.filter((_, index) => loaded.includes(join(folder, paths[index])));
        const renamed = used.reduce((sum, { renames }) => sum + renames.length, 0);
        if (used.length < LEAST_LOADED || renamed < LEAST_RENAMED) details.push(`${condition} exercises too little`);
        figures.push(`${condition} ${renamed} names in ${used.length} loaded files`);
      });
    }
    const summary = `${paths.length} files, ${original.stdout.length} characters of output compared; renamed: ${figures.join(", ")}`;
    return { ok: details.length === 0, summary, details };
  },
};

async function exercise(root: string) {
  const flags = [...PHP_FLAGS, "-d", `include_path=${root}:${INSTALLED}`];
  const outcome = await exec("php", [...flags, DRIVER, INSTALLED]);
  const [stdout, loaded = ""] = outcome.stdout.split("\nFiles loaded:\n");
  return { ...outcome, stdout, loaded: loaded.split("\n") };
}
