import { stringify } from 'csv-stringify/sync';

export type Cell = string | number | null;

/** A spreadsheet runs text that starts like a formula, so such text gets a leading apostrophe. */
function inert(text: string): string {
  return /^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(text) ? `'${text}` : text;
}

export function csvLines(rows: Cell[][]): string {
  return stringify(rows, {
    record_delimiter: 'windows',
    quoted_match: /[\r\n;]/,
    cast: { string: inert },
  });
}

/** The byte-order mark makes Excel read the file as UTF-8. */
export function csvFile(header: string[], rows: Cell[][]): string {
  return `\ufeff${csvLines([header, ...rows])}`;
}
