import { SMTPServer } from 'smtp-server';
import { expect, onTestFinished, test } from 'vitest';
import { listenOnLoopback } from '#local/shared/listen.ts';
import { createBulkWorker } from '#server/bulk.ts';
import { BULK_WORKER_PATH } from '#server/features/bulk/wake.ts';
import { startReceiver } from '#tests/support/receiver.ts';
import { publishRelease, uploadResource } from '#tests/support/releases.ts';
import { store } from '#tests/support/shared-backend.ts';
import { adminApi, buy, createBuyer, publishScript } from '#tests/support/store-data.ts';
import { borrowSettings, save } from './settings-steps.ts';

const admin = await adminApi(store);

async function addOwner(script_id: string, status = 'active') {
  const owner = await createBuyer(store);
  const licence = { user_id: owner.id, script_id, status };
  await store.supabase.from('licences').insert(licence).throwOnError();
  return owner;
}

async function ownedScript() {
  const { id, name } = await publishScript(store);
  return { id, name, owner: await addOwner(id) };
}

async function progressOf(id: string) {
  await store.idle();
  return (await admin(`GET /admin/scripts/${id}/notices`))[0];
}

/** Publishes while the background function does nothing, so that the notice stays queued. */
async function publishUnsent(id: string, version: string) {
  using _ = store.replaceBulkWorker(() => Promise.resolve());
  const release = await publishRelease(store, id, version);
  await store.idle();
  return release;
}

async function resume(release: { id: string }) {
  await store.query('update bulk_jobs set due_at = now() where subject = $1', [release.id]);
  await Promise.all([store.runJobs(), store.runJobs()]);
}

test('each owner gets one mail, in which the seller’s words stay text', async () => {
  const { id, name, owner } = await ownedScript();
  await publishRelease(store, id, '1.1.0', { changelog: '<b>Fix</b>', is_security_fix: true });
  await publishRelease(store, id, '1.1.1', { notify: false });
  await store.runJobs();

  const mail = await store.mailTo(owner.email);
  expect(mail.map(({ subject }) => subject)).toEqual([`Security fix: ${name} 1.1.0`]);
  expect(mail[0]?.html).toContain('&lt;b&gt;Fix');
  expect(mail[0]?.text).toContain(`${store.url}/updates?script=${id}`);
  expect(await progressOf(id)).toMatchObject({ total: 1, done: 1, finished: true });
});

test('nobody else is told, even if they stopped being an owner after the release', async () => {
  const { id, owner } = await ownedScript();
  const [revoked, banned, unproved, refunded] = await Promise.all([
    addOwner(id, 'revoked'),
    addOwner(id),
    addOwner(id),
    addOwner(id),
  ]);
  await store.query("update profiles set status = 'banned' where id = $1", [banned.id]);
  await store.query('update profiles set email_verified_at = null where id = $1', [unproved.id]);
  const release = await publishUnsent(id, '1.1.0');
  await store.query("update licences set status = 'revoked' where user_id = $1", [refunded.id]);
  const late = await addOwner(id);
  await resume(release);

  expect(await progressOf(id)).toMatchObject({ total: 2, done: 1, skipped: 1 });
  expect(await store.mailTo(owner.email)).toHaveLength(1);
  for (const { email } of [revoked, banned, unproved, refunded, late]) {
    expect(await store.mailTo(email)).toEqual([]);
  }
});

test('withdrawing a release stops its mail', async () => {
  const { id, owner } = await ownedScript();
  const release = await publishUnsent(id, '1.1.0');
  await admin(`POST /admin/scripts/${id}/releases/${release.id}/withdraw`, { reason: 'Broken' });
  await resume(release);
  expect(await progressOf(id)).toMatchObject({ skipped: 1, finished: true });
  expect(await store.mailTo(owner.email)).toEqual([]);
});

test('the mail still goes when the file is replaced under the same version', async () => {
  const { id, owner } = await ownedScript();
  const release = await publishUnsent(id, '1.1.0');
  await admin(`PUT /scripts/${id}`, { script_upload: await uploadResource(store, '1.1.0') });
  await resume(release);
  expect(await store.mailTo(owner.email, /1\.1\.0/)).toHaveLength(1);
});

test('a job whose worker is killed twenty times in a row is given up on', async () => {
  const { id } = await ownedScript();
  const release = await publishUnsent(id, '1.1.0');
  await store.query(
    'update bulk_jobs set attempts = 20, lease = gen_random_uuid() where subject = $1',
    [release.id],
  );
  await resume(release);
  expect(await progressOf(id)).toMatchObject({ done: 0, failed: 1, finished: true });
});

