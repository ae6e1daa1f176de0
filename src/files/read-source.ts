import { isUtf8 } from "node:buffer";
import { createReadStream } from "node:fs";
import { MOST_LENGTH } from "../analyze/limits";
import { FaceoffError, misuse } from "../errors";
import { NOT_UTF8, unreadable } from "./unreadable";

/** The path that stands for standard input. */
export const STANDARD_INPUT = "-";
/** The path that stands for standard output. */
export const STANDARD_OUTPUT = "-";

/** A UTF-16 unit takes at most three bytes, so a larger file is past the limit whatever it holds. */
const MOST_BYTES = 3 * MOST_LENGTH;

/** How messages name a path. */
export function nameOfInput(path: string): string {
  return path === STANDARD_INPUT ? "standard input" : path;
}

/** Standard input can be read only once; a second reader would take it for an empty file. */
export function checkOneStandardInput(paths: readonly (string | undefined)[]): void {
  if (paths.filter((path) => path === STANDARD_INPUT).length > 1) {
    throw misuse(`Only one file can be "${STANDARD_INPUT}", standard input`);
  }
}

/** Reads a source file, or standard input, as strict UTF-8. A BOM stays. Every error names the file. */
export async function readSource(path: string): Promise<string> {
  const name = nameOfInput(path);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === STANDARD_INPUT ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > MOST_BYTES) break;
      chunks.push(chunk);
    }
  } catch (cause) {
    throw unreadable(name, cause);
  }
  if (size > MOST_BYTES) throw new FaceoffError("too-large", `${name}: past the limit of ${MOST_LENGTH} characters`);

  const bytes = Buffer.concat(chunks);
  // UTF-16 without a BOM can be valid UTF-8, but its first character then holds a zero byte.
  if (!isUtf8(bytes) || bytes.subarray(0, 2).includes(0)) {
    throw new FaceoffError("invalid-input", `${name}: ${NOT_UTF8}`);
  }
  return bytes.toString();
}
