import {
  appendFileSync,
  closeSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  readFileSync,
} from 'node:fs';
import { dirname } from 'node:path';

/** Rows by id, in the order they were first put. Replace a row to change it. */
export interface Table<Row> {
  get(id: string): Readonly<Row> | undefined;
  all(): Readonly<Row>[];
  put(id: string, row: Row): void;
}

export interface Journal {
  table<Row>(name: string): Table<Row>;
  /** Keeps all of the synchronous work's changes, or none. A nested call joins the outer one. */
  transaction<Result>(work: () => Result): Result;
  close(): void;
}

type Change = [table: string, id: string, row: unknown];

/**
 * Tables held in memory and backed by an append-only file with one line per transaction,
 * so a write costs the same however much is stored and a killed process loses nothing it confirmed.
 */
export function openJournal(path: string): Journal {
  mkdirSync(dirname(path), { recursive: true });
  const file = openSync(path, 'a+', 0o600);
  const tables = new Map<string, Map<string, unknown>>();
  let uncommitted: { change: Change; previous: unknown }[] | undefined;
  let closed = false;

  function rowsOf(name: string): Map<string, unknown> {
    const rows = tables.get(name) ?? new Map<string, unknown>();
    tables.set(name, rows);
    return rows;
  }

  // Whatever follows the last newline is a write that was cut short, and was never confirmed.
  const stored = readFileSync(path);
  let size = stored.lastIndexOf('\n') + 1;
  ftruncateSync(file, size);
  const lines = stored.toString('utf8', 0, size).split('\n').slice(0, -1);
  for (const [index, line] of lines.entries()) {
    try {
      for (const [name, id, row] of JSON.parse(line) as Change[]) rowsOf(name).set(id, row);
    } catch (cause) {
      closeSync(file);
      throw new Error(`Line ${index + 1} of ${path} is damaged: mend it or delete the file.`, {
        cause,
      });
    }
  }

  function append(changes: Change[]): void {
    if (closed) throw new Error(`${path} is closed.`);
    const line = Buffer.from(`${JSON.stringify(changes)}\n`);
    try {
      appendFileSync(file, line);
      size += line.length;
    } catch (error) {
      ftruncateSync(file, size);
      throw error;
    }
  }

  function transaction<Result>(work: () => Result): Result {
    if (uncommitted) return work();
    uncommitted = [];
    try {
      const result = work();
      if (uncommitted.length > 0) append(uncommitted.map(({ change }) => change));
      return result;
    } catch (error) {
      for (const { change, previous } of uncommitted.toReversed()) {
        const [name, id] = change;
        if (previous === undefined) rowsOf(name).delete(id);
        else rowsOf(name).set(id, previous);
      }
      throw error;
    } finally {
      uncommitted = undefined;
    }
  }

  return {
    transaction,
    table<Row>(name: string): Table<Row> {
      const rows = rowsOf(name) as Map<string, Row>;
      return {
        get: (id) => rows.get(id),
        all: () => [...rows.values()],
        put(id, row) {
          transaction(() => {
            uncommitted?.push({ change: [name, id, row], previous: rows.get(id) });
            rows.set(id, row);
          });
        },
      };
    },
    close() {
      if (!closed) closeSync(file);
      closed = true;
    },
  };
}
