import { type KeyValue, parquetSchema, type SchemaElement, type SchemaTree } from "hyparquet";
import { ByteWriter, ParquetWriter } from "hyparquet-writer";
import { type Fields, parseRow } from "../json-text";
import { FULLEST_RECORD, RECORD_FIELD } from "../record";
import { bytesOf, type Input } from "./input";
import { splitLines } from "./json-reader";
import { type Bytes, jsonOutput, type Output, openBytes } from "./output";
import { isText, withoutConversions } from "./parquet-schema";
import { NOTHING, type Shape, schemaOf, toStored, widen, widenMembers } from "./shapes";

/** The length, as JSON, of the rows of one row group. */
const GROUP_LENGTH = 4 * 2 ** 20;
/** Second copies of the schema, which would hide the added column or be ignored for it. */
const STALE_NOTES = ["ARROW:schema", "org.apache.spark.sql.parquet.row.metadata"];

/** Keeps the input's schema. Only columns of text can have changed, so the others are written as they were stored. */
export function fromParquet(bytes: Bytes, input: NonNullable<Input["parquet"]>): Output {
  const columns = parquetSchema(input).children.filter(({ element }) => element.name !== RECORD_FIELD);
  const textual = columns.filter(isTextual).map(({ element }) => element.name);
  const notes = input.notes.filter(({ key }) => !STALE_NOTES.includes(key));
  let file: RowGroups | undefined;
  let record = widen(NOTHING, JSON.stringify(FULLEST_RECORD));
  return {
    async write(rows) {
      for (const { line, json, stored } of rows) {
        const fields = parseRow({ line, json });
        const recordJson = JSON.stringify(fields[RECORD_FIELD]);
        if (!file) {
          // The type of the seed is the one thing that varies.
          record = widen(record, recordJson);
          file = new RowGroups(bytes, [...columns.map(elementsOf), schemaOf(RECORD_FIELD, record)], notes);
        }
        const changed = Object.fromEntries(textual.map((name) => [name, fields[name]]));
        await file.add({ ...stored, ...changed, [RECORD_FIELD]: toStored(recordJson, record) }, json.length);
      }
    },
    end: async () => file?.end(),
    close: bytes.close,
  };
}

/** The schema must fit every row and come before the first, so the rows wait in a temporary file. */
export function fromJson(bytes: Bytes, temporary: string): Output {
  const waiting = jsonOutput(openBytes(temporary), "jsonl");
  const columns = new Map<string, Shape>();
  return {
    write(rows) {
      for (const { json } of rows) widenMembers(columns, json);
      return waiting.write(rows);
    },
    async end() {
      await waiting.end();
      columns.set(RECORD_FIELD, widen(columns.get(RECORD_FIELD) ?? NOTHING, JSON.stringify(FULLEST_RECORD)));
      const file = new RowGroups(
        bytes,
        [...columns].map((column) => schemaOf(...column)),
        [],
      );
      for await (const rows of splitLines(bytesOf(temporary), Number.POSITIVE_INFINITY)) {
        for (const { json } of rows) {
          await file.add(toStored(json, { kind: "group", members: columns }) as Fields, json.length);
        }
      }
      await file.end();
    },
    close() {
      waiting.close();
      bytes.close();
    },
  };
}

function isTextual({ element, children }: SchemaTree): boolean {
  return children.length > 0 ? children.every(isTextual) : isText(element) || element.type === "BOOLEAN";
}

function elementsOf({ element, children }: SchemaTree): SchemaElement[] {
  return [element, ...children.flatMap(elementsOf)];
}

class RowGroups {
  private readonly buffer = new ByteWriter();
  private readonly schema: SchemaElement[];
  private readonly names: string[];
  private readonly writer: ParquetWriter;
  private rows: Fields[] = [];
  private length = 0;

  constructor(
    private readonly bytes: Bytes,
    columns: SchemaElement[][],
    kvMetadata: KeyValue[],
  ) {
    this.names = columns.flatMap(([column]) => column?.name ?? []);
    this.schema = [{ name: "schema", num_children: columns.length }, ...columns.flat()];
    const schema = withoutConversions(this.schema);
    this.writer = new ParquetWriter({ writer: this.buffer, schema, kvMetadata, statistics: false });
  }

  async add(row: Fields, length: number): Promise<void> {
    this.rows.push(row);
    this.length += length;
    if (this.length >= GROUP_LENGTH) await this.writeGroup();
  }

  async end(): Promise<void> {
    await this.writeGroup();
    // The library miswrites the logical type of an integer, and its converted type says the same.
    this.writer.schema = this.schema.map((element) =>
      element.logical_type?.type === "INTEGER" ? { ...element, logical_type: undefined } : element,
    );
    await this.writer.finish();
    await this.drain();
    await this.bytes.end();
  }

  private async writeGroup(): Promise<void> {
    const { rows } = this;
    [this.rows, this.length] = [[], 0];
    const columnData = this.names.map((name) => ({ name, data: rows.map((row) => row[name]), offsetIndex: false }));
    await this.writer.write({ columnData, rowGroupSize: rows.length });
    await this.drain();
  }

  private async drain(): Promise<void> {
    await this.bytes.write(this.buffer.getBytes());
    this.buffer.index = 0;
  }
}
