import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { publishRelease, resourceZip, uploadResource } from '#tests/support/releases.ts';
import { store } from '#tests/support/shared-backend.ts';
import {
  adminAccount,
  adminApi,
  buy,
  choose,
  createBuyer,
  publishScript,
  upload,
} from '#tests/support/store-data.ts';
import { providers, shopper } from './payments/payment-steps.ts';

const admin = await adminApi(store);
const { token } = await adminAccount(store);
const sha256 = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex');

/** A script at 1.0.0 that one buyer owns. */
async function soldScript() {
  const { id, releases } = await publishScript(store);
  const buyer = await createBuyer(store);
  const orderId = await buy(store, buyer, [id]);
  const download = (releaseId?: string, path = `/download/script/${id}`) =>
    store.call(`GET ${path}${releaseId ? `?release=${releaseId}` : ''}`, { token: buyer.token });
  const act = (release: { id: string }, action: string, body?: unknown) =>
    store.call(`POST /admin/scripts/${id}/releases/${release.id}/${action}`, { token, body });
  const withdraw = (release: { id: string }) => act(release, 'withdraw', { reason: 'It crashes' });
  const script = () => admin(`GET /admin/scripts/${id}`);
  return { id, first: releases[0], orderId, download, act, withdraw, script };
}

test('a release has the checksum of what owners download, and the script follows it', async () => {
  const { id, download } = await soldScript();
  const zip = await resourceZip('1.1.0');
  const changelog = '<b>Fixed</b> the gate\n- and the lift';
  const body = { upload: await upload(store, 'script', 'new.zip', zip), changelog };
  await admin(`POST /admin/scripts/${id}/releases`, body);

  const listed = await store.call(`GET /scripts/${id}/releases`);
  expect(listed.headers.get('cache-control')).toContain('public');
  expect(listed.data).toEqual([
    {
      id: expect.any(String),
      version: '1.1.0',
      changelog,
      file_size: zip.length,
      sha256: sha256(zip),
      is_security_fix: false,
      withdrawn: false,
      is_current: true,
      created_at: expect.any(String),
    },
    expect.objectContaining({ version: '1.0.0', is_current: false }),
  ]);
  expect((await store.call(`GET /scripts/${id}`)).data).toMatchObject({
    version: '1.1.0',
    releases: listed.data,
  });
  expect(sha256(await (await fetch((await download()).data.url)).bytes())).toBe(sha256(zip));
});

test('an owner downloads an earlier release, but none of another script', async () => {
  const { id, first, orderId, download } = await soldScript();
  await publishRelease(store, id, '1.1.0');
  const [foreign] = (await publishScript(store)).releases;

  expect((await download(first.id)).data.fileName).toBe('sample.zip');
  expect((await download(first.id, `/download/purchased/${orderId}`)).status).toBe(200);
  expect((await download(foreign.id)).status).toBe(404);
  expect((await download('latest')).message).toBe('release must be the id of a release');
  expect((await admin(`GET /admin/scripts/${id}/releases`)).releases).toMatchObject([
    { download_count: 0 },
    { download_count: 2 },
  ]);
});

test('of two releases with one version at once, one is published and the other can be renamed', async () => {
  const { id } = await publishScript(store);
  const publish = (body: object) =>
    store.call(`POST /admin/scripts/${id}/releases`, { token, body });
  const uploads = [await uploadResource(store, '1.1.0'), await uploadResource(store, '1.1.0')];

  const replies = await Promise.all(uploads.map((file) => publish({ upload: file })));
  const loser = replies.findIndex(({ success }) => !success);
  expect(replies.map(({ status }) => status).sort()).toEqual([201, 409]);
  expect(replies[loser].message).toContain('Version 1.1.0 has already been released');
  const again = { upload: uploads[loser], version: '1.1.1', accept_warnings: true };
  expect((await publish(again)).status).toBe(201);
  expect((await publish({ ...again, version: '1.1.2' })).message).toContain('was used');
});

test('a withdrawn release stops downloading, and restoring it does not make it current', async () => {
  const { id, download, act, withdraw, script } = await soldScript();
  const bad = await publishRelease(store, id, '1.1.0');

  expect((await act(bad, 'withdraw', { reason: ' ' })).message).toBe('A reason is required');
  await withdraw(bad);
  expect((await script()).version).toBe('1.0.0');
  expect((await download()).data.fileName).toBe('sample.zip');
  expect((await download(bad.id)).message).toBe('Version 1.1.0 has been withdrawn.');
  expect((await act(bad, 'make-current')).message).toContain('Restore it first');
  expect(JSON.stringify((await store.call(`GET /scripts/${id}`)).data)).not.toContain('crashes');

  expect((await act(bad, 'restore')).data).toMatchObject({ withdrawn: false, is_current: false });
  expect((await download(bad.id)).status).toBe(200);
});

