import { type Cell, csvFile, csvLines } from '../../platform/files/csv.ts';

const ROWS_PER_PART = 1000;

/** A function's reply is capped at 6 MB, and base64 on the way adds a third. */
const BYTES_PER_PART = 4_000_000;

export interface CsvPart {
  text: string;
  /** The cursor that the next part starts after. Null on the last. */
  next: string | null;
}

interface Sheet<Row> {
  /** Each column's cell, by its heading. */
  columns: Record<string, (row: Row) => Cell>;
  read: (range: { p_after: string; p_limit: number }) => Promise<Row[]>;
}

/** Parts join into one file, so only the first has the byte-order mark and the headings. */
export async function csvPart<Row extends { cursor: string }>(
  { columns, read }: Sheet<Row>,
  after = '',
): Promise<CsvPart> {
  const rows = await read({ p_after: after, p_limit: ROWS_PER_PART + 1 });
  const cells = Object.values(columns);
  let text = after ? '' : csvFile(Object.keys(columns), []);
  let bytes = 0;
  let last = after;

  for (const [index, row] of rows.entries()) {
    if (index === ROWS_PER_PART || bytes >= BYTES_PER_PART) return { text, next: last };
    const line = csvLines([cells.map((cell) => cell(row))]);
    text += line;
    bytes += Buffer.byteLength(line);
    last = row.cursor;
  }
  return { text, next: null };
}

/** "2026-12-25 16:08:00", which spreadsheets read as a date, unlike ISO 8601. */
export function momentCell(moment: string | null): Cell {
  return moment?.slice(0, 19).replace('T', ' ') ?? null;
}
