import { symlink } from "node:fs/promises";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";
import { transform } from "esbuild";
import { inFolder, type Outcome, onAllCores, type Runner, type Submission } from "../runner";

const PACKAGES = fileURLToPath(new URL("../../../node_modules", import.meta.url));
const TIMEOUT = 60_000;

/** Runs each program from its own file, in a worker thread: as isolated as a process, and quicker to start. */
export const runner: Runner = {
  needs: [],
  async run(submissions) {
    const files = await Promise.all(submissions.map(toFile));
    return inFolder(Object.fromEntries(files), async (folder) => {
      await symlink(PACKAGES, join(folder, "node_modules"));
      return onAllCores(files, ([name]) => runFile(join(folder, name)));
    });
  },
};

/** `ext` may ask for JSX or TypeScript, or be "global" for a script that runs in the global scope, as in a browser. */
async function toFile({ code, ext }: Submission, index: number): Promise<[string, string]> {
  if (ext === "global") return [`${index}.cjs`, `require("node:vm").runInThisContext(${JSON.stringify(code)})`];
  if (ext !== "jsx" && ext !== "ts" && ext !== "tsx") {
    return [`${index}.${/^(?:import|export) /m.test(code) ? "mjs" : "cjs"}`, code];
  }
  const compiled = await transform(code, { loader: ext, format: "cjs", target: "node20" }).then(
    (result) => result.code,
    (error) => `throw new SyntaxError(${JSON.stringify(error.message)})`,
  );
  return [`${index}.cjs`, compiled];
}

async function runFile(file: string): Promise<Outcome> {
  const worker = new Worker(file, { stdout: true, stderr: true, execArgv: [], env: { NO_COLOR: "1" } });
  const timer = setTimeout(() => worker.terminate(), TIMEOUT);
  let thrown = "";
  worker.on("error", (error) => {
    thrown = String(error?.stack ?? error);
  });
  const exit = new Promise((resolve) => worker.on("exit", resolve));
  const [status, stdout, stderr] = await Promise.all([exit, text(worker.stdout), text(worker.stderr)]);
  clearTimeout(timer);
  // A failed `console.assert` only writes a line.
  return { ok: status === 0 && !stderr.includes("Assertion failed"), stdout, stderr: stderr + thrown };
}
