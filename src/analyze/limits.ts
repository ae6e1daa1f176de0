import { FaceoffError } from "../errors";

/** In UTF-16 units, for the code and its companions together. */
export const MOST_LENGTH = 16 * 2 ** 20;

export function checkLength(length: number): void {
  if (length > MOST_LENGTH) {
    throw new FaceoffError("too-large", `The code has ${length} characters; the limit is ${MOST_LENGTH}`);
  }
}

/** Runs work that recurses over a syntax tree, and reports a full call stack as nesting past the limit. */
export function withinStack<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Error) || !/call stack size|too much recursion/.test(error.message)) throw error;
    throw new FaceoffError("too-deep", "The code is nested too deeply to analyse");
  }
}
