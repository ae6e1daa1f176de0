import { isUtf8 } from "node:buffer";
import { MOST_LENGTH } from "../../analyze/limits";
import type { ErrorCode } from "../../errors";

export const MOST_ROW_BYTES = MOST_LENGTH;

export interface Fault {
  readonly code: ErrorCode;
  readonly cause: string;
}

/** A row of any format as one line of JSON. Kept as text, its numbers, escapes and key order cannot change. */
export interface RowText {
  /** The line on which it starts, or in Parquet its number; from 1. */
  readonly line: number;
  readonly json: string;
  /** Why it could not be read. */
  readonly fault?: Fault;
  /** A Parquet row's values as they are stored. */
  readonly stored?: Readonly<Record<string, unknown>>;
}

export function oversized(line: number): RowText {
  return {
    line,
    json: "",
    fault: { code: "too-large", cause: `The row is past the limit of ${MOST_ROW_BYTES} bytes` },
  };
}

export const NOT_TEXT: Fault = { code: "invalid-input", cause: "The row is not UTF-8 text" };

/** Gathers the bytes of one row across chunks. Past the limit it only counts them. */
export class RowBytes {
  private parts: Buffer[] = [];
  private size = 0;

  constructor(private readonly limit = MOST_ROW_BYTES) {}

  add(bytes: Buffer): void {
    this.size += bytes.length;
    if (this.size <= this.limit) this.parts.push(bytes);
  }

  /** Moves the row, unless it is blank, to `rows`. */
  flush(line: number, rows: RowText[]): void {
    const { parts, size } = this;
    [this.parts, this.size] = [[], 0];
    if (size > this.limit) return void rows.push(oversized(line));
    const bytes = Buffer.concat(parts);
    // `trim` also takes a BOM, which files that were joined have on later lines too.
    const json = bytes.toString().trim();
    if (!isUtf8(bytes)) rows.push({ line, json, fault: NOT_TEXT });
    else if (json) rows.push({ line, json });
  }
}
