import { randomBytes } from 'node:crypto';
import postgres from 'postgres';

/** A new, empty database on the TEST_DATABASE_URL server; undefined (use PGlite) when that is unset. */
export async function createTestDatabaseUrl(): Promise<string | undefined> {
  const serverUrl = process.env.TEST_DATABASE_URL;
  if (!serverUrl) return undefined;

  const name = `scriptyard_test_${randomBytes(8).toString('hex')}`;
  const sql = postgres(serverUrl, { max: 1 });
  try {
    await sql`create database ${sql(name)}`;
  } finally {
    await sql.end();
  }
  const url = new URL(serverUrl);
  url.pathname = `/${name}`;
  return url.href;
}
