import { FaceoffError } from "faceoff-rename";
import { expect } from "vitest";

/** The `FaceoffError` that some work throws. */
export function errorOf(work) {
  try {
    work();
  } catch (error) {
    expect(error).toBeInstanceOf(FaceoffError);
    return error;
  }
  throw new Error("Expected an error");
}
