import { RowBytes, type RowText } from "./row-text";

const LINE_FEED = 0x0a;
const QUOTE = 0x22;
const COMMA = 0x2c;
const BACKSLASH = 0x5c;
const OPENING = [0x5b, 0x7b];
const CLOSING = [0x5d, 0x7d];

/** The rows of JSON Lines, a batch for each chunk. */
export async function* splitLines(chunks: AsyncIterable<Buffer>, limit?: number): AsyncGenerator<RowText[]> {
  const row = new RowBytes(limit);
  let line = 1;
  for await (const chunk of chunks) {
    const rows: RowText[] = [];
    let start = 0;
    for (let end = chunk.indexOf(LINE_FEED); end >= 0; end = chunk.indexOf(LINE_FEED, start)) {
      row.add(chunk.subarray(start, end));
      row.flush(line++, rows);
      start = end + 1;
    }
    row.add(chunk.subarray(start));
    yield rows;
  }
  const last: RowText[] = [];
  row.flush(line, last);
  yield last;
}

/** The items of a JSON array. It only finds where each ends, so that a malformed one spoils no other. */
export async function* splitArray(chunks: AsyncIterable<Buffer>): AsyncGenerator<RowText[]> {
  const row = new RowBytes();
  let [line, firstLine, depth] = [1, 0, 0];
  let [inString, escaped, closed] = [false, false, false];
  for await (const chunk of chunks) {
    const rows: RowText[] = [];
    let start = 0;
    for (let at = 0; at < chunk.length; at++) {
      const byte = chunk[at] as number;
      if (byte === LINE_FEED) line++;
      if (inString) {
        inString = escaped || byte !== QUOTE;
        escaped = !escaped && byte === BACKSLASH;
      } else if (depth === 0) {
        if (closed && byte > 0x20) throw new Error(`text follows the JSON array, on line ${line}`);
        if (OPENING.includes(byte)) depth = 1;
        start = at + 1;
      } else if (depth === 1 && (byte === COMMA || CLOSING.includes(byte))) {
        row.add(chunk.subarray(start, at));
        row.flush(firstLine, rows);
        [start, firstLine] = [at + 1, 0];
        if (byte !== COMMA) [depth, closed] = [0, true];
      } else if (byte > 0x20) {
        firstLine ||= line;
        inString = byte === QUOTE;
        depth += Number(OPENING.includes(byte)) - Number(CLOSING.includes(byte));
      }
    }
    row.add(chunk.subarray(start));
    yield rows.map((item) => ({ ...item, json: onOneLine(item.json) }));
  }
  if (!closed) throw new Error(`the JSON array is cut off at line ${line}`);
}

/** No valid string holds a line break, and one that does must stay invalid: hence the tab. */
function onOneLine(json: string): string {
  return json.replace(/([[{,:"]?)[\r\n][ \t\r\n]*([\]}]?)/g, (_, before: string, after: string) =>
    before || after ? before + after : "\t",
  );
}
