import { CommanderError } from "commander";
import { type ErrorCode, FaceoffError } from "../errors";

/** `failed`: the code was read and found wanting. `trouble`: the command could not be carried out as given. */
export const EXIT = { ok: 0, failed: 1, trouble: 2 } as const;

const TROUBLE: readonly ErrorCode[] = [
  "invalid-option",
  "invalid-input",
  "unknown-name",
  "ambiguous-language",
  "missing-dependency",
];

/** Prints an error as one line and sets the exit code. Only a fault of the package itself shows its stack. */
export function report(error: unknown): void {
  if (error instanceof CommanderError) {
    // Commander has printed its message, or the help.
    process.exitCode = error.exitCode === 0 ? EXIT.ok : EXIT.trouble;
    return;
  }
  const expected = error instanceof FaceoffError || (error instanceof Error && "syscall" in error);
  console.error("faceoff:", expected ? oneLine(error.message) : error);
  process.exitCode = error instanceof FaceoffError && !TROUBLE.includes(error.code) ? EXIT.failed : EXIT.trouble;
}

export function toJson(value: unknown): string {
  return `${JSON.stringify(value, undefined, 2)}\n`;
}

export function printJson(value: unknown): void {
  process.stdout.write(toJson(value));
}

/** Prints rows with their columns aligned. */
export function printTable(rows: readonly (readonly string[])[]): void {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, cell.length);
  }
  const lines = rows.map((row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  "));
  process.stdout.write(lines.map((line) => `${oneLine(line).trimEnd()}\n`).join(""));
}

/** Messages quote the user's code, whose line breaks and escape codes must not reach the terminal. */
function oneLine(text: string): string {
  return text.replace(/\p{Cc}+/gu, " ");
}
