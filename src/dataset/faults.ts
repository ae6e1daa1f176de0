// What goes wrong with one row or file, and must not stop the others.
import { type ErrorCode, FaceoffError } from "../errors";
import type { Rejection } from "./options";

/** The result of some work, or the package's own error that it throws. Given a code, only such an error is caught. */
export function orError<Result>(work: () => Result, code?: ErrorCode): Result | FaceoffError {
  try {
    return work();
  } catch (error) {
    if (error instanceof FaceoffError && error.code === (code ?? error.code)) return error;
    throw error;
  }
}

/** Throws what is no fault of the row, and would befall every other. */
export function faultOf(error: unknown): Pick<Rejection, "code" | "cause"> {
  if (!(error instanceof FaceoffError)) return { code: "internal", cause: String(error) };
  if (error.code === "missing-dependency" || error.code === "invalid-option") throw error;
  return { code: error.code, cause: error.message };
}
