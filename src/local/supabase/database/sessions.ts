import type { PGlite, PgliteConnection } from '@supabase/lite/pglite';
import type { PostgresConnection } from '@supabase/lite/postgres';
import { Kysely, PostgresDialect, type PostgresPoolClient } from 'kysely';
import type { ParameterOrJSON, ReservedSql } from 'postgres';
import { createLock } from '../lock.ts';
import { batchingSettings, type Run } from './batch-settings.ts';

interface Session {
  query: Run;
  release: () => void;
}

function overSessions(borrow: () => Promise<Session>, end: () => Promise<void>): Kysely<unknown> {
  // The cast leaves out the cursor overload, which only streamed queries use.
  const connect = borrow as unknown as () => Promise<PostgresPoolClient>;
  return new Kysely({ dialect: new PostgresDialect({ pool: { connect, end } }) });
}

/** A statement with more has left PGlite answering wrongly until it was restarted. */
const MAX_PARAMETERS = 32_767;

function runOnPglite(pglite: PGlite): Run {
  return async (sql, params) => {
    if (params.length > MAX_PARAMETERS)
      throw new Error(`A statement can have at most ${MAX_PARAMETERS} parameters`);
    // As with the PostgreSQL driver, SQL without parameters may hold several statements.
    const result = params.length
      ? await pglite.query(sql, params)
      : (await pglite.exec(sql)).at(-1);
    // PGlite gives no command tag, and Kysely passes on a row count only for a write.
    return { command: 'UPDATE', rowCount: result?.affectedRows ?? 0, rows: result?.rows ?? [] };
  };
}

/**
 * PGlite is a single session, and @supabase/lite lets concurrent requests share it: one request
 * then runs under another's role, or is undone by its rollback. This lends it to one at a time.
 */
export function lendPgliteSession(connection: PgliteConnection): void {
  const takeTurn = createLock();
  const run = runOnPglite(connection.driver);
  connection.kysely = overSessions(
    async () => ({
      query: batchingSettings(async (before, last) => {
        for (const statement of before) await run(...statement);
        return run(...last);
      }),
      release: await takeTurn(),
    }),
    async () => (await takeTurn())(),
  );
}

/** The driver makes an error's stack read-only, and Kysely adds to it. */
function withWritableStack(error: unknown): never {
  throw error instanceof Error ? Object.defineProperty(error, 'stack', { writable: true }) : error;
}

function runOnPostgres(session: Pick<ReservedSql, 'unsafe'>): Run {
  return async (sql, params) => {
    // As PostgREST does. Without parameters, SQL may hold several statements, which cannot be.
    const options = { prepare: params.length > 0 };
    const result = await session
      .unsafe(sql, params as ParameterOrJSON<never>[], options)
      .catch(withWritableStack);
    return { command: result.command, rowCount: result.count, rows: [...result] };
  };
}

export function lendPostgresSessions(connection: PostgresConnection): void {
  const { driver } = connection;
  connection.kysely = overSessions(
    async () => {
      const session = await driver.reserve();
      const run = runOnPostgres(session);
      return {
        query: batchingSettings(async (before, last) => {
          const sent = Promise.all(before.map((statement) => run(...statement)));
          const [, outcome] = await Promise.all([sent, run(...last)]);
          return outcome;
        }),
        release: () => session.release(),
      };
    },
    () => driver.end(),
  );
}
