import { expect, test } from 'vitest';
import { openListener } from '#local/front/listener.ts';
import { runServerScript } from '#tests/support/game-server.ts';
import { publishRelease } from '#tests/support/releases.ts';
import { store } from '#tests/support/shared-backend.ts';
import { adminApi, buy, createBuyer, publishScript } from '#tests/support/store-data.ts';
import { updateCheckFor } from '#web/admin/licences/update-check.ts';

const admin = await adminApi(store);
const consoleOf = (id: string, running?: string, url = store.url) =>
  runServerScript(updateCheckFor(url, id), running);

test('the latest version is cacheable, outlives the listing for owners, and hides drafts', async () => {
  const { id } = await publishScript(store, { version: '1.0.0' });
  const latest = () => store.call(`GET /scripts/${id}/latest`);
  const listed = await latest();
  expect(listed.data).toMatchObject({ version: '1.0.0', url: `${store.url}/packages/${id}` });
  expect(listed.headers.get('Netlify-CDN-Cache-Control')).toContain('public');

  await admin(`PUT /scripts/${id}`, { status: 'inactive' });
  expect((await latest()).status).toBe(404);
  await admin(`PUT /scripts/${id}`, { status: 'active' });
  await buy(store, await createBuyer(store), [id]);
  await admin(`PUT /scripts/${id}`, { status: 'draft' });
  expect((await latest()).status).toBe(404);
  await admin(`DELETE /scripts/${id}`);
  expect((await latest()).data).toMatchObject({ version: '1.0.0', url: `${store.url}/purchases` });
});

test.each([
  {
    latest: '1.10.0',
    older: ['1.9.0', 'v1.0.0', '1', '1.10.0-rc.1', 'main'],
    not: ['V1.10', '1.10.0+7', '2.0', undefined],
  },
  {
    latest: '2.0.0-beta.10',
    older: ['2.0.0-alpha', '2.0.0-beta', '2.0.0-beta9'],
    not: ['2.0', '2.0.0-rc.1', 'v2.0.0-beta.10'],
  },
])('the snippet prints one line on servers older than $latest', async ({ latest, older, not }) => {
  const { id } = await publishScript(store, { version: latest });
  for (const running of older) {
    expect(await consoleOf(id, running)).toEqual([
      `^3[sample] Update available: ${running} -> ${latest} (${store.url}/packages/${id})^7`,
    ]);
  }
  for (const running of not) expect(await consoleOf(id, running), running).toEqual([]);
});

test('the snippet names a security fix that was skipped, and a release that was withdrawn', async () => {
  const { id } = await publishScript(store, { version: '1.0.0' });
  await publishRelease(store, id, '1.0.1', { is_security_fix: true });
  await publishRelease(store, id, '1.1.0');
  const bad = await publishRelease(store, id, '1.2.0');
  await admin(`POST /admin/scripts/${id}/releases/${bad.id}/withdraw`, { reason: 'It crashes' });

  const saying = (text: string) => [expect.stringContaining(text)];
  expect(await consoleOf(id, '1.0.0')).toEqual(saying('Security update available: 1.0.0 -> 1.1.0'));
  expect(await consoleOf(id, '1.0.1')).toEqual(saying('] Update available: 1.0.1 -> 1.1.0'));
  expect(await consoleOf(id, 'v1.2')).toEqual(saying('v1.2 was withdrawn. Install 1.1.0'));
  expect(await consoleOf(id, '1.1.0')).toEqual([]);
});

test('a new version of the same file is no update', async () => {
  const { id } = await publishScript(store, { version: '1.0.0' });
  await publishRelease(store, id, '1.1.0');
  await admin(`PUT /scripts/${id}`, { version: '1.1.1' });
  expect(await consoleOf(id, '1.1.0')).toEqual([]);
  expect(await consoleOf(id, '1.0.0')).toEqual([expect.stringContaining('1.0.0 -> 1.1.0')]);
});

test('the snippet is silent when the store is down or makes no sense', async () => {
  expect(await consoleOf('no-such-script', '1.0.0')).toEqual([]);

  using listener = await openListener(0);
  const url = `http://localhost:${listener.port}`;
  const replies = [
    new Response('Bad gateway', { status: 502 }),
    new Response('print("ran")'),
    Response.json({ data: { version: 2 } }),
  ];
  for (const reply of replies) {
    listener.serve(() => reply);
    expect(await consoleOf('sample', '1.0.0', url)).toEqual([]);
  }
});
