import { createWriteStream } from "node:fs";
import type { Writable } from "node:stream";
import { finished, pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { STANDARD_OUTPUT } from "../../files/read-source";
import { FORMATS, type Format } from "../choices";
import type { Input } from "./input";
import type { RowText } from "./row-text";

export interface Output {
  write(rows: readonly RowText[]): Promise<void>;
  /** Completes the file. */
  end(): Promise<void>;
  /** Lets go of the file, complete or not. */
  close(): void;
}

export interface Bytes {
  write(chunk: string | Uint8Array): Promise<void>;
  end(): Promise<void>;
  close(): void;
}

export function formatOfName(path: string): Format | undefined {
  const name = path.toLowerCase().replace(/\.ndjson(?=(\.gz)?$)/, ".jsonl");
  return FORMATS.find((format) => name.endsWith(`.${format}`)) ?? (name.endsWith(".gz") ? "jsonl.gz" : undefined);
}

export function jsonOutput(bytes: Bytes, format: Format): Output {
  const isArray = format.replace(".gz", "") === "json";
  let count = 0;
  const frame = ({ json }: RowText) => (isArray ? `${count++ === 0 ? "[" : ","}\n${json}` : `${json}\n`);
  return {
    write: (rows) => bytes.write(rows.map(frame).join("")),
    async end() {
      if (isArray) await bytes.write("\n]\n");
      await bytes.end();
    },
    close: bytes.close,
  };
}

/** `scratch` gives the path of a temporary file. */
export async function openOutput(path: string, format: Format, input: Input, scratch: () => string): Promise<Output> {
  if (format !== "parquet") return jsonOutput(openBytes(path, format.endsWith(".gz")), format);
  const { fromJson, fromParquet } = await import("./parquet-writer");
  return input.parquet ? fromParquet(openBytes(path), input.parquet) : fromJson(openBytes(path), scratch());
}

/** Each write waits until the bytes are taken, so a slow reader holds the whole run back and no queue grows. */
export function openBytes(path: string | Writable, zipped = false): Bytes {
  const isOwn = typeof path === "string" && path !== STANDARD_OUTPUT;
  const target: Writable = isOwn ? createWriteStream(path) : typeof path === "string" ? process.stdout : path;
  const gzip = zipped ? createGzip() : undefined;
  const done = gzip ? pipeline(gzip, target, { end: isOwn }) : isOwn ? finished(target) : undefined;
  // The next write, or the end, reports a failure.
  done?.catch(() => {});
  const stream = gzip ?? target;
  return {
    write: (chunk) =>
      new Promise((resolve, reject) => {
        // A gzip stream that is destroyed never answers the write that it was busy with.
        const settle = (error?: Error | null) => {
          stream.off("error", settle);
          if (error) reject(target.errored ?? error);
          else resolve();
        };
        stream.on("error", settle).write(chunk, settle);
      }),
    async end() {
      if (done) stream.end();
      await done;
    },
    close: () => void (done && stream.destroy()),
  };
}