test('the background function does nothing for a caller without the secret', async () => {
  const { id } = await ownedScript();
  const release = await publishUnsent(id, '1.1.0');
  const headers = { authorization: 'Bearer wrong' };
  await fetch(store.url + BULK_WORKER_PATH, { method: 'POST', headers });
  expect(await progressOf(id)).toMatchObject({ done: 0, finished: false });
  await resume(release);
  expect(await progressOf(id)).toMatchObject({ done: 1, finished: true });
});

/** Has the notices sent to a mail server that refuses every recipient with the given reply. */
async function refuseMail(replyTo: (address: string) => [responseCode: number, text: string]) {
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS', 'AUTH'],
    disableReverseLookup: true,
    onRcptTo({ address }, _session, done) {
      const [responseCode, text] = replyTo(address);
      done(Object.assign(new Error(text), { responseCode }));
    },
  });
  const SMTP_PORT = String(await listenOnLoopback(server.server, 0));
  onTestFinished(() => void server.server.close());
  return store.replaceBulkWorker(createBulkWorker({ ...store.env, SMTP_PORT }));
}

test.each([
  ['says that relaying is denied', '5.7.1 Relay access denied', 1],
  ['refuses everyone', 'Not taken', 5],
])('no owner is given up on when the mail server %s', async (_, text, owners) => {
  const { id } = await publishScript(store);
  await Promise.all(Array.from({ length: owners }, () => addOwner(id)));
  const release = await publishUnsent(id, '1.1.0');
  {
    using _ = await refuseMail(() => [550, text]);
    await resume(release);
    expect(await progressOf(id)).toMatchObject({ failed: 0, finished: false });
  }
  await resume(release);
  expect(await progressOf(id)).toMatchObject({ done: owners, finished: true });
});

test('a refused address is given up on, and a busy mail server is tried again later', async () => {
  const { id, owner } = await ownedScript();
  const gone = await addOwner(id);
  const release = await publishUnsent(id, '1.1.0');
  {
    using _ = await refuseMail((address) => [address === gone.email ? 550 : 451, 'Not taken']);
    await resume(release);
    expect(await progressOf(id)).toMatchObject({
      failed: 1,
      finished: false,
      last_error: expect.stringContaining('Not taken'),
    });
  }
  await resume(release);
  expect(await progressOf(id)).toMatchObject({ done: 1, failed: 1, finished: true });
  expect(await store.mailTo(owner.email)).toHaveLength(1);
});

test('one POST unsubscribes, a GET does not, and the profile subscribes again', async () => {
  const { id, owner } = await ownedScript();
  const { token } = owner;
  await publishRelease(store, id, '1.1.0');
  const headers = (await store.mailTo(owner.email))[0]?.listHeaders ?? {};
  expect(headers['list-unsubscribe-post']).toBe('List-Unsubscribe=One-Click');
  const url = /^<(.+)>$/.exec(headers['list-unsubscribe'] ?? '')?.[1] ?? '';
  const body = new URLSearchParams({ 'List-Unsubscribe': 'One-Click' });

  const opened = await fetch(url, { redirect: 'manual' });
  expect(opened.headers.get('location')).toContain('/unsubscribe?token=');
  expect((await fetch(url.slice(0, -1), { method: 'POST', body })).status).toBe(400);
  expect((await store.call('GET /user/release-mail', { token })).data.wanted).toBe(true);

  expect((await fetch(url, { method: 'POST', body })).status).toBe(200);
  await publishRelease(store, id, '1.2.0');
  await store.call('PUT /user/release-mail', { token, body: { wanted: true } });
  await publishRelease(store, id, '1.3.0');
  expect(await store.mailTo(owner.email, /1\.2\.0/)).toEqual([]);
  expect(await store.mailTo(owner.email, /1\.3\.0/)).toHaveLength(1);
});

test('the channel hears of every release but a first or a draft’s, and nobody is mentioned', async () => {
  await borrowSettings();
  using channel = await startReceiver();
  await save({ secrets: { release_webhook_url: `${channel.url}/hook/token` } });
  const { id } = await publishScript(store);
  await publishRelease(store, id, '1.1.0', { changelog: '@everyone' });
  await publishRelease(store, (await publishScript(store, { status: 'draft' })).id, '1.1.0');
  await buy(store, await createBuyer(store), [id]);
  await store.idle();

  expect(channel.bodies()).toMatchObject([
    { allowed_mentions: { parse: [] }, embeds: [{ title: 'New release' }] },
  ]);
  expect(channel.bodies()[0].embeds[0].fields.at(-1).value).toBe('\\@everyone');
});
