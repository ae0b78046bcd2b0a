import { randomBytes } from 'node:crypto';
import postgres from 'postgres';

async function onServer(serverUrl: string, work: (sql: postgres.Sql) => Promise<unknown>) {
  const sql = postgres(serverUrl, { max: 1 });
  try {
    await work(sql);
  } finally {
    await sql.end();
  }
}

/** A new, empty database on the TEST_DATABASE_URL server; undefined (use PGlite) when that is unset. */
export async function createTestDatabaseUrl(): Promise<string | undefined> {
  const serverUrl = process.env.TEST_DATABASE_URL;
  if (!serverUrl) return undefined;

  const name = `scriptyard_test_${randomBytes(8).toString('hex')}`;
  await onServer(serverUrl, (sql) => sql`create database ${sql(name)}`);
  const url = new URL(serverUrl);
  url.pathname = `/${name}`;
  return url.href;
}

export async function dropTestDatabase(databaseUrl: string) {
  const name = new URL(databaseUrl).pathname.slice(1);
  const serverUrl = process.env.TEST_DATABASE_URL ?? '';
  await onServer(serverUrl, (sql) => sql`drop database ${sql(name)} with (force)`);
}
