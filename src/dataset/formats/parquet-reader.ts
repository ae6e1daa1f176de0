import { isUtf8 } from "node:buffer";
import { asyncBufferFromFile, parquetMetadataAsync, parquetReadObjects, parquetSchema } from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { hasLoneSurrogate } from "../json-text";
import type { Input } from "./input";
import { toJson, withEntries, withoutConversions } from "./parquet-schema";
import { MOST_ROW_BYTES, NOT_TEXT, oversized, type RowText } from "./row-text";

const ROWS_A_BATCH = 64;

/** Stands for a text that is not UTF-8: no valid one decodes to half of a surrogate pair. */
const INVALID_TEXT = "\ud800";

const PARSERS = {
  // The library's own decoder drops a BOM, and replaces bytes that are not UTF-8.
  stringFromBytes: (bytes: Uint8Array) =>
    bytes && (isUtf8(bytes) ? Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString() : INVALID_TEXT),
  timestampFromNanoseconds: (nanoseconds: bigint) => nanoseconds,
};

/** Holds one row group in memory at a time. */
export async function openParquet(path: string): Promise<Input> {
  const file = await asyncBufferFromFile(path);
  const found = await parquetMetadataAsync(file, { geoparquet: false });
  // The library assigns each value to an object, where that name is no key.
  if (found.schema.some(({ name }) => name === "__proto__")) throw new Error('a field "__proto__" cannot be read');
  // A map is read as a plain group, which keeps the type and order of its keys.
  const hasMaps = found.schema.some(({ converted_type }) => converted_type === "MAP");
  const schema = withoutConversions(found.schema).map((element) =>
    element.converted_type === "MAP" ? { ...element, converted_type: undefined } : element,
  );
  const options = { file, metadata: { ...found, schema }, compressors, parsers: PARSERS, utf8: false };
  // Spark's INT96 is obsolete, and read as the nanoseconds that it stands for.
  const logical_type = { type: "TIMESTAMP", unit: "NANOS", isAdjustedToUTC: false } as const;
  const parquet = {
    schema: found.schema.map((element) =>
      element.type === "INT96" ? { ...element, type: "INT64" as const, logical_type } : element,
    ),
    notes: found.key_value_metadata ?? [],
  };
  const tree = parquetSchema(parquet);
  let line = 0;

  async function* batches(): AsyncGenerator<RowText[]> {
    for (const { num_rows } of found.row_groups) {
      const group = await parquetReadObjects({ ...options, rowStart: line, rowEnd: line + Number(num_rows) });
      for (let start = 0; start < group.length; start += ROWS_A_BATCH) {
        yield group.slice(start, start + ROWS_A_BATCH).map((row) => {
          const stored = hasMaps ? (withEntries(row, tree) as typeof row) : row;
          const json = toJson(stored, tree);
          if (json.includes("\\ud800") && hasLoneSurrogate(json)) return { line: ++line, json, fault: NOT_TEXT };
          return Buffer.byteLength(json) > MOST_ROW_BYTES ? oversized(++line) : { line: ++line, json, stored };
        });
      }
    }
  }
  return { format: "parquet", parquet, batches: batches(), progress: () => line / Number(found.num_rows) };
}
