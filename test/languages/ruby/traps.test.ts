import { readFileSync } from "node:fs";
import { testTraps } from "../../support/language-suite";
import { rubyRunner } from "../../support/runners/ruby";

/** Each program follows a line `=== id: names that must be gone`. */
const traps = readFileSync(new URL("traps.txt", import.meta.url), "utf8")
  .split(/^=== /m)
  .slice(1)
  .map((section) => {
    const [heading, ...lines] = section.split("\n");
    const [id, gone] = heading.split(": ");
    return { id, gone: gone.split(" "), code: lines.join("\n") };
  });

testTraps("Ruby traps", "ruby", rubyRunner, traps);
