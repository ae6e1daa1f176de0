import { readFileSync } from "node:fs";
import { testTraps } from "../../support/language-suite";
import { phpRunner } from "../../support/runners/php";

// Each program follows a line "=== id: the names that must be gone".
const traps = readFileSync(new URL("traps.txt", import.meta.url), "utf8")
  .split(/^=== /m)
  .slice(1)
  .map((section) => {
    const [, id, gone, code] = /^(.*): (.*)\n([\s\S]*)/.exec(section);
    return { id, gone: gone.split(" "), code: `<?php\n${code}` };
  });

testTraps("PHP traps", "php", phpRunner, traps);
