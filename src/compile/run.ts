import { type ExecFileException, execFile } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { promisify } from "node:util";
import { FaceoffError } from "../errors";
import type { Verdict } from "../rename/rename";
import type { Attempt } from "./toolchains";

const MOST_SECONDS = 120;
const MOST_OUTPUT_BYTES = 64 * 2 ** 20;
const MOST_REASON_LENGTH = 2000;

/** Runs a compiler, without a shell, on a copy of the code in a folder of its own. */
export async function runCompiler(attempt: Attempt, code: string, flags: readonly string[]): Promise<Verdict> {
  const { command, args, file, text = code, env, flagsFirst } = attempt;
  const executable = basename(command) === command ? command : resolve(command);
  const folder = await mkdtemp(join(tmpdir(), "faceoff-"));
  try {
    await writeFile(join(folder, file), text);
    const allArgs = flagsFirst ? [...flags, ...args, file] : [...args, ...flags, file];
    const limits = { timeout: MOST_SECONDS * 1000, maxBuffer: MOST_OUTPUT_BYTES };
    return await promisify(execFile)(executable, allArgs, {
      cwd: folder,
      env: { ...process.env, ...env },
      ...limits,
    }).then(
      (): Verdict => ({ ok: true }),
      (failure) => ({ ok: false, reason: complaint(command, failure) }),
    );
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** What the compiler said against the code. Throws if it never reached a verdict. */
function complaint(command: string, failure: ExecFileException): string {
  const { code, killed, signal, stdout = "", stderr = "" } = failure;
  if (code === "ENOENT" || code === "EACCES") {
    const message = `The compile check needs "${command}": install it and put it on the PATH, or name another compiler`;
    throw new FaceoffError("missing-dependency", message, { cause: failure });
  }
  if (killed) throw new FaceoffError("too-large", `"${command}" did not finish in ${MOST_SECONDS} seconds`);
  return `${stderr}${stdout}`.trim().slice(0, MOST_REASON_LENGTH) || `"${command}" ended with ${signal ?? code}`;
}
