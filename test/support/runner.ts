import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { availableParallelism, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { execa, execaSync } from "execa";
import pMap from "p-map";

/** A whole program. A runner may read further fields, such as `ext`. */
export interface Submission {
  code: string;
  [detail: string]: unknown;
}

export interface Outcome {
  /** It compiled, and exited with status 0 in time. */
  ok: boolean;
  stdout: string;
  stderr: string;
}

/** Compiles and runs programs with a language's own toolchain. Taking many at once lets it share the start-up cost. */
export interface Runner {
  /** The commands that must be on the PATH. */
  needs: string[];
  run(submissions: Submission[]): Promise<Outcome[]>;
}

export function isInstalled(command: string): boolean {
  return execaSync("which", [command], { reject: false }).exitCode === 0;
}

export async function exec(command: string, args: string[], options = {}): Promise<Outcome> {
  const settings = { reject: false, stdin: "ignore", stripFinalNewline: false, timeout: 120_000, ...options } as const;
  const { failed, stdout, stderr, shortMessage } = await execa(command, args, settings);
  return { ok: !failed, stdout: stdout ?? "", stderr: stderr || shortMessage || "" };
}

/** Writes the files, by relative path, into a new folder that lasts as long as the work. */
export async function inFolder<Result>(files: Record<string, string>, work: (folder: string) => Promise<Result>) {
  const folder = await mkdtemp(join(tmpdir(), "faceoff-"));
  try {
    for (const [path, text] of Object.entries(files)) {
      await mkdir(dirname(join(folder, path)), { recursive: true });
      await writeFile(join(folder, path), text);
    }
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

export function onAllCores<Item, Result>(items: Iterable<Item>, work: (item: Item, index: number) => Promise<Result>) {
  return pMap(items, work, { concurrency: availableParallelism() });
}
