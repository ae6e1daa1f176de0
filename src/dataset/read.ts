import { FaceoffError, orError } from "../errors";
import { openInput } from "./formats/input";
import { type Fields, parseRow } from "./json-text";

/**
 * A row with the line on which it starts, or in Parquet its number. One that cannot be read has an error instead.
 * A field that is an integer past 2^53 is a `bigint`.
 */
export type Row =
  | { readonly line: number; readonly fields: Fields; readonly error?: undefined }
  | { readonly line: number; readonly fields?: undefined; readonly error: FaceoffError };

/** Streams the rows of JSON Lines, a JSON array (either may be gzipped) or Parquet. "-" is standard input. */
export async function* readRows(path: string): AsyncGenerator<Row> {
  for await (const batch of (await openInput(path)).batches) {
    yield* batch.map((row): Row => {
      const fields = orError(() => parseRow(row));
      return fields instanceof FaceoffError ? { line: row.line, error: fields } : { line: row.line, fields };
    });
  }
}
