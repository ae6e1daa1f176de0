import { existsSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { exec, inFolder, type Outcome, onAllCores, type Runner, type Submission } from "../runner";

const HOST = fileURLToPath(new URL("RunAll.java", import.meta.url));
/** The compiler warms up faster without the optimising JIT. */
export const QUICK_START = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];
const LEAST_PER_JVM = 100;

/** Each `package` line starts a file. A file is named after its public class unless the `filename` option names it. */
function filesOf({ code, options }: Submission): [string, string][] {
  return code.split(/^(?=package )/m).map((text, index) => {
    const named = /^ *public (?:\w+ )*?(?:class|interface|enum|record) (\S+?)[\s<({]/m.exec(text)?.[1] ?? "Main";
    const given = index === 0 ? options?.filename : undefined;
    return [`${index}/${given ?? `${named}.java`}`, text];
  });
}

function runInOneJvm(submissions: Submission[]): Promise<Outcome[]> {
  const files = submissions.flatMap((one, index) => filesOf(one).map(([path, text]) => [`${index}/${path}`, text]));
  return inFolder(Object.fromEntries(files), async (cwd) => {
    const folders = submissions.map((_, index) => String(index));
    const host = await exec("java", [...QUICK_START, HOST, ...folders], { cwd, timeout: 900_000 });
    return folders.map((folder) => {
      const read = (name) => existsSync(join(cwd, folder, name)) && readFileSync(join(cwd, folder, name), "utf8");
      return { ok: read("ok") === "", stdout: read("stdout") || "", stderr: read("stderr") || host.stderr };
    });
  });
}

export const javaRunner: Runner = {
  needs: ["java", "javac"],
  async run(submissions) {
    const size = Math.max(LEAST_PER_JVM, Math.ceil(submissions.length / availableParallelism()));
    const batches = [];
    for (let start = 0; start < submissions.length; start += size) batches.push(submissions.slice(start, start + size));
    return (await onAllCores(batches, runInOneJvm)).flat();
  },
};
