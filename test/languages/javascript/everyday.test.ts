import { readFileSync } from "node:fs";
import { renameAnonymous } from "faceoff-rename";
import { expect, test } from "vitest";
import { testTraps } from "../../support/language-suite";
import { runner } from "../../support/runners/javascript";

// Ordinary scripts, each under a line with its title, its extension and the only names that it may keep.
const text = readFileSync(new URL("everyday.txt", import.meta.url), "utf8");
const scripts = [...text.matchAll(/^\/{4} (.*) \(\.(\w+)\) may keep:(.*)\n((?:(?!\/{4}).*\n)*)/gm)].map(
  ([, id, ext, kept, code]) => ({ id, ext, kept: kept.split(" "), code, gone: [] }),
);

test.each(scripts)("$id loses every other name", ({ ext, kept, code }) => {
  const { skipped } = renameAnonymous(code, { filename: `case.${ext}` });
  const own = skipped.filter(({ reason }) => reason !== "field" && reason !== "import" && reason !== "blank");
  expect(own.filter(({ name }) => !kept.includes(name))).toEqual([]);
});

const inLanguage = (script) => ({
  ...script,
  options: { language: script.ext === "js" ? "javascript" : "typescript" },
});
testTraps("everyday scripts", "javascript", runner, scripts.map(inLanguage));
