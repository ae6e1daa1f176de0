import { readdirSync, readFileSync } from "node:fs";
import { testTraps } from "../../support/language-suite";
import { pythonRunner } from "../../support/runners/python";

const FOLDER = new URL("traps/", import.meta.url);

// Each program in these files follows a line `#: id: the names that must be gone`.
for (const file of readdirSync(FOLDER)) {
  const sections = readFileSync(new URL(file, FOLDER), "utf8").split(/^#: /m).slice(1);
  const traps = sections.map((section) => {
    const [, id, gone, code] = /^([\w-]+):(.*)\n([\s\S]*)$/.exec(section);
    return { id, gone: gone.split(" ").filter(Boolean), code };
  });
  testTraps(`Python traps in ${file}`, "python", pythonRunner, traps);
}
