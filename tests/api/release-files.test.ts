import { expect, test } from 'vitest';
import { publishRelease, resourceZip, uploadResource } from '#tests/support/releases.ts';
import { store } from '#tests/support/shared-backend.ts';
import { adminAccount, adminApi, publishScript, upload } from '#tests/support/store-data.ts';
import { zipOf } from '#tests/support/zip.ts';

const admin = await adminApi(store);
const { token } = await adminAccount(store);

const manifest = (...lines: string[]) => ({
  'fxmanifest.lua': ["fx_version 'cerulean'", "game 'gta5'", ...lines].join('\n'),
});
const LACKS_A_FILE = manifest("client_script 'gone.lua'");

const publish = (id: string, body: object) =>
  store.call(`POST /admin/scripts/${id}/releases`, { token, body });

async function releasesOf(id: string) {
  const { data } = await store.supabase
    .from('releases')
    .select('version, file_name, changelog, is_current, notify, withdrawn_reason')
    .eq('script_id', id)
    .order('created_at');
  return data;
}

test("a zip's needs are suggested, and become the script's unless the seller says otherwise", async () => {
  const { id } = await publishScript(store);
  const file = await uploadResource(store, '2.0.0', {
    ...manifest("version '2.0.0'", "dependencies { 'es_extended', 'oxmysql', '/onesync' }"),
    'install.sql': 'create table cars (id int);',
  });
  const needs = {
    games: ['gta5'],
    frameworks: ['es_extended'],
    resources: ['oxmysql'],
    constraints: ['/onesync'],
  };
  const install_order = { resources: ['sample'], sql_files: ['sample/install.sql'] };

  const report = await admin(`POST /admin/uploads/${file}/inspection`);
  expect(report).toMatchObject({ version: '2.0.0', needs, install_order });
  await publish(id, { upload: file });
  expect((await store.call(`GET /scripts/${id}`)).data).toMatchObject({ needs, install_order });

  await publishRelease(store, id, '2.0.1', { needs: null });
  expect((await store.call(`GET /scripts/${id}`)).data.needs).toBeNull();
});

test('confirmed frameworks outlast a release whose manifest names none of its own', async () => {
  const frameworks = ['es_extended', 'qb-core'];
  const needs = { games: ['gta5'], frameworks, resources: [], constraints: [] };
  const { id } = await publishScript(store, { needs });

  expect((await publishRelease(store, id, '1.1.0')).needs).toEqual(needs);
  const files = manifest("dependency 'ox_core'");
  expect((await publishRelease(store, id, '2.0.0', { files })).needs.frameworks).toEqual([
    'ox_core',
  ]);
});

test.each([
  ['a missing file', LACKS_A_FILE, 'gone.lua'],
  ['another version in its manifest', manifest("version '1.0.9'"), '1.0.9'],
])('a zip with %s is published only once the warning is accepted', async (_, files, cause) => {
  const { id } = await publishScript(store);
  const body = { upload: await uploadResource(store, '1.1.0', files), version: '1.1.0' };

  const refusal = await publish(id, body);
  expect(refusal.code).toBe('has_warnings');
  expect(refusal.findings).toContainEqual(
    expect.objectContaining({ level: 'warning', message: expect.stringContaining(cause) }),
  );
  expect((await publish(id, { ...body, accept_warnings: true })).status).toBe(201);
});

test('a zip with a path that escapes is refused on every route, whatever is accepted', async () => {
  const { id } = await publishScript(store);
  const zip = await resourceZip('1.1.0', { 'xx/xx/evil.lua': '' });
  const escaping = Buffer.from(zip.toString('latin1').replaceAll('xx/xx/', '../../'), 'latin1');
  const file = await upload(store, 'script', 'evil.zip', escaping);

  const refusal = await publish(id, { upload: file, version: '1.1.0', accept_warnings: true });
  expect(refusal).toMatchObject({ status: 400, message: expect.stringContaining('evil.lua') });
  const saved = await store.call(`PUT /scripts/${id}`, { token, body: { script_upload: file } });
  expect(saved.fields).toEqual({ script: refusal.message });
  expect(await releasesOf(id)).toHaveLength(1);
});

