import { createHash } from "node:crypto";
import type { RowView } from "../dataset/layouts/layout";
import type { FieldOptions } from "../dataset/layouts/plain";
import { viewRow } from "../dataset/layouts/recognise";
import { readRows } from "../dataset/read";
import { FaceoffError } from "../errors";

/** A row whose id is unique, and whose description is cut to its first paragraph. */
export interface Row extends RowView {
  readonly line: number;
}

export interface Rejection {
  line: number;
  reason: string;
}

export interface DataSet {
  readonly rows: readonly Row[];
  readonly unreadable: readonly Rejection[];
  /** Of all that a study reads in the rows, so the same for any format and line ending. */
  readonly sha256: string;
}

export async function readDataSet(path: string, options: FieldOptions): Promise<DataSet> {
  const rows = new Map<string, Row>();
  const unreadable: Rejection[] = [];
  const hash = createHash("sha256");
  for await (const { line, fields, error } of readRows(path)) {
    try {
      if (error) throw error;
      const view = viewRow(fields, options);
      const id = rows.has(view.id) ? `${view.id} (${rows.size + 1})` : view.id;
      const description = firstParagraph(view.description ?? "") || undefined;
      rows.set(id, { ...view, id, description, line });
      hash.update(JSON.stringify([id, view.code, view.companions, description, view.label, view.project]));
    } catch (error) {
      unreadable.push(rejectionOf(line, error));
    }
  }
  return { rows: [...rows.values()], unreadable, sha256: hash.digest("hex") };
}

/** Throws again an error that is not the row's fault. */
export function rejectionOf(line: number, error: unknown): Rejection {
  if (!(error instanceof FaceoffError) || error.code === "missing-dependency") throw error;
  return { line, reason: error.message };
}

/** What CodeSearchNet takes for the summary. The rest lists parameters, whose names would not follow a rename. */
function firstParagraph(text: string): string {
  const unmarked = text.replace(/^[ \t]*(?:\/\/+|\/?\*+\/?|#+)/gm, "").trim();
  const [paragraph = ""] = unmarked.split(/\n\s*(?:\n|[@:]\w|>>>|(?:Args|Returns|Parameters):)/);
  return paragraph.replace(/\s+/g, " ").trim();
}
