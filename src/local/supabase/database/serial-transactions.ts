import type { PGlite, PgliteConnection } from '@supabase/lite/pglite';
import { Kysely, PostgresDialect, type PostgresPoolClient } from 'kysely';
import { createLock } from '../lock.ts';

/**
 * PGlite is a single session, and @supabase/lite lets concurrent requests share it: one request
 * then runs under another's role, or is undone by its rollback. This lends it to one at a time.
 */
export function serialiseTransactions(connection: PgliteConnection): void {
  const takeTurn = createLock();
  const pool = {
    // The cast leaves out the cursor overload, which only streamed queries use.
    connect: async () =>
      ({
        query: batchingSettings(connection.driver),
        release: await takeTurn(),
      }) as unknown as PostgresPoolClient,
    end: async () => (await takeTurn())(),
  };
  connection.kysely = new Kysely({ dialect: new PostgresDialect({ pool }) });
}

const ONE_SETTING = /^SELECT set_config\('([\w.]+)', \$1, true\)$/;

/** Each request makes eight settings, one statement apiece. Sent as one, it takes half the time. */
function batchingSettings(
  pglite: PGlite,
): (sql: string, params: unknown[]) => ReturnType<typeof run> {
  const waiting: { name: string; value: unknown }[] = [];
  return async (sql, params) => {
    const name = ONE_SETTING.exec(sql)?.[1];
    if (name !== undefined) {
      waiting.push({ name, value: params[0] });
      return { command: 'SELECT', rowCount: 0, rows: [] };
    }
    const settings = waiting.splice(0);
    if (settings.length > 0) {
      const calls = settings.map(
        (setting, index) => `set_config('${setting.name}', $${index + 1}, true)`,
      );
      await pglite.query(
        `select ${calls.join(', ')}`,
        settings.map(({ value }) => value),
      );
    }
    return run(pglite, sql, params);
  };
}

/** A statement with more has left PGlite answering wrongly until it was restarted. */
const MAX_PARAMETERS = 32_767;

async function run(pglite: PGlite, sql: string, params: unknown[]) {
  if (params.length > MAX_PARAMETERS)
    throw new Error(`A statement can have at most ${MAX_PARAMETERS} parameters`);
  // As with the PostgreSQL driver, SQL without parameters may hold several statements.
  const result = params.length ? await pglite.query(sql, params) : (await pglite.exec(sql)).at(-1);
  // PGlite gives no command tag, and Kysely passes on a row count only for a write.
  return { command: 'UPDATE', rowCount: result?.affectedRows ?? 0, rows: result?.rows ?? [] };
}