test.each([
  ['pack.rar', Buffer.from('Rar!\x1a\x07\x00 and the rest', 'latin1')],
  ['single.lua', Buffer.from('print("hello")')],
  ['maps.zip', await zipOf({ 'maps/readme.txt': 'No manifest here' })],
])('%s is sold without inspection, and says so', async (name, bytes) => {
  const { id, needs } = await publishScript(store);
  const file = await upload(store, 'script', name, bytes);

  expect((await admin(`POST /admin/uploads/${file}/inspection`)).inspection).toMatchObject({
    inspected: false,
    findings: [{ level: 'info' }],
  });
  expect((await publish(id, { upload: file })).fields).toHaveProperty('version');
  const { data } = await publish(id, { upload: file, version: '2.0' });
  expect(data).toMatchObject({ inspected: false, needs });
  expect((await admin(`GET /admin/scripts/${id}`)).install_order).toBeNull();
});

test('saving a script with a file and a new version releases it, warnings or not', async () => {
  const { id } = await publishScript(store);
  const form = new FormData();
  form.set('version', '1.1.0');
  form.set('script', new File([await resourceZip('0.1', LACKS_A_FILE)], 'next.zip'));
  await admin(`PUT /scripts/${id}`, form);

  expect(await releasesOf(id)).toMatchObject([
    { version: '1.0.0', is_current: false, notify: false, withdrawn_reason: null },
    { version: '1.1.0', is_current: true, notify: true, file_name: 'next.zip' },
  ]);
});

test('saving a file under the same version replaces that release quietly', async () => {
  const { id, releases } = await publishScript(store, { changelog: 'The first' });
  await admin(`PUT /scripts/${id}`, { script_upload: await uploadResource(store, '1.0.0') });

  expect(await releasesOf(id)).toMatchObject([
    { version: '1.0.0', withdrawn_reason: expect.stringContaining('Replaced') },
    { version: '1.0.0', is_current: true, notify: false, changelog: 'The first' },
  ]);
  const restore = `POST /admin/scripts/${id}/releases/${releases[0].id}/restore`;
  expect((await store.call(restore, { token })).message).toContain('Withdraw that one first');
});

test('saving only a version gives it to the same file, or goes back to its release', async () => {
  const { id } = await publishScript(store);
  await admin(`PUT /scripts/${id}`, { version: '1.0.0', price: 12 });
  await admin(`PUT /scripts/${id}`, { version: '1.0.1' });
  expect(await releasesOf(id)).toMatchObject([
    { version: '1.0.0', is_current: false },
    { version: '1.0.1', is_current: true, notify: false, file_name: 'sample.zip' },
  ]);

  await admin(`PUT /scripts/${id}`, { version: '1.0.0' });
  expect(await releasesOf(id)).toMatchObject([{ is_current: true }, { is_current: false }]);
  expect(await admin(`DELETE /scripts/${id}`)).toEqual({ archived: false });
});

test('a manifest with text that no form would take cannot break the catalogue', async () => {
  const { id } = await publishScript(store);
  const files = manifest(
    `version '1.0.0-${'a'.repeat(40)}'`,
    `dependency '${'x'.repeat(300)}'`,
    String.raw`client_script 'nul\0.lua'`,
    String.raw`provide 'half\u{D800}'`,
    'server_script "raw\0.lua"',
  );
  const body = { upload: await uploadResource(store, '', files), accept_warnings: true };

  expect((await publish(id, body)).fields).toHaveProperty('version');
  expect((await publish(id, { ...body, version: '2.0.0' })).status).toBe(201);
  expect((await store.call(`GET /scripts/${id}`)).data.version).toBe('2.0.0');
});
