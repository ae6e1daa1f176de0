import type { Language } from "./program/types";

export type ErrorCode =
  | "syntax"
  | "ambiguous-language"
  | "not-loaded"
  | "invalid-option"
  | "invalid-input"
  | "unknown-name"
  | "conflict"
  | "empty-donor"
  | "too-large"
  | "too-deep"
  | "not-supported"
  | "missing-dependency"
  | "verification"
  | "rejected";

/** A place in a text. Lines and columns count from 1; columns are UTF-16 units. */
export interface Position {
  line: number;
  column: number;
}

/** The one error class of the package. `code` is stable, the message is for people. */
export class FaceoffError extends Error {
  override readonly name = "FaceoffError";
  readonly code: ErrorCode;
  readonly line: number | undefined;
  readonly column: number | undefined;
  /** For "not-loaded": the language to load. */
  readonly language: Language | undefined;

  constructor(
    code: ErrorCode,
    message: string,
    details: Partial<Position> & { cause?: unknown; language?: Language } = {},
  ) {
    const { line, column, cause, language } = details;
    super(line === undefined ? message : `${message} (line ${line}, column ${column})`, cause ? { cause } : undefined);
    this.code = code;
    this.line = line;
    this.column = column;
    this.language = language;
  }
}

export function positionAt(text: string, offset: number): Position {
  const lines = text.slice(0, Math.max(offset, 0)).split(/\r\n|\r|\n/);
  const lastLine = (lines.at(-1) ?? "").replace(/^\uFEFF/, "");
  return { line: lines.length, column: lastLine.length + 1 };
}

/** Says which of several inputs an error is about. */
export function blaming<Result>(input: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof FaceoffError) error.message = `In the ${input}: ${error.message}`;
    throw error;
  }
}

/** The error for options or flags that do not go together. */
export function misuse(message: string): FaceoffError {
  return new FaceoffError("invalid-option", message);
}

/** The result of some work, or the package's own error that it throws. Given a code, only such an error is caught. */
export function orError<Result>(work: () => Result, code?: ErrorCode): Result | FaceoffError {
  try {
    return work();
  } catch (error) {
    if (error instanceof FaceoffError && error.code === (code ?? error.code)) return error;
    throw error;
  }
}
