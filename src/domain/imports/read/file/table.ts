import { HEADER_SEARCH_ROWS, MAXIMUM_COLUMNS, MAXIMUM_ROWS } from '../limits.ts';
import { BadFile } from '../problems.ts';
import type { SkippedRow } from '../types.ts';
import { cleanName } from '../values/text.ts';
import { type Row, rowsOf } from './rows.ts';

export interface Table {
  headers: string[];
  /** The headers as `headerKey` spells them. */
  keys: string[];
  /** Those with no more cells than there are headers. Some programs drop empty cells at the end. */
  rows: Row[];
  malformed: SkippedRow[];
}

const SEPARATORS = [',', ';', '\t', '|'];
const HEADER_SEARCH_LENGTH = 1_000_000;

/** One spelling for `Buyer E-mail`, `buyer_e_mail` and `BUYER E-MAIL `. */
export function headerKey(header: string): string {
  return header
    .slice(0, 100)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}$]/gu, '');
}

function commonestWidth(rows: Row[]): number {
  const groups = Map.groupBy(rows, (row) => row.cells.length);
  return [...groups].sort(([a, ofA], [b, ofB]) => ofB.length - ofA.length || b - a)[0]?.[0] ?? 0;
}

function firstRows(text: string, separator: string): Row[] {
  const rows: Row[] = [];
  for (const row of rowsOf(text.slice(0, HEADER_SEARCH_LENGTH), separator)) {
    if (rows.push(row) === HEADER_SEARCH_ROWS) break;
  }
  return rows.filter((row) => !row.strayQuote && row.cells.length > 1);
}

/** The row with the most familiar headers, or else the first full row of the most regular table. */
function findHeader(
  text: string,
  separators: string[],
  isFamiliar: (key: string) => boolean,
): { header: Row; separator: string } {
  const candidates = separators.flatMap((separator) => {
    const rows = firstRows(text, separator);
    const width = commonestWidth(rows);
    const regular = rows.filter(({ cells }) => cells.length === width);
    const firstFull = regular.find(({ cells }) => cells.filter(Boolean).length > width / 2);
    return rows.map((header) => {
      const familiar = new Set(header.cells.map(headerKey).filter(isFamiliar)).size;
      const regularity = header === firstFull ? regular.length * width : 0;
      // Cells such as "Test" and "Refunded" are familiar too, but stand beside numbers.
      const isData = header.cells.some((cell) => /^[\d.,:/ -]+$|\S@\S/.test(cell));
      const score = familiar > (isData ? 3 : 1) ? familiar : 0;
      return { header, separator, score, regularity, isData };
    });
  });
  const [best] = candidates.sort((a, b) => b.score - a.score || b.regularity - a.regularity);
  if (!best || (best.score === 0 && (best.regularity === 0 || best.isData))) {
    throw new BadFile(
      `No header was found in the first ${HEADER_SEARCH_ROWS} rows. One row must name the columns, ` +
        'with commas, semicolons or tabs between them.',
    );
  }
  return best;
}

export function wrongWidth({ cells }: Row, headers: string[]): string {
  const hint = cells.length > headers.length ? ' A value may need quotation marks around it.' : '';
  return `The header has ${headers.length} cells, but this row has ${cells.length}.${hint}`;
}

function faultOf(row: Row, headers: string[], usualWidth: number): string | null {
  const { cells, strayQuote } = row;
  if (strayQuote) return 'A quotation mark (") is not closed, or is out of place.';
  if (cells.length <= headers.length) return null;

  // Some programs end every row with a separator.
  if (cells.length === usualWidth && !cells.slice(headers.length).some(Boolean)) return null;
  return wrongWidth(row, headers);
}

export function readTable(whole: string, isFamiliar: (key: string) => boolean): Table {
  // Excel obeys this line, and does not show it as a row.
  const declared = /^"?sep=(.)"?[,;\t]*\n/i.exec(whole);
  const text = whole.slice(declared?.[0].length);
  if (text.trim() === '') throw new BadFile('The file is empty.');

  const separators = declared?.[1] ? [declared[1], ...SEPARATORS] : SEPARATORS;
  const { header, separator } = findHeader(text, separators, isFamiliar);
  if (header.cells.length > MAXIMUM_COLUMNS) {
    throw new BadFile(`The file has more than ${MAXIMUM_COLUMNS} columns.`);
  }

  const all: Row[] = [];
  for (const row of rowsOf(text, separator, header)) {
    if (all.push(row) > MAXIMUM_ROWS) {
      const limit = MAXIMUM_ROWS.toLocaleString('en-US');
      throw new BadFile(`The file has more than ${limit} rows. Export it in parts, by date.`);
    }
  }

  const headers = header.cells.map(cleanName);
  const table: Table = { headers, keys: headers.map(headerKey), rows: [], malformed: [] };
  const usualWidth = commonestWidth(all);
  for (const row of all) {
    const reason = faultOf(row, headers, usualWidth);
    const repeatsHeader = row.cells.every((cell, column) => cell === header.cells[column]);
    if (reason) table.malformed.push({ row: row.number, reason });
    else if (!repeatsHeader) table.rows.push(row);
  }
  return table;
}
