import { execFile } from 'node:child_process';
import { randomBytes, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdtemp, readFile, stat, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { seedDemoStore } from '#local/demo/seed.ts';
import { lockDataFolder } from '#local/store/data-folder.ts';
import { readKeptState } from '#local/store/kept-state.ts';
import { startLocalSupabase } from '#local/supabase/index.ts';
import { startBackend, type Backend } from '#tests/support/backend.ts';
import { samplePicture, sampleZip } from '#tests/support/sample-files.ts';
import { adminApi, buy, createBuyer, publishScript } from '#tests/support/store-data.ts';
import { unique, upload, type Account } from '#tests/support/store-data.ts';
import { createTestDatabaseUrl } from '#tests/support/test-database.ts';
import { openArchive } from '../../src/cli/backup/archive/read-archive.ts';
import { writeArchive } from '../../src/cli/backup/archive/write-archive.ts';
import { withSnapshot } from '../../src/cli/backup/database/snapshot.ts';
import { makeBackup } from '../../src/cli/backup/make-backup.ts';
import { restoreBackup } from '../../src/cli/backup/restore-backup.ts';
import { locateStore } from '../../src/cli/backup/stores/locate-store.ts';
import { type Env, filesOf, hostedSettings, rowsOf } from './backup-stores.ts';

const quiet = () => undefined;

let source: Backend, target: Backend, sourceEnv: Env, targetEnv: Env;
let folder: string, file: string, buyer: Account, orderId: string, scriptZip: Buffer;
let savedRows: Record<string, unknown>;

function scriptyard(args: string[], env: Env) {
  const command = [resolve('scripts/scriptyard.js'), ...args];
  return new Promise<{ code: unknown; stdout: string; stderr: string }>((done) => {
    execFile(process.execPath, command, { env, cwd: folder }, (error, stdout, stderr) =>
      done({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

async function restore(path: string, env: Env, flags = {}) {
  await using archive = await openArchive(path);
  return await restoreBackup(locateStore(env), archive, { ...flags, report: quiet });
}

/** The backup, whole and well sealed, but with other claims in its manifest. */
async function backupWith(changes: object): Promise<string> {
  await using archive = await openArchive(file);
  const path = join(folder, unique('edited'));
  await writeArchive(path, async (add) => {
    for (const { entry } of [...archive.manifest.tables, ...archive.manifest.files]) {
      await add(entry, archive.read(entry), { compress: false });
    }
    return { ...archive.manifest, ...changes };
  });
  return path;
}

async function expectRefusal(attempt: () => Promise<unknown>, message: RegExp) {
  const state = async () => [await rowsOf(target.query, []), await filesOf(target)];
  const before = await state();
  await expect(attempt()).rejects.toThrow(message);
  expect(await state()).toEqual(before);
}

beforeAll(async () => {
  folder = await mkdtemp(join(process.env.BACKEND_TEST_DATA ?? '', 'backups-'));
  file = join(folder, 'store.zip');
  [source, target] = await Promise.all([startBackend(), startBackend()]);
  sourceEnv = await hostedSettings(source, source.env.STORE_KEY);
  targetEnv = await hostedSettings(target, source.env.STORE_KEY);

  scriptZip = await sampleZip({ 'sample/noise.bin': randomBytes(700_000) });
  const script_upload = await upload(source, 'script', 'garage.zip', scriptZip);
  const script = await publishScript(source, { script_upload });
  buyer = await createBuyer(source);
  orderId = await buy(source, buyer, [script.id]);
  const logo_upload = await upload(source, 'image', 'logo.png', await samplePicture());
  const admin = await adminApi(source);
  await admin('PUT /admin/settings', { logo_upload });
  await admin('POST /admin/tokens', { name: 'CI', script_ids: [script.id] });
  expect(await source.mailTo(buyer.email)).not.toEqual([]);

  await source.query(`
    insert into public.oddities (parent, "Odd Name", document, bytes, amount)
    select 1200, E'a\\n"b"\\\\ \\u2028 é😀', (array['null', null, '[1.10]'])[n % 3 + 1]::jsonb,
      '\\x00ff', 12345678901234567890.10
    from generate_series(1, 1200) n;
    update public.outbox set due_at = now(), delivered_at = null;
    -- A trigger would announce each restored licence.
    update public.settings set licensing_enabled = true, licensing_url = '${source.url}/licences'`);
  savedRows = await rowsOf(source.query);
  const { code, stdout } = await scriptyard(['backup', file, '--json'], sourceEnv);
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ ok: true, users: 2, orders: 1, files: 3 });
});

afterAll(() => Promise.all([source.stop(), target.stop()]));

test('a backup is private, and never overwrites a file', async () => {
  expect((await stat(file)).mode & 0o777).toBe(0o600);
  await expect(makeBackup(locateStore(sourceEnv), file, quiet)).rejects.toThrow(/exists already/);
});

test('a damaged backup is refused before anything is changed', async () => {
  const whole = await readFile(file);
  const flipped = (at: number) => whole.map((byte, index) => (index === at ? byte ^ 1 : byte));
  const damaged = join(folder, 'damaged.zip');
  const spots = [10, whole.length >> 1, whole.length - 100, whole.length - 1];
  for (const bytes of [...spots.map(flipped), whole.subarray(0, -1), '']) {
    await writeFile(damaged, bytes);
    await expectRefusal(() => restore(damaged, targetEnv, { replace: true }), /is damaged/);
  }
});

test('the wrong key, a later format and an unknown migration are each refused', async () => {
  const otherKey = { ...targetEnv, STORE_KEY: target.env.STORE_KEY };
  await expectRefusal(() => restore(file, otherKey, { replace: true }), /another STORE_KEY/);
  const later = await backupWith({ version: 2 });
  await expectRefusal(() => restore(later, targetEnv), /format 2/);
  const unknown = await backupWith({ migrations: ['99990101000000'] });
  await expectRefusal(() => restore(unknown, targetEnv), /migration 99990101000000/);
});

test('another, empty database gets every row and file byte, and users sign in', async () => {
  const { code, stdout } = await scriptyard(['restore', file, '--json'], targetEnv);
  expect([code, JSON.parse(stdout)]).toMatchObject([0, { ok: true, orders: 1 }]);
  expect(await rowsOf(target.query)).toEqual(savedRows);
  expect(await target.query('select id from api_tokens')).toEqual([]);
  expect(await filesOf(target)).toEqual(await filesOf(source));
  const next = await target.query('insert into oddities default values returning id::text');
  expect(next).toEqual([{ id: '1201' }]);

  expect((await target.call('GET /auth/profile', { token: buyer.token })).status).toBe(401);
  const body = { email: buyer.email, password: buyer.password };
  const { token } = (await target.call('POST /auth/login', { body })).data;
  const { data } = await target.call(`GET /download/purchased/${orderId}`, { token });
  expect(scriptZip.equals(Buffer.from(await (await fetch(data.url)).arrayBuffer()))).toBe(true);

  const [settings] = await target.query('select logo_url from settings');
  expect(settings?.logo_url).toContain(`${target.env.SUPABASE_URL}/`);
  expect((await fetch(String(settings?.logo_url))).status).toBe(200);
  const unfindable = 'select 1 from auth.users where instance_id is null or email_change is null';
  expect(await target.query(unfindable)).toEqual([]);
});

test('a restore sends nothing old, fires no trigger, and asks for a rebuild', async () => {
  await restore(file, targetEnv, { replace: true });
  const tasks = 'select id, kind from outbox order by id';
  expect(await target.query(tasks)).toEqual(await source.query(tasks));
  expect(await target.query('select kind from outbox where due_at is not null')).toEqual([]);

  const builds = target.builds();
  await target.runJobs({ REBUILD_QUIET_SECONDS: '0' });
  expect(await target.mailTo(buyer.email)).toEqual([]);
  expect(target.builds()).toBe(builds + 1);
  const guards = `
    select pg_get_constraintdef(oid) from pg_constraint where connamespace = 'public'::regnamespace
    union all select tgname || tgenabled::text from pg_trigger where not tgisinternal order by 1`;
  expect(await target.query(guards)).toEqual(await source.query(guards));
});

test('pages built before a restore learn that their scripts and reviews are out of date', async () => {
  await restore(file, targetEnv, { replace: true });
  const changesSince = async (since: number) =>
    (await target.call(`GET /catalogue/changes?since=${since}`)).data;
  const built = await changesSince(0);

  await restore(file, targetEnv, { replace: true });
  const { scripts } = await changesSince(built.revision);
  expect(scripts).toHaveLength(1);
  expect(scripts[0].reviews_revision).toBeGreaterThan(built.revision);
});

test('a store with data is replaced only on request, and then wholly or not at all', async () => {
  await restore(file, targetEnv, { replace: true });
  await createBuyer(target);
  await target.supabase.storage.from('files').upload('newer', 'bytes');
  await expectRefusal(() => restore(file, targetEnv), /add --replace/);
  const failsLate = await backupWith({ sequences: [{ name: 'public.absent', next: '1' }] });
  await expectRefusal(() => restore(failsLate, targetEnv, { replace: true }), /public\.absent/);

  const otherKey = { ...targetEnv, STORE_KEY: target.env.STORE_KEY };
  await restore(file, otherKey, { replace: true, lostKey: true });
  expect(await rowsOf(target.query)).toEqual(savedRows);
  expect(await filesOf(target)).toEqual(await filesOf(source));
});

test('a snapshot does not see what is written while it is read', async () => {
  await using store = await locateStore(targetEnv).open('backup');
  const lines = await withSnapshot(store.transaction, async ({ tables }) => {
    await target.query("insert into categories (slug, name) values ('late', 'Latecomer')");
    const categories = tables.filter(({ name }) => name === 'public.categories');
    return Promise.all(categories.map(({ batches }) => Array.fromAsync(batches())));
  });
  expect(lines).toHaveLength(1);
  expect(lines.join()).not.toContain('Latecomer');
});

test('a backup starts again when a file is removed under it', async () => {
  await source.supabase.storage.from('media').upload('zz-last', await samplePicture(), {
    contentType: 'image/png',
  });
  const location = locateStore(sourceEnv);
  const store = await location.open('backup');
  const transaction: typeof store.transaction = (work) =>
    store
      .transaction(work)
      .finally(() => source.supabase.storage.from('media').remove(['zz-last']));
  const interrupted = { ...location, open: async () => ({ ...store, transaction }) };
  const progress: string[] = [];
  const saved = await makeBackup(interrupted, join(folder, 'again.zip'), (line) => {
    progress.push(line);
  });
  expect(progress.join()).toContain('starts again');
  expect(saved.files).toHaveLength(3);
});

test('an older local store is restored into a new folder, upgraded and without demo data', async () => {
  const localStore = async (name: string) => ({
    STORE_DATA: join(folder, name),
    DATABASE_URL: await createTestDatabaseUrl(),
  });
  const start = ({ STORE_DATA = '', DATABASE_URL }: Env, onlyMigrations?: string[]) =>
    startLocalSupabase({
      dataDir: join(STORE_DATA, 'supabase'),
      databaseUrl: DATABASE_URL,
      onlyMigrations,
    });
  const [oldEnv, newEnv] = [await localStore('old'), await localStore('new')];
  const { STORE_KEY } = source.env;
  const old = await start(
    oldEnv,
    ['0100', '0200', '0300', '0400', '0450'].map((suffix) => `2026120100${suffix}`),
  );
  const id = randomUUID();
  await old.query(`
    insert into auth.users (id, email) values ('${id}', 'early@example.com');
    insert into profiles (id, username, email) values ('${id}', 'early', 'early@example.com')`);
  await old.stop();
  const oldFile = join(folder, 'old.zip');
  const saved = await makeBackup(locateStore({ ...oldEnv, STORE_KEY }), oldFile, quiet);
  expect(saved.migrations).toHaveLength(5);

  await expect(restore(oldFile, newEnv)).rejects.toThrow(/STORE_KEY is not set/);
  expect(existsSync(newEnv.STORE_DATA)).toBe(false);
  const lock = lockDataFolder(newEnv.STORE_DATA);
  await expect(restore(oldFile, { ...newEnv, STORE_KEY })).rejects.toThrow(/stop it/);
  lock[Symbol.dispose]();
  await restore(oldFile, { ...newEnv, STORE_KEY });
  expect(readKeptState(newEnv.STORE_DATA).storeKey).toBe(STORE_KEY);

  const { url, secretKey, query, stop } = await start(newEnv);
  onTestFinished(stop);
  const env = { ...source.env, SUPABASE_URL: url, SUPABASE_SECRET_KEY: secretKey };
  await seedDemoStore({ env, query, password: 'demo-password' });
  expect(await query('select username from profiles')).toEqual([{ username: 'early' }]);
  // Rows that a later migration adds.
  expect((await rowsOf(query)).order_transitions).toEqual(savedRows.order_transitions);
});
