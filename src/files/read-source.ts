import { isUtf8 } from "node:buffer";
import { createReadStream } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { MOST_LENGTH } from "../analyze/limits";
import { FaceoffError } from "../errors";

/** The path that stands for standard input. */
export const STANDARD_INPUT = "-";

/** A UTF-16 unit takes at most three bytes, so a larger file is past the limit whatever it holds. */
const MOST_BYTES = 3 * MOST_LENGTH;

/** How messages name a path. */
export function nameOfInput(path: string): string {
  return path === STANDARD_INPUT ? "standard input" : path;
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
    const { errno = 0, message } = cause as NodeJS.ErrnoException;
    throw new FaceoffError("invalid-input", `${name}: ${getSystemErrorMap().get(errno)?.[1] ?? message}`, { cause });
  }
  if (size > MOST_BYTES) throw new FaceoffError("too-large", `${name}: past the limit of ${MOST_LENGTH} characters`);

  const bytes = Buffer.concat(chunks);
  // UTF-16 without a BOM can be valid UTF-8, but its first character then holds a zero byte.
  if (!isUtf8(bytes) || bytes.subarray(0, 2).includes(0)) {
    throw new FaceoffError("invalid-input", `${name}: not UTF-8 text; save it as UTF-8, or convert it with iconv`);
  }
  return bytes.toString();
}
