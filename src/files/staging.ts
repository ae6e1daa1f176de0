import {
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { writeFile } from "node:fs/promises";
import { hostname, tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { onExit } from "signal-exit";
import { misuse } from "../errors";
import { STANDARD_OUTPUT } from "./read-source";

const STAGED = /^\.faceoff-(.*)-(\d+)-\d+\.partial$/;
let count = 0;

// Node lets a write past the size limit fail with an error. Alone, `onExit` would make it kill the process.
process.on("SIGXFSZ", () => {});

/** Output is written under hidden names beside its targets, and moved there when all of it is whole. */
export class Staging {
  private readonly moves: [temporary: string, target: string][] = [];
  private readonly temporaries: string[] = [];
  private readonly swept = new Set<string>();
  private readonly forget = onExit(() => this.removeTemporaries());

  /** The path at which to write a file or folder. A device or a named pipe cannot be replaced, and is its own. */
  stage(path: string): string {
    const target = realPath(path);
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats && !stats.isFile() && !stats.isDirectory()) return path;
    mkdirSync(dirname(target), { recursive: true });
    const temporary = this.scratch(dirname(target));
    this.moves.push([temporary, target]);
    return temporary;
  }

  /** A path for a file that is never kept. */
  scratch(folder = tmpdir()): string {
    if (!this.swept.has(folder)) sweep(folder);
    this.swept.add(folder);
    const temporary = join(folder, `.faceoff-${hostname()}-${process.pid}-${count++}.partial`);
    this.temporaries.push(temporary);
    return temporary;
  }

  /** Synchronous, so that no signal is handled between two moves. Some disks report being full only when flushed. */
  commit(): void {
    for (const [temporary] of this.moves) flush(temporary);
    for (const [temporary, target] of this.moves.splice(0)) renameSync(temporary, target);
  }

  /** Removes whatever was not committed. */
  close(): void {
    this.forget();
    this.removeTemporaries();
  }

  private removeTemporaries(): void {
    // A file that is just being opened can appear while its folder is emptied.
    for (const path of this.temporaries) rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** Writes texts to their paths. All appear whole, or the earlier ones stay. */
export async function writeWhole(files: Iterable<readonly [path: string, text: string]>): Promise<void> {
  const staging = new Staging();
  try {
    for (const [path, text] of files) await writeFile(staging.stage(path), text);
    staging.commit();
  } finally {
    staging.close();
  }
}

export function checkNotOverwritten(
  inputs: readonly (string | undefined)[],
  outputs: readonly (string | undefined)[],
): void {
  const written = outputs.flatMap((path) => (path && path !== STANDARD_OUTPUT ? realPath(path) : []));
  const input = inputs.find((path) => path && written.includes(realPath(path)));
  if (input) throw misuse(`The output would replace ${input}, which is being read`);
}

/** The absolute path with its links resolved, as far as it exists. */
export function realPath(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    const absolute = resolve(path);
    return dirname(absolute) === absolute ? absolute : join(realPath(dirname(absolute)), basename(absolute));
  }
}

function flush(path: string): void {
  const stats = statSync(path);
  if (!stats.isFile() || !(stats.mode & 0o200)) return;
  const descriptor = openSync(path, "r+");
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** A process that is killed outright cannot tidy up, so the next one does. */
function sweep(folder: string): void {
  for (const name of readdirSync(folder)) {
    const [, host, pid] = STAGED.exec(name) ?? [];
    if (host !== hostname() || isRunning(Number(pid))) continue;
    try {
      rmSync(join(folder, name), { recursive: true, force: true });
    } catch {
      // It is another user's.
    }
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== "ESRCH";
  }
}