test('a rollback moves the version, and is not undone by withdrawing its target', async () => {
  const { id, download, act, withdraw, script } = await soldScript();
  const middle = await publishRelease(store, id, '1.1.0');
  await publishRelease(store, id, '1.2.0');

  await act(middle, 'make-current');
  expect((await script()).version).toBe('1.1.0');
  expect((await download()).data.fileName).toBe('sample-1.1.0.zip');
  await withdraw(middle);
  expect((await script()).version).toBe('1.0.0');
});

test('withdrawing a release does not bring back one that was rolled back from', async () => {
  const { id, first, act, withdraw, script } = await soldScript();
  await publishRelease(store, id, '1.1.0');
  await act(first, 'make-current');

  await withdraw(await publishRelease(store, id, '1.2.0'));
  expect((await script()).version).toBe('1.0.0');
});

test('the script form cannot use a withdrawn version again, with or without a file', async () => {
  const { id, withdraw } = await soldScript();
  await withdraw(await publishRelease(store, id, '1.1.0'));

  for (const file of [{}, { script_upload: await uploadResource(store, '1.1.0') }]) {
    const body = { version: '1.1.0', ...file };
    const { message } = await store.call(`PUT /scripts/${id}`, { token, body });
    expect(message).toContain('Version 1.1.0 has already been released');
  }
});

test('a script whose only release is withdrawn comes off sale until it has one again', async () => {
  const { id, first, download, act, withdraw, script } = await soldScript();
  const activate = () => store.call(`PUT /scripts/${id}`, { token, body: { status: 'active' } });

  await withdraw(first);
  expect((await script()).status).toBe('inactive');
  expect((await store.call(`GET /scripts/${id}/releases`)).status).toBe(404);
  expect((await download()).message).toContain('no release to download');
  expect((await activate()).message).toContain('Every release of this script is withdrawn');

  await act(first, 'restore');
  expect((await download()).status).toBe(200);
  expect((await activate()).data.status).toBe('active');
});

test.for(providers)(
  'an open %s page outlives a withdrawal only if a release is left',
  async (way) => {
    const { id, first, withdraw } = await soldScript();
    const [early, late] = [await shopper(way, [{ id }]), await shopper(way, [{ id }])];
    const [earlyPage, latePage] = [(await early.checkOut()).data, (await late.checkOut()).data];

    await withdraw(await publishRelease(store, id, '1.1.0'));
    await choose('pay', earlyPage.url);
    expect((await early.confirm(earlyPage.sessionId)).success).toBe(true);

    await withdraw(first);
    await choose('pay', latePage.url);
    expect((await late.confirm(latePage.sessionId)).code).toBe('payment_incomplete');
    expect(await late.owned()).toEqual([]);
  },
);

test('an archived script still takes releases, and its owners get them', async () => {
  const { id, download } = await soldScript();
  await admin(`DELETE /scripts/${id}`);
  await publishRelease(store, id, '1.0.1');

  expect((await download()).data.fileName).toBe('sample-1.0.1.zip');
  expect(await admin('GET /admin/archived-scripts')).toContainEqual(
    expect.objectContaining({ id, version: '1.0.1' }),
  );
});

test('a correction changes only the notes that it names, and is audited', async () => {
  const { id } = await publishScript(store);
  const before = await publishRelease(store, id, '1.1.0', { changelog: 'Fixed a leak' });
  const body = { is_security_fix: true, version: '9.9.9', sha256: '0'.repeat(64) };

  expect(await admin(`PUT /admin/scripts/${id}/releases/${before.id}`, body)).toEqual({
    ...before,
    is_security_fix: true,
  });
  const { data } = await store.supabase
    .from('audit_log')
    .select('after')
    .match({ subject_id: id, action: 'Edited release' });
  expect(data).toEqual([{ after: { '1.1.0 security fix': true } }]);
});

test('every change to a release reaches pages that were built before it', async () => {
  const { id, first, act, withdraw } = await soldScript();
  const revision = async () => {
    const row = store.supabase.from('script_revisions').select('revision').eq('script_id', id);
    return (await row.single()).data?.revision;
  };

  for (const change of [
    () => publishRelease(store, id, '1.1.0'),
    () => act(first, 'make-current'),
    () => admin(`PUT /admin/scripts/${id}/releases/${first.id}`, { changelog: 'First' }),
    () => withdraw(first),
    () => act(first, 'restore'),
  ]) {
    const before = await revision();
    await change();
    expect(await revision()).toBeGreaterThan(before);
  }
});

test('an edit begun before a release cannot save the old version back', async () => {
  const { id, updated_at } = await publishScript(store);
  await publishRelease(store, id, '1.1.0');
  const body = { version: '1.0.0', base_updated_at: updated_at };
  expect((await store.call(`PUT /scripts/${id}`, { token, body })).code).toBe('stale_edit');
});
