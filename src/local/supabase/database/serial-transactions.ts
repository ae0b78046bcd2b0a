import type { PGlite, PgliteConnection } from '@supabase/lite/pglite';
import { Kysely, PostgresDialect, type PostgresPoolClient } from 'kysely';
import { createLock } from '../lock.ts';

/**
 * PGlite is a single session, and @supabase/lite lets concurrent requests share it: one request
 * then runs under another's role, or is undone by its rollback. This lends it to one at a time.
 */
export function serialiseTransactions(connection: PgliteConnection): void {
  const takeTurn = createLock();
  const query = (sql: string, params: unknown[]) => run(connection.driver, sql, params);
  const pool = {
    // The cast leaves out the cursor overload, which only streamed queries use.
    connect: async () => ({ query, release: await takeTurn() }) as unknown as PostgresPoolClient,
    end: async () => (await takeTurn())(),
  };
  connection.kysely = new Kysely({ dialect: new PostgresDialect({ pool }) });
}

async function run(pglite: PGlite, sql: string, params: unknown[]) {
  // As with the PostgreSQL driver, SQL without parameters may hold several statements.
  const result = params.length ? await pglite.query(sql, params) : (await pglite.exec(sql)).at(-1);
  // PGlite gives no command tag, and Kysely passes on a row count only for a write.
  return { command: 'UPDATE', rowCount: result?.affectedRows ?? 0, rows: result?.rows ?? [] };
}
