import { getSystemErrorMap } from "node:util";
import { FaceoffError } from "../errors";

export const NOT_UTF8 = "not UTF-8 text; save it as UTF-8, or convert it with iconv";

/** The error for a file that cannot be read: its name and the cause, in plain words. */
export function unreadable(name: string, cause: unknown): FaceoffError {
  const { code, errno = 0, syscall, message } = cause as NodeJS.ErrnoException;
  const reason = code === "EISDIR" ? "a folder, not a file" : syscall && getSystemErrorMap().get(errno)?.[1];
  return new FaceoffError("invalid-input", `${name}: ${reason || message}`, { cause });
}
