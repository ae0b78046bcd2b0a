import type { Connection } from '@supabase/lite';
import { createPgliteConnection } from '@supabase/lite/pglite';
import { createPostgresConnection } from '@supabase/lite/postgres';
import { EXTENSIONS, SEARCH_PATH } from './extensions.ts';
import { JSON_TYPES } from './json-once.ts';
import { lendPgliteSession, lendPostgresSessions } from './sessions.ts';

const NUMERIC = 1700;
const TIMESTAMPTZ = 1184;

/** As PostgREST writes it. Both drivers' sessions run in UTC. */
function toIsoTimestamp(text: string): string {
  return text.replace(' ', 'T').replace(/\+00$/, '+00:00');
}

export async function connectToPglite(directory: string): Promise<Connection> {
  const connection = await createPgliteConnection({
    url: directory,
    pgliteOptions: {
      extensions: EXTENSIONS,
      parsers: { [NUMERIC]: Number, [TIMESTAMPTZ]: toIsoTimestamp },
    },
  });
  await connection.driver.exec(`set search_path = ${SEARCH_PATH}; set timezone = 'UTC'`);
  lendPgliteSession(connection);
  return connection;
}

export function connectToPostgres(url: string): Connection {
  const connection = createPostgresConnection({
    url,
    postgresOptions: {
      onnotice: () => undefined,
      connection: { search_path: SEARCH_PATH },
      types: {
        ...JSON_TYPES,
        numeric: { to: NUMERIC, from: [NUMERIC], serialize: String, parse: Number },
        timestamptz: {
          to: TIMESTAMPTZ,
          from: [TIMESTAMPTZ],
          serialize: (value: Date | string) =>
            value instanceof Date ? value.toISOString() : value,
          parse: toIsoTimestamp,
        },
      },
    },
  });
  lendPostgresSessions(connection);
  return connection;
}
