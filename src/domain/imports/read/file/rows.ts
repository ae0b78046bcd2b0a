import { MAXIMUM_COLUMNS } from '../limits.ts';

// csv-parse is not used here. After a stray quote it loses the rows up to the next one, and its
// browser build takes about a second for every 10,000 of Gumroad's rows.

export interface Row {
  /** As a spreadsheet counts: empty rows too, and a cell of several lines once. */
  number: number;
  cells: string[];
  /** Where the next row starts in the text. */
  end: number;
  strayQuote: boolean;
}

type Scan = Omit<Row, 'number'>;

function lineEnd(text: string, from: number): number {
  const end = text.indexOf('\n', from);
  return end === -1 ? text.length : end;
}

function skipSpaces(text: string, from: number): number {
  let at = from;
  while (text[at] === ' ') at += 1;
  return at;
}

function closingQuote(text: string, opening: number): number {
  let at = text.indexOf('"', opening + 1);
  while (at !== -1 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}

/** One row. It stops one cell past the limit, which is enough to tell that it is too wide. */
function scan(text: string, start: number, separator: string): Scan {
  const cells: string[] = [];
  let end = lineEnd(text, start);
  for (let at = start; at <= end && cells.length <= MAXIMUM_COLUMNS; at += 1) {
    const first = skipSpaces(text, at);
    if (text[first] !== '"') {
      while (at < end && text[at] !== separator) at += 1;
      cells.push(text.slice(first, at).trim());
      continue;
    }
    const closing = closingQuote(text, first);
    at = skipSpaces(text, closing + 1);
    const closed = closing !== -1 && [separator, '\n', undefined].includes(text[at]);
    if (!closed) return { cells, end: end + 1, strayQuote: true };
    cells.push(
      text
        .slice(first + 1, closing)
        .replaceAll('""', '"')
        .trim(),
    );
    if (at > end) end = lineEnd(text, at);
  }
  return { cells, end: end + 1, strayQuote: false };
}

/** Prose may have a few commas in a line, but hardly ever this many and just the right number. */
const TELLING_WIDTH = 8;

/** Two stray quotes pair up, and make the rows between them look like one cell of several lines. */
function swallowsRows(lines: string[], row: Scan, separator: string, width: number): boolean {
  const [first = '', second = ''] = lines;
  const isWholeRow = (line: string): boolean =>
    scan(line, 0, separator).cells.length === width || line.split(separator).length === width;
  if (!isWholeRow(second)) return false;
  if (row.cells.length !== width) return true;
  return isWholeRow(first) && (width >= TELLING_WIDTH || second.includes('@'));
}

function isBlank({ cells, strayQuote }: Scan): boolean {
  return !strayQuote && cells.every((cell) => cell === '' || /^```\w*$/.test(cell));
}

/** The rows that hold something: from the top, or from below a header. */
export function* rowsOf(text: string, separator: string, header?: Row): Generator<Row> {
  let number = header?.number ?? 0;
  for (let start = header?.end ?? 0; start < text.length;) {
    let row = scan(text, start, separator);
    const secondLine = lineEnd(text, start) + 1;
    if (header && row.end > secondLine) {
      const lines = text.slice(start, row.end).split(/\n+/, 2);
      if (swallowsRows(lines, row, separator, header.cells.length)) {
        row = { cells: [], end: secondLine, strayQuote: true };
      }
    }
    number += 1;
    start = row.end;
    if (!isBlank(row)) yield { number, ...row };
  }
}
