import { expect, test } from 'vitest';
import type { Comparison } from '#domain/updates/comparison.ts';
import { publishRelease } from '#tests/support/releases.ts';
import { store } from '#tests/support/shared-backend.ts';
import { adminApi, buy, createBuyer, publishScript, upload } from '#tests/support/store-data.ts';

const admin = await adminApi(store);

/** An owner whose last download is 1.1.0, which holds these files. */
async function ownerOf(files: Record<string, string> = {}) {
  const [{ id }, owner] = await Promise.all([publishScript(store), createBuyer(store)]);
  const had = await publishRelease(store, id, '1.1.0', { files });
  const orderId = await buy(store, owner, [id]);
  const get = (path: string) => store.call(`GET ${path}`, { token: owner.token });
  await get(`/download/script/${id}`);
  return {
    id,
    had,
    orderId,
    get,
    standing: async () => (await get('/user/updates')).data[0],
    changes: async (query = ''): Promise<Comparison> =>
      (await get(`/user/scripts/${id}/changes${query}`)).data,
    publish: (version: string, fields = {}) =>
      publishRelease(store, id, version, { notify: false, accept_warnings: true, ...fields }),
    withdraw: (release: { id: string }) =>
      admin(`POST /admin/scripts/${id}/releases/${release.id}/withdraw`, { reason: 'Broken' }),
  };
}

test('an owner sees each changelog since their download, the files and the config diff', async () => {
  const script = await ownerOf({
    'config.lua': 'Config = {}\nConfig.Fee = 5\n',
    'install.sql': 'select 1;\n',
    'server.lua': 'print(1)',
    'old.lua': '',
  });
  await script.publish('1.2.0', { changelog: 'Closes a hole', is_security_fix: true });
  const files = {
    'config.lua': 'Config = {}\r\nConfig.Fee = 7\r\n',
    'install.sql': 'select 1;\r\n',
    'server.lua': 'print(2)',
    'upgrade.sql': 'alter table cars add fuel int;\n',
  };
  await script.publish('1.3.0', { changelog: 'Adds fuel', files });

  expect(await script.standing()).toMatchObject({
    downloaded: { version: '1.1.0' },
    current: { version: '1.3.0' },
    lacks_security_fix: true,
  });
  const changes = await script.changes();
  expect(changes.releases.map(({ changelog }) => changelog)).toEqual([
    'Adds fuel',
    'Closes a hole',
  ]);
  expect(changes.files).toMatchObject({
    added: { paths: ['sample/upgrade.sql'] },
    changed: { paths: ['sample/config.lua', 'sample/fxmanifest.lua', 'sample/server.lua'] },
    removed: { paths: ['sample/old.lua'] },
  });
  expect(changes.diffs.map(({ path, hunks }) => [path, hunks[0]?.lines])).toEqual([
    ['sample/config.lua', [' Config = {}', '-Config.Fee = 5', '+Config.Fee = 7']],
    ['sample/upgrade.sql', ['+alter table cars add fuel int;']],
  ]);

  await script.get(`/download/script/${script.id}`);
  expect(await script.standing()).toMatchObject({
    downloaded: { version: '1.3.0' },
    lacks_security_fix: false,
  });
});

test('contents are for active licences only, and for their own script', async () => {
  const [script, other] = await Promise.all([ownerOf(), ownerOf()]);
  const path = `/user/scripts/${script.id}/changes`;
  expect((await other.get(path)).code).toBe('not_owned');
  expect((await script.get(`${path}?from=${other.had.id}`)).code).toBe('not_found');

  await admin(`POST /admin/purchases/${script.orderId}/refunds`, {});
  expect((await script.get(path)).code).toBe('not_owned');
  expect((await script.get('/user/updates')).data).toEqual([]);
});

test('a withdrawn release can be compared only by an owner who had it', async () => {
  const script = await ownerOf({ 'config.lua': 'a = 1\n' });
  const leaky = await script.publish('1.2.0', { files: { 'config.lua': 'a = 2\n' } });
  await script.publish('1.3.0', { files: { 'config.lua': 'a = 3\n' } });
  await script.withdraw(script.had);
  await script.withdraw(leaky);

  const changes = await script.changes();
  expect(changes.from).toMatchObject({ version: '1.1.0', withdrawn: true });
  expect(changes.diffs[0]?.hunks[0]?.lines).toEqual(['-a = 1', '+a = 3']);
  for (const side of ['from', 'to']) {
    const refusal = await script.get(`/user/scripts/${script.id}/changes?${side}=${leaky.id}`);
    expect(refusal.message).toBe('Version 1.2.0 has been withdrawn.');
  }
});

test('after a rollback the comparison runs backwards', async () => {
  const script = await ownerOf({ 'config.lua': 'a = 1\n' });
  await script.publish('1.2.0', { files: { 'config.lua': 'a = 2\n' } });
  await script.get(`/download/script/${script.id}`);
  await admin(`POST /admin/scripts/${script.id}/releases/${script.had.id}/make-current`);

  const changes = await script.changes();
  expect(changes).toMatchObject({ is_downgrade: true, releases: [{ version: '1.2.0' }] });
  expect(changes.diffs[0]?.hunks[0]?.lines).toEqual(['-a = 2', '+a = 1']);
});

test('an owner who has downloaded nothing is shown what the current release brought', async () => {
  const { id } = await ownerOf();
  const { token, ...owner } = await createBuyer(store);
  await buy(store, { token, ...owner }, [id]);
  expect((await store.call('GET /user/updates', { token })).data[0].downloaded).toBeNull();
  expect((await store.call(`GET /user/scripts/${id}/changes`, { token })).data).toMatchObject({
    from: { version: '1.0.0' },
    to: { version: '1.1.0' },
  });
});

test('a file that is no zip still has its changelog', async () => {
  const script = await ownerOf();
  await admin(`POST /admin/scripts/${script.id}/releases`, {
    upload: await upload(store, 'script', 'lone.lua', Buffer.from('print(1)')),
    version: '2.0.0',
    changelog: 'One file now',
  });
  expect(await script.changes()).toMatchObject({
    releases: [{ changelog: 'One file now' }],
    files: null,
    diffs: [],
  });
});

test('files past the limits are named, but not read', async () => {
  const script = await ownerOf();
  const small = Array.from({ length: 31 }, (_, index) => [`sql/${index + 10}.sql`, 'select 1;']);
  const files = { 'dump.sql': '-'.repeat(300_000), ...Object.fromEntries(small) };
  await script.publish('1.2.0', { files });
  expect((await script.changes()).diffs.map(({ not_shown }) => not_shown)).toEqual([
    'too_large',
    ...Array(30).fill(null),
    'over_limit',
  ]);
});
