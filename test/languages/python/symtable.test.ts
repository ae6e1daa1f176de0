import { fileURLToPath } from "node:url";
import { analyze } from "faceoff-rename";
import fc from "fast-check";
import { expect, test } from "vitest";
import { hazardsOf } from "../../support/hazards";
import { exec } from "../../support/runner";
import { describeWith } from "../../support/toolchain";
import { programs } from "./programs";

const ORACLE = fileURLToPath(new URL("symtable.py", import.meta.url));

describeWith(["python3"], "CPython's symtable", () => {
  test("groups the names of hazards and generated programs as the binder does", async () => {
    // Columns are in bytes, and before 3.12 they are wrong inside an f-string of several lines.
    const hazards = hazardsOf("python").map(({ code }) => code);
    const sources = [
      ...hazards.filter((code) => !/[^\n -~]|f"""/.test(code)),
      ...fc.sample(programs, { seed: 1, numRuns: 150 }),
    ];
    const { stdout, stderr } = await exec("python3", ["-I", ORACLE], { stdin: "pipe", input: JSON.stringify(sources) });
    expect(stderr).toBe("");

    let compared = 0;
    for (const [index, names] of JSON.parse(stdout).entries()) {
      const code = sources[index];
      const lineStarts = [0, ...[...code.matchAll(/\n/g)].map((match) => match.index + 1)];
      const { bindings } = analyze(code, { language: "python" });
      const owners = new Map(bindings.flatMap((binding) => binding.occurrences.map(({ start }) => [start, binding])));
      const named = new Set(names.map(([line, column]) => lineStarts[line - 1] + column));
      // A keyword that may reach the parameters of several functions joins them.
      const isJoined = ({ role, occurrences }) =>
        role === "parameter" && occurrences.some(({ start }) => !named.has(start) && code.slice(start).match(/^\w+=/));
      const [ours, theirs] = [new Map(), new Map()];
      for (const [line, column, variable] of names) {
        const binding = owners.get(lineStarts[line - 1] + column);
        if (!binding) expect(variable, code).toMatch(/ in module$/);
        // A class attribute that may be read before it is bound is one binding with the global.
        if (binding?.reason === "field") continue;
        if (!ours.has(variable)) ours.set(variable, binding);
        expect(binding, `${variable}\n${code}`).toBe(ours.get(variable));
        if (binding && !theirs.has(binding)) theirs.set(binding, variable);
        if (binding && !isJoined(binding)) expect(variable, code).toBe(theirs.get(binding));
        compared++;
      }
    }
    expect(compared).toBeGreaterThan(3000);
  });
});
