import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { generateDatabaseTypes } from '#local/supabase/generate-types.ts';
import { store } from '#tests/support/shared-backend.ts';
import { createBuyer, publishScript } from '#tests/support/store-data.ts';

const TABLES = "pg_class where relnamespace = 'public'::regnamespace and relkind in ('r', 'v')";
const FUNCTIONS = "pg_proc where pronamespace = 'public'::regnamespace";

test('every table has row-level security, and no policy opens it', async () => {
  expect(
    await store.query(`select relname from ${TABLES} and relkind = 'r' and not relrowsecurity`),
  ).toEqual([]);
  expect(
    await store.query(
      "select policyname from pg_policies where schemaname in ('public', 'storage')",
    ),
  ).toEqual([]);
});

test.each(['anon', 'authenticated'])('the %s role is granted nothing', async (role) => {
  const granted = await store.query(
    `select relname as name from ${TABLES} and has_table_privilege($1, oid, 'select, insert, update, delete, truncate')
     union select proname from ${FUNCTIONS} and has_function_privilege($1, oid, 'execute')`,
    [role],
  );
  expect(granted).toEqual([]);
});

test('every function fixes its search path', async () => {
  expect(await store.query(`select proname from ${FUNCTIONS} and proconfig is null`)).toEqual([]);
});

test('every foreign key has an index that starts with its columns', async () => {
  const unindexed = await store.query(
    `select conname from pg_constraint c
     where contype = 'f' and connamespace = 'public'::regnamespace and not exists (
       select from pg_index where indrelid = c.conrelid and indpred is null
         and (indkey::smallint[])[0:cardinality(c.conkey) - 1] @> c.conkey
     )`,
  );
  expect(unindexed).toEqual([]);
});

test('the publishable key reaches no row and no file, signed in or not', async () => {
  const [user, script] = await Promise.all([createBuyer(store), publishScript(store)]);
  const { data: release } = await store.supabase
    .from('releases')
    .select()
    .eq('script_id', script.id)
    .single();
  expect((await store.supabase.storage.from('files').download(release.file_key)).error).toBeNull();

  const signedIn = store.outsider();
  expect((await signedIn.auth.signInWithPassword(user)).error).toBeNull();
  for (const client of [store.outsider(), signedIn]) {
    const files = client.storage.from('files');
    const attempts = await Promise.all([
      client.from('releases').select(),
      client.from('licences').insert({ user_id: user.id, script_id: script.id }),
      client.rpc('read_script_file', { p_script_id: script.id }),
      files.download(release.file_key),
      files.createSignedUrl(release.file_key, 60),
      client.storage.from('media').upload('a.png', 'x', { contentType: 'image/png' }),
    ]);
    expect(attempts.filter(({ error }) => error === null)).toEqual([]);
    expect((await files.list()).data ?? []).toEqual([]);
    expect((await fetch(files.getPublicUrl(release.file_key).data.publicUrl)).ok).toBe(false);
  }
});

test('the database types are those that the migrations give', async () => {
  const committed = await readFile('src/server/adapters/supabase/database.types.ts', 'utf8');
  expect(committed, 'run `npm run db:types`').toBe(await generateDatabaseTypes(store.query));
});
