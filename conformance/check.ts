import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

export interface Context {
  /** The folder of public data sets. */
  data: string;
  /** A folder in which to remember the outcome of each program that was run, for repeated runs while developing. */
  cache?: string;
}

export interface Finding {
  ok: boolean;
  /** The measured figures, on one line. */
  summary: string;
  /** What went wrong, row by row. */
  details?: string[];
}

export interface Check {
  name: string;
  /** The commands that must be on the PATH. */
  needs?: string[];
  run(context: Context): Promise<Finding>;
}

export function readRows({ data }: Context, file: string) {
  const bytes = readFileSync(join(data, file));
  const text = (file.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString().trim();
  return text.startsWith("[") ? JSON.parse(text) : text.split("\n").map((line) => JSON.parse(line));
}

export function percent(share: number): string {
  return `${(share * 100).toFixed(2)}%`;
}
