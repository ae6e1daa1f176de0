import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { analyze, verify } from "faceoff-rename";
import { CONDITIONS } from "../../../test/support/conditions";
import { exec, inFolder } from "../../../test/support/runner";
import { QUICK_START } from "../../../test/support/runners/java";
import { donorFor } from "../../behaviour";
import type { Check } from "../../check";
import { Shares } from "../../shares";

const COMPARER = fileURLToPath(new URL("SameInstructions.java", import.meta.url));
const ASM = ["", ".commons", ".tree", ".util"].map(
  (part) => `--add-exports=java.base/jdk.internal.org.objectweb.asm${part}=ALL-UNNAMED`,
);

/** The sources of these packages, renamed file by file under the module boundary, compile to the same instructions. */
export function jdkCheck(module: string, packages: string[], leastRenamed: number): Check {
  return {
    name: `JDK ${packages.join(", ")}`,
    needs: ["java", "javac", "unzip"],
    async run() {
      const sources = await readSources(module, packages);
      const files: Record<string, string> = {};
      const details: string[] = [];
      const shares = new Shares();
      let renamed = 0;
      for (const [index, { path, code }] of sources.entries()) {
        const program = analyze(code, { filename: path, boundary: "module" });
        const donor = donorFor(sources, index, "java");
        files[`original/${path}`] = code;
        for (const [condition, apply] of Object.entries(CONDITIONS)) {
          const result = apply(program, donor, { seed: index });
          files[`${condition}/${path}`] = result.code;
          if (!verify(program, result).ok) details.push(`${condition}/${path} does not verify`);
          if (condition !== "anonymous") continue;
          shares.add(program, result);
          renamed += program.bindings.filter(({ eligible }) => eligible).length;
        }
      }

      const args = [...QUICK_START, ...ASM, COMPARER, module, "original", ...Object.keys(CONDITIONS)];
      const { ok, stdout, stderr } = await inFolder(files, (cwd) => exec("java", args, { cwd, timeout: 900_000 }));
      const differences = stdout.trim().split("\n");
      const classes = Number(differences.pop());
      details.push(...(ok ? differences : [stderr.slice(0, 4000)]));
      return {
        ok: details.length === 0 && classes >= sources.length / 2 && renamed >= leastRenamed,
        summary: `${details.length} faults in ${classes} classes of ${sources.length} files; ${renamed} bindings renamed, ${shares}`,
        details,
      };
    },
  };
}

/** They come from the JDK that compiles them, since they use its internals. */
async function readSources(module: string, packages: string[]) {
  const { stderr } = await exec("java", ["-XshowSettings:properties", "-version"]);
  const archive = join(/java\.home = (.*)/.exec(stderr)[1], "lib/src.zip");
  if (!existsSync(archive)) throw new Error(`${archive} is missing: install the JDK's sources (openjdk-17-source)`);
  const folders = packages.map((name) => name.replaceAll(".", "/"));
  return inFolder({}, async (cwd) => {
    await exec("unzip", ["-q", archive, ...folders.map((folder) => `${module}/${folder}/*`)], { cwd });
    return folders.flatMap((folder) =>
      readdirSync(join(cwd, module, folder))
        .filter((name) => name.endsWith(".java"))
        .map((name) => ({ path: `${folder}/${name}`, code: readFileSync(join(cwd, module, folder, name), "utf8") })),
    );
  });
}
