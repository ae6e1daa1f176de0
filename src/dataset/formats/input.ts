import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import type { KeyValue, SchemaElement } from "hyparquet";
import { show } from "../../analyze/options";
import { nameOfInput, STANDARD_INPUT } from "../../files/read-source";
import { NOT_UTF8, unreadable } from "../../files/unreadable";
import type { Format } from "../choices";
import { splitArray, splitLines } from "./json-reader";
import type { RowText } from "./row-text";

export interface Input {
  readonly format: Format;
  readonly parquet?: { readonly schema: SchemaElement[]; readonly notes: KeyValue[] };
  readonly batches: AsyncIterable<RowText[]>;
  /** The share that has been read, where the size is known. */
  progress(): number | undefined;
  /** Lets go of a file or pipe that was not read to its end. */
  close?(): void;
}

/** The rows of one chunk are one task for a worker. */
const CHUNK = 128 * 1024;
/** So far into a file is its first row looked for. */
const HEAD = 64 * 1024;
const JSON_START = /^(\xef\xbb\xbf)?\s*(\{|\[\s*\S)|\n[ \t]*\{\s*"/;

/** Opens a data set of any format, which its first bytes tell. Every error names it as `name`. */
export async function openInput(path: string, name = nameOfInput(path)): Promise<Input> {
  const explain = (cause: unknown): never => {
    throw unreadable(name, cause);
  };
  const input = await open(path).catch(explain);
  async function* batches(): AsyncGenerator<RowText[]> {
    try {
      for await (const batch of input.batches) if (batch.length > 0) yield batch;
    } catch (cause) {
      explain(cause);
    }
  }
  return { ...input, batches: batches() };
}

/** Standard input and other pipes can be read only once. */
export async function isPipe(path: string): Promise<boolean> {
  if (path === STANDARD_INPUT) return true;
  const stats = await stat(path).catch(() => undefined);
  return stats !== undefined && !stats.isFile() && !stats.isDirectory();
}

export function bytesOf(path: string): Readable {
  return path === STANDARD_INPUT ? process.stdin : createReadStream(path, { highWaterMark: CHUNK });
}

async function open(path: string): Promise<Input> {
  const size = (await isPipe(path)) ? undefined : (await stat(path)).size;
  const bytes = bytesOf(path);
  const progress = () => (size && "bytesRead" in bytes ? Number(bytes.bytesRead) / size : undefined);

  const raw = await peek(bytes);
  if (raw.head.startsWith("PAR1")) {
    bytes.destroy();
    if (size === undefined) throw new Error("Parquet cannot be read from a pipe, since its index is at the end");
    return (await import("./parquet-reader")).openParquet(path);
  }
  const zipped = raw.head.startsWith("\x1f\x8b");
  // An error reaches the reader through the last stream.
  const { head, chunks } = zipped
    ? await peek(pipeline(raw.chunks, createGunzip({ chunkSize: CHUNK }), () => {}))
    : raw;
  const fault = faultOfStart(head, size !== undefined);
  if (fault) {
    bytes.destroy();
    throw new Error(fault);
  }
  const isArray = /^(\xef\xbb\xbf)?\s*\[\s*[{\]]/.test(head);
  const format = `${isArray ? "json" : "jsonl"}${zipped ? ".gz" : ""}` as const;
  return { format, batches: isArray ? splitArray(chunks) : splitLines(chunks), progress, close: () => bytes.destroy() };
}

/** Why the input is no JSON data set at all. A pipe may carry a shard of bad rows, which are rejected one by one. */
function faultOfStart(head: string, isFile: boolean): string | undefined {
  if (/^(\xff\xfe|\xfe\xff|.?\0)/.test(head)) return NOT_UTF8;
  const [firstLine] = /\S.*/.exec(Buffer.from(head, "latin1").toString()) ?? [];
  if (!isFile || firstLine === undefined || JSON_START.test(head)) return undefined;
  return `not JSON Lines, a JSON array or Parquet; it starts with ${show(firstLine)}`;
}

/** The bytes of a stream up to its first row, as Latin-1, and the whole stream again. */
async function peek(stream: Readable): Promise<{ head: string; chunks: AsyncIterable<Buffer> }> {
  const rest = stream[Symbol.asyncIterator]();
  let start = Buffer.alloc(0);
  const head = () => start.toString("latin1", 0, HEAD);
  while (start.length < HEAD && !JSON_START.test(head())) {
    const { done, value } = await rest.next();
    if (done) break;
    start = Buffer.concat([start, value]);
  }
  async function* chunks(): AsyncGenerator<Buffer> {
    try {
      yield start;
      yield* { [Symbol.asyncIterator]: () => rest };
    } finally {
      stream.destroy();
    }
  }
  return { head: head(), chunks: chunks() };
}
