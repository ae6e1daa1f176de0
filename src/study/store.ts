import { appendFileSync, existsSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { isObject } from "../dataset/json-text";
import { sha256 } from "../dataset/sha256";
import { FaceoffError } from "../errors";

const HEADER = { format: "faceoff-answers", version: 1 };
const LINE_FEED = 10;

/** A map in a JSON Lines file, to which each value is appended as it is set. Keys are kept as their SHA-256. */
export class Store<Value> {
  private readonly values = new Map<string, Value>();

  /** With `readOnly`, new values are only held in memory. */
  constructor(
    private readonly path: string,
    private readonly readOnly = false,
  ) {
    const bytes = existsSync(path) ? readFileSync(path) : Buffer.alloc(0);
    let start = 0;
    for (let line = 1, end = bytes.indexOf(LINE_FEED); end >= 0; line++, end = bytes.indexOf(LINE_FEED, start)) {
      this.take(bytes.toString("utf8", start, end).trim(), line);
      start = end + 1;
    }
    if (readOnly) return;
    if (start === 0) writeFileSync(path, `${JSON.stringify(HEADER)}\n`);
    // A run that was killed may have left half a line.
    else if (start < bytes.length) truncateSync(path, start);
  }

  get(key: string): Value | undefined {
    return this.values.get(sha256(key));
  }

  set(key: string, value: Value): void {
    const hash = sha256(key);
    this.values.set(hash, value);
    if (!this.readOnly) appendFileSync(this.path, `${JSON.stringify({ key: hash, value })}\n`);
  }

  private take(text: string, line: number): void {
    if (text === "" && line > 1) return;
    const saved = parseObject(text);
    if (line === 1) checkFormat(this.path, saved, HEADER);
    else if (typeof saved?.key === "string") this.values.set(saved.key, saved.value as Value);
    else throw new FaceoffError("invalid-input", `${this.path}: line ${line} is damaged; delete it to ask again`);
  }
}

/** Undefined for anything but a JSON object. */
export function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    const value = JSON.parse(text);
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

export function checkFormat(path: string, found: Record<string, unknown> | undefined, wanted: typeof HEADER): void {
  if (found?.format !== wanted.format) throw new FaceoffError("invalid-input", `${path}: not a ${wanted.format} file`);
  if (found.version !== wanted.version) {
    const message = `${path}: format version ${found.version}, but this release reads version ${wanted.version}`;
    throw new FaceoffError("invalid-input", message);
  }
}
