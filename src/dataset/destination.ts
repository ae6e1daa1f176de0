import { existsSync, mkdirSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { entry } from "../collections";
import { misuse } from "../errors";
import { STANDARD_OUTPUT } from "../files/read-source";
import { Staging } from "../files/staging";
import { type DatasetNaming, FORMATS, type Format } from "./choices";
import type { Input } from "./formats/input";
import { type Bytes, formatOfName, type Output, openBytes, openOutput } from "./formats/output";
import type { RowText } from "./formats/row-text";
import type { Rejection } from "./options";

/** Names that promise a format which this package does not write. */
const OTHER_FORMAT = /\.((csv|tsv|tar)(\.gz)?|xlsx?|arrow|feather|pkl|zip|zst|bz2|xz)$/i;

/** The files that a run writes. */
export interface Paths {
  readonly format: Format;
  readonly folder: string | undefined;
  /** One for each naming. */
  readonly files: readonly string[];
  /** Undefined when the output is a stream: they then go to standard error. */
  readonly rejected: string | undefined;
}

export function pathsFor(
  output: string,
  namings: readonly DatasetNaming[],
  asked: Format | undefined,
  input: { path: string; format: Format },
): Paths {
  const stats = output === STANDARD_OUTPUT ? undefined : statSync(output, { throwIfNoEntry: false });
  const isStream = output === STANDARD_OUTPUT || (stats && !stats.isFile() && !stats.isDirectory());
  const rejected = isStream ? undefined : `${resolve(output)}.rejected.jsonl`;
  const named = formatOfName(output);
  if (stats?.isDirectory() || /[\\/]$/.test(output) || (namings.length > 1 && !isStream && !stats && !named)) {
    const format = asked ?? input.format;
    return { format, folder: output, files: namings.map((naming) => join(output, `${naming}.${format}`)), rejected };
  }
  if (namings.length > 1) {
    throw misuse("Several namings need a folder as their output, such as -o outdir/");
  }
  if (!asked && OTHER_FORMAT.test(output)) {
    throw misuse(`${output}: this format cannot be written; the formats are ${FORMATS.join(", ")}`);
  }
  // Many a file called .json holds JSON Lines, and its harness expects them.
  const staysLines = input.format.startsWith("jsonl") && formatOfName(input.path)?.replace(".gz", "") === "json";
  const format = asked ?? (staysLines ? (named?.replace(/json\b/, "jsonl") as Format) : named) ?? "jsonl";
  return { format, folder: undefined, files: [output], rejected };
}

/** Where the rows and the rejected rows go. Nothing appears under its own name before it is kept. */
export class Destination {
  private readonly outputs: Output[] = [];
  private writing: Promise<unknown> = Promise.resolve();
  private readonly staging = new Staging();
  private readonly rejectedStaging = new Staging();
  private rejected: Bytes | undefined;

  constructor(private readonly paths: Paths) {}

  async open(input: Input): Promise<void> {
    const { folder, files, format } = this.paths;
    // A new folder appears in one move, with all its files.
    const newFolder = folder !== undefined && !existsSync(folder) ? this.staging.stage(folder) : undefined;
    if (newFolder) mkdirSync(newFolder);
    for (const file of files) {
      const isStream = file === STANDARD_OUTPUT;
      const path = newFolder ? join(newFolder, basename(file)) : isStream ? file : this.staging.stage(file);
      const scratch = () => this.staging.scratch(path === file ? undefined : dirname(newFolder ?? path));
      this.outputs.push(await openOutput(path, format, input, scratch));
    }
  }

  /** Takes a batch for each output. It is written while the next is renamed, so the next call reports a failure. */
  async write(batches: readonly (readonly RowText[])[]): Promise<void> {
    await this.writing;
    this.writing = Promise.all(this.outputs.map((output, place) => output.write(entry(batches, place))));
    this.writing.catch(() => {});
  }

  async reject(rejection: Rejection): Promise<void> {
    const { rejected: path } = this.paths;
    this.rejected ??= openBytes(path === undefined ? process.stderr : this.rejectedStaging.stage(path));
    await this.rejected.write(`${JSON.stringify(rejection)}\n`);
  }

  async keepRejected(): Promise<void> {
    await this.rejected?.end();
    this.rejectedStaging.commit();
  }

  async keepAll(): Promise<void> {
    await this.writing;
    for (const output of this.outputs) await output.end();
    await this.keepRejected();
    this.staging.commit();
    // An earlier run's list would be taken for this one's.
    if (!this.rejected && this.paths.rejected) rmSync(this.paths.rejected, { force: true });
  }

  close(): void {
    for (const open of [...this.outputs, this.rejected, this.staging, this.rejectedStaging]) open?.close();
  }
}
