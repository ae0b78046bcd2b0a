import type { Query, Transaction } from '#local/supabase/index.ts';
import {
  listAppliedMigrations,
  listSequences,
  listTables,
  prepareTransaction,
  type Sequence,
  type Table,
} from './catalogue.ts';

export const BATCH_ROWS = 500;

/** A database's contents. A row is a JSON array of its values as PostgreSQL prints them, or nulls. */
export interface Snapshot {
  migrations: string[];
  sequences: Sequence[];
  tables: { name: string; columns: string[]; batches: () => AsyncIterable<string[]> }[];
}

async function* readBatches(query: Query, { name, columns }: Table): AsyncIterable<string[]> {
  const values = columns.map((column) => `${column.name}::text`).join(', ');
  await query(
    `declare saved no scroll cursor for select to_json(array[${values}])::text as line from ${name}`,
  );
  for (;;) {
    const rows = await query<{ line: string }>(`fetch ${BATCH_ROWS} from saved`);
    if (rows.length === 0) break;
    yield rows.map(({ line }) => line);
  }
  await query('close saved');
}

/** All that `use` reads is from one moment, and the store goes on trading meanwhile. */
export function withSnapshot<Result>(
  transaction: Transaction,
  use: (snapshot: Snapshot, query: Query) => Promise<Result>,
): Promise<Result> {
  return transaction(async (query) => {
    await query('set transaction isolation level repeatable read, read only');
    await prepareTransaction(query);
    const tables = (await listTables(query)).map((table) => ({
      name: table.name,
      columns: table.columns.map(({ name }) => name),
      batches: () => readBatches(query, table),
    }));
    const migrations = await listAppliedMigrations(query);
    return use({ migrations, sequences: await listSequences(query), tables }, query);
  });
}
