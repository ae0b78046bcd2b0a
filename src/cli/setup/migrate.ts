import postgres, { type Sql } from 'postgres';
import { isOnThisMachine } from './answer-checks.ts';
import { compareHistory, type Migration, splitStatements } from './migration-files.ts';

/** As the Supabase CLI makes it, so that `supabase db push` can take over at any time. */
const HISTORY_TABLE = `
  create schema if not exists supabase_migrations;
  create table if not exists supabase_migrations.schema_migrations (version text not null primary key);
  alter table supabase_migrations.schema_migrations add column if not exists statements text[];
  alter table supabase_migrations.schema_migrations add column if not exists name text;
`;

const WRONG_LOGIN =
  "The database refused the password. It can be reset in Supabase's Database Settings";
const UNREACHABLE =
  'The database could not be reached. Use the Session pooler string, as the direct one needs IPv6';

async function using<Result>(address: string, work: (sql: Sql) => Promise<Result>) {
  const url = new URL(address);
  const needsTls = !isOnThisMachine(url) && !url.searchParams.has('sslmode');
  const sql = postgres(address, {
    max: 1,
    // A pooler may not keep prepared statements.
    prepare: false,
    connect_timeout: 15,
    onnotice: () => undefined,
    ...(needsTls && { ssl: 'require' }),
  });
  try {
    return await work(sql);
  } finally {
    await sql.end({ timeout: 5 });
  }
}

async function pendingIn(sql: Sql): Promise<Migration[]> {
  const history = await sql`
    select from pg_tables where schemaname = 'supabase_migrations' and tablename = 'schema_migrations'`;
  const rows = history.length
    ? await sql<{ version: string }[]>`select version from supabase_migrations.schema_migrations`
    : [];
  const { pending, unknown } = compareHistory(rows.map(({ version }) => version));
  if (unknown.length === 0) return pending;
  throw new Error(
    `The database has a migration that this copy of the store lacks (${unknown[0]}). Update this copy, or use a new Supabase project.`,
  );
}

/** Connects, and changes nothing. */
export function checkDatabase(address: string): Promise<void> {
  return using(address, async (sql) => {
    const schemas = await sql`
      select from pg_namespace where nspname in ('auth', 'storage')`.catch((cause: unknown) => {
      const isRefusal = cause instanceof postgres.PostgresError && cause.code.startsWith('28');
      throw new Error(isRefusal ? WRONG_LOGIN : UNREACHABLE, { cause });
    });
    if (schemas.length < 2) throw new Error('This is not the database of a Supabase project.');
    await pendingIn(sql);
  });
}

/** Each is applied and recorded in one transaction. Gives the versions that it applied. */
export function migrate(address: string, report: (line: string) => void): Promise<string[]> {
  return using(address, async (sql) => {
    const pending = await pendingIn(sql);
    await sql.unsafe(HISTORY_TABLE);
    for (const [index, { version, name, script }] of pending.entries()) {
      report(`Migration ${index + 1} of ${pending.length}: ${name}`);
      await sql
        .begin(async (transaction) => {
          // First, so that a second run at the same time stops here and not halfway through.
          await transaction`
            insert into supabase_migrations.schema_migrations (version, name, statements)
            values (${version}, ${name}, ${splitStatements(script)})`;
          await transaction.unsafe(script);
        })
        .catch((cause: unknown) => {
          throw new Error(`Migration ${version}_${name} failed and was undone`, { cause });
        });
    }
    await sql`notify pgrst, 'reload schema'`;
    return pending.map(({ version }) => version);
  });
}
