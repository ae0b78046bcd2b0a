import postgres from 'postgres';
import type { Query } from '#local/supabase/index.ts';
import { BackupError, reasonOf } from '../backup-error.ts';
import type { Store } from './store.ts';
import type { StoredFiles } from './stored-files.ts';

interface DirectOptions {
  /** The setting that gave `databaseUrl`, which may hold a password and so is never shown. */
  setting: string;
  databaseUrl: string;
  requireTls: boolean;
  files: StoredFiles;
}

function queryOn(session: Pick<postgres.Sql, 'unsafe'>): Query {
  return async <Row>(sql: string, params: readonly unknown[] = []) => [
    ...(await session.unsafe<(Row & postgres.Row)[]>(sql, params as string[])),
  ];
}

/** A store that is served by another process: its database over a connection of our own. */
export async function openDirectStore(options: DirectOptions): Promise<Store> {
  const sql = postgres(options.databaseUrl, {
    max: 1,
    // Supabase's pooler may hand each transaction to another connection.
    prepare: false,
    connect_timeout: 15,
    onnotice: () => undefined,
    ...(options.requireTls && { ssl: 'require' }),
  });
  const close = () => sql.end({ timeout: 1 });
  await sql`select 1`.catch(async (cause: unknown) => {
    await close();
    throw new BackupError(
      `The database at ${options.setting} cannot be reached (${reasonOf(cause)}); check the address and its password.`,
      { cause },
    );
  });
  return {
    query: queryOn(sql),
    async transaction(work) {
      // Wrapped, because the driver treats an array as a list of queries to run.
      const { result } = await sql.begin(async (session) => ({
        result: await work(queryOn(session)),
      }));
      return result;
    },
    files: options.files,
    [Symbol.asyncDispose]: close,
  };
}
