import type { Row } from './file/rows.ts';
import { headerKey, type Table, wrongWidth } from './file/table.ts';
import { BadRow } from './problems.ts';
import type { Question, ReadOptions, SkippedRow } from './types.ts';
import { parseFlag } from './values/flags.ts';

/** A column that the file lacks has no header, and reads as empty. */
export interface Column {
  header: string | null;
  of: (row: Row) => string;
}

const TOTALS = /^(?:(?:grand |sub)?totals?|sum|summe|gesamt):?(?: \(\d[^)]*\))?$/i;

/** A table that is being read, with all that there is to say about it so far. */
export class Sheet {
  readonly rows: Row[];
  readonly options: ReadOptions;
  readonly skipped: SkippedRow[];
  readonly questions: Question[] = [];
  readonly notes = new Set<string>();
  readonly unknownStatuses = new Set<string>();
  readonly #table: Table;
  readonly #columnsRead = new Set<number>();

  constructor(table: Table, options: ReadOptions) {
    this.#table = table;
    this.rows = table.rows;
    this.options = options;
    this.skipped = [...table.malformed];
  }

  at(index = -1): Column {
    this.#columnsRead.add(index);
    return { header: this.#table.headers[index] ?? null, of: (row) => row.cells[index] ?? '' };
  }

  /** Of several columns with that name: the nearest to `anchor`, or else the first. */
  named(header: string, anchor = header): Column {
    const { keys } = this.#table;
    const origin = keys.indexOf(headerKey(anchor));
    const matches = keys.flatMap((key, index) => (key === headerKey(header) ? index : []));
    return this.at(matches.sort((a, b) => Math.abs(a - origin) - Math.abs(b - origin))[0]);
  }

  /** One answer serves the whole file, so each question is asked once. */
  ask(question: Question): void {
    if (!this.questions.some(({ option }) => option === question.option)) {
      this.questions.push(question);
    }
  }

  /** Where a column spells out its "no", a row that ends before it was cut off, not left empty. */
  #leastWidth(): number {
    const isSpelledNo = (cell = ''): boolean => cell !== '' && parseFlag(cell) === false;
    const spelled = [...this.#columnsRead].filter((index) =>
      this.rows.some(({ cells }) => isSpelledNo(cells[index])),
    );
    return Math.max(-1, ...spelled) + 1;
  }

  /** Reads each row on its own. `subject` is the column that a row of totals has nothing real in. */
  collect<Item>(subject: Column, read: (row: Row) => Item[]): Item[] {
    const { headers } = this.#table;
    const leastWidth = this.#leastWidth();
    return this.rows.flatMap((row) => {
      const cell = subject.of(row);
      if (cell === '' ? isTotals(row) : TOTALS.test(cell)) {
        this.notes.add(`Row ${row.number} holds totals, and was left out.`);
        return [];
      }
      try {
        if (row.cells.length < leastWidth) throw new BadRow(wrongWidth(row, headers));
        return read(row);
      } catch (problem) {
        if (!(problem instanceof BadRow)) throw problem;
        const lacksCells =
          row.cells.length < headers.length && headers.slice(row.cells.length).some(Boolean);
        const width =
          lacksCells && row.cells.length >= leastWidth ? ` ${wrongWidth(row, headers)}` : '';
        this.skipped.push({ row: row.number, reason: problem.message + width });
        return [];
      }
    });
  }
}

function isTotals({ cells }: Row): boolean {
  return cells.some((cell) => TOTALS.test(cell));
}
