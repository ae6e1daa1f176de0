import { readFileSync } from "node:fs";
import { join } from "node:path";
import { renameDataset } from "faceoff-rename/dataset";
import { inFolder } from "../support/runner";

export const toLines = (rows: object[]) => rows.map((row) => `${JSON.stringify(row)}\n`).join("");

export function parseLines(text: string) {
  return text.split("\n").flatMap((line) => (line ? JSON.parse(line) : []));
}

export const readLines = (...path: string[]) => parseLines(readFileSync(join(...path), "utf8"));

/** Rows that all have names of their own, and three labels. */
export function manyRows(count: number) {
  return Array.from({ length: count }, (_, id) => ({
    id,
    label: id % 3,
    language: "python",
    code: `def task_${id}(first_${id}, second_${id}):\n    sum_${id} = first_${id} + second_${id}\n    return sum_${id}\n`,
  }));
}

/** Renames rows, or the bytes of a file, in this process. Anonymous naming unless the options say otherwise. */
export function renamed(input: object[] | string | Buffer, options = {}, files = {}) {
  return inFolder({ in: Array.isArray(input) ? toLines(input) : input, ...files }, async (folder) => {
    const output = join(folder, "out.jsonl");
    const donors = "donors" in files ? join(folder, "donors") : undefined;
    const settings = { naming: "anonymous", output, donors, jobs: 1, ...options } as const;
    const summary = await renameDataset(join(folder, "in"), settings);
    const text = readFileSync(output, "utf8");
    return {
      summary,
      text,
      get rows() {
        return parseLines(text);
      },
      rejected: summary.rejected ? readLines(summary.rejected) : [],
    };
  });
}
