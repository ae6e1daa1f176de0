import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { analyze, verify } from "faceoff-rename";
import { CONDITIONS } from "../../../test/support/conditions";
import { exec, inFolder, onAllCores } from "../../../test/support/runner";
import type { Check } from "../../check";
import { Shares } from "../../shares";

/** From Debian's zlib1g-dev. */
const EXAMPLES = "/usr/share/doc/zlib1g-dev/examples";
/** infcover.c needs zlib's private headers, which the package lacks. */
const LEAST_COMPILED = 11;
const LEAST_SHARE = 0.8;

/** The bytes of the code and data, the relocations, and the global symbols. Undefined if it does not compile. */
function compiled(code: string): Promise<string | undefined> {
  return inFolder({ "program.c": code }, async (cwd) => {
    // The text of a failed `assert` is not behaviour, but would move the strings after it.
    const built = await exec("gcc", ["-w", "-c", "-DNDEBUG", `-I${EXAMPLES}`, "program.c"], { cwd });
    if (!built.ok) return undefined;
    await exec("strip", ["--strip-unneeded", "program.o"], { cwd });
    return (await exec("objdump", ["--full-contents", "--reloc", "--syms", "program.o"], { cwd })).stdout;
  });
}

export const zlibCheck: Check = {
  name: "zlib's examples",
  needs: ["gcc", "strip", "objdump"],
  async run() {
    const files = readdirSync(EXAMPLES).filter((file) => file.endsWith(".c"));
    const options = { language: "c", boundary: "module" } as const;
    const programs = files.map((file) => analyze(readFileSync(join(EXAMPLES, file), "utf8"), options));
    const shares = new Shares();
    const faults: string[] = [];
    let compiling = 0;
    await onAllCores(programs, async (program, index) => {
      const expected = await compiled(program.code);
      if (expected) compiling++;
      for (const [condition, apply] of Object.entries(CONDITIONS)) {
        const result = apply(program, programs[(index + 1) % programs.length], { seed: index });
        if (condition === "anonymous") shares.add(program, result);
        if (!verify(program, result).ok) faults.push(`${files[index]} ${condition}: does not verify`);
        if (expected && (await compiled(result.code)) !== expected)
          faults.push(`${files[index]} ${condition}: differs`);
      }
    });
    return {
      ok: faults.length === 0 && compiling >= LEAST_COMPILED && shares.share >= LEAST_SHARE,
      summary: `${faults.length} faults in ${compiling} of ${files.length} files that compile; renamed ${shares}`,
      details: faults,
    };
  },
};
