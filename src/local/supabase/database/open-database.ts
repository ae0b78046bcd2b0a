import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Connection } from '@supabase/lite';
import { CompiledQuery } from 'kysely';
import { connectToPglite, connectToPostgres } from './drivers.ts';
import { keepGrants } from './keep-grants.ts';
import { applyMigrations } from './migrate.ts';
import { PLATFORM_SCHEMA } from './platform-schema.ts';
import { answerRpcErrors } from './rpc-errors.ts';

export const PROJECT_MIGRATIONS = fileURLToPath(
  new URL('../../../../supabase/migrations', import.meta.url),
);
const CHANGES_SCHEMA = /^\s*(create|alter|drop)\b/i;

export type Query = <Row = Record<string, unknown>>(
  sql: string,
  params?: readonly unknown[],
) => Promise<Row[]>;

/** Commits if `work` resolves. On PGlite nothing else runs meanwhile, so it must use only its own `query`. */
export type Transaction = <Result>(work: (query: Query) => Promise<Result>) => Promise<Result>;

export interface DatabaseOptions {
  dataDir: string;
  /** A PostgreSQL database to use, as a superuser, instead of PGlite. */
  databaseUrl?: string;
  migrationsDir?: string;
  /** Applies only the migrations with these versions, instead of all. */
  onlyMigrations?: readonly string[];
}

export interface Database {
  connection: Connection;
  query: Query;
  transaction: Transaction;
  close: () => Promise<void>;
}

/** Opens the database with Supabase's own schemas in place and every migration applied. */
export async function openDatabase(options: DatabaseOptions): Promise<Database> {
  const connection: Connection = options.databaseUrl
    ? connectToPostgres(options.databaseUrl)
    : await connectToPglite(join(options.dataDir, 'pglite'));
  keepGrants(connection);
  answerRpcErrors(connection);

  async function query<Row>(sql: string, params: readonly unknown[] = []): Promise<Row[]> {
    const { rows } = await connection.kysely.executeQuery<Row>(CompiledQuery.raw(sql, [...params]));
    if (CHANGES_SCHEMA.test(sql)) await connection.clearSchemaCache();
    return rows;
  }

  const transaction: Transaction = (work) =>
    connection.kysely.transaction().execute((session) =>
      work(async <Row>(sql: string, params: readonly unknown[] = []) => {
        const { rows } = await session.executeQuery<Row>(CompiledQuery.raw(sql, [...params]));
        return rows;
      }),
    );

  try {
    await query(PLATFORM_SCHEMA);
    await applyMigrations(
      connection,
      options.migrationsDir ?? PROJECT_MIGRATIONS,
      options.onlyMigrations,
    );
  } catch (error) {
    await connection.close();
    throw error;
  }
  return { connection, query, transaction, close: () => connection.close() };
}
