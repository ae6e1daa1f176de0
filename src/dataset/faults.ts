// What goes wrong with one row or file, and must not stop the others.
import { FaceoffError } from "../errors";
import type { Rejection } from "./options";

/** Throws what is no fault of the row, and would befall every other. */
export function faultOf(error: unknown): Pick<Rejection, "code" | "cause"> {
  if (!(error instanceof FaceoffError)) return { code: "internal", cause: String(error) };
  if (error.code === "missing-dependency" || error.code === "invalid-option") throw error;
  return { code: error.code, cause: error.message };
}
