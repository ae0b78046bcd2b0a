import { expect, onTestFinished, test } from 'vitest';
import { applyMigrations } from '#local/supabase/database/migrate.ts';
import { openDatabase, PROJECT_MIGRATIONS } from '#local/supabase/database/open-database.ts';
import { createTestDatabaseUrl } from '#tests/support/test-database.ts';

test('in a project that opens new tables and functions to browsers, the migrations close them all', async () => {
  const { connection, query, close } = await openDatabase({
    dataDir: String(process.env.BACKEND_TEST_DATA),
    databaseUrl: await createTestDatabaseUrl(),
    onlyMigrations: [],
  });
  onTestFinished(close);
  for (const kind of ['tables', 'functions']) {
    await query(
      `alter default privileges in schema public grant all on ${kind} to anon, authenticated`,
    );
  }

  await applyMigrations(connection, PROJECT_MIGRATIONS);
  await query('create table never_revoked ()');

  const open = await query(
    `select relname as name from pg_class, unnest(array['anon', 'authenticated']) browser
     where relnamespace = 'public'::regnamespace and relkind in ('r', 'v', 'm')
       and has_table_privilege(browser, oid, 'select, insert, update, delete, truncate')
     union
     select proname from pg_proc, unnest(array['anon', 'authenticated']) browser
     where pronamespace = 'public'::regnamespace and has_function_privilege(browser, oid, 'execute')`,
  );
  expect(open).toEqual([{ name: 'never_revoked' }]);
});
