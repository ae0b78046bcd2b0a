import { expect, test } from 'vitest';
import { endpoints } from '#domain/api/endpoints.ts';
import { store } from '#tests/support/shared-backend.ts';
import { adminApi, createBuyer, publishScript, unique } from '#tests/support/store-data.ts';

const admin = await adminApi(store);
const script = await publishScript(store);

const createToken = (fields: object = {}) =>
  admin('POST /admin/tokens', { name: unique('CI'), script_ids: null, ...fields });
const statusWith = async (token: string, id = script.id) =>
  (await store.call(`GET /publish/${id}/releases`, { token })).status;

test('a token is shown once, kept as a hash, notes its use, and can be revoked', async () => {
  const { id, name, secret } = await createToken();
  expect(await statusWith(secret)).toBe(200);
  const tokens = await admin('GET /admin/tokens');
  expect(tokens).toContainEqual(expect.objectContaining({ id, last_used_at: expect.any(String) }));
  const stored = await store.query('select * from api_tokens where id = $1', [id]);

  await admin(`DELETE /admin/tokens/${id}`);
  expect(await statusWith(secret)).toBe(401);
  const { entries } = await admin(`GET /admin/audit?search=${id}`);
  expect(entries).toMatchObject([
    { action: 'Revoked API token', before: { name } },
    { action: 'Created API token', after: { name } },
  ]);
  expect(JSON.stringify([tokens, stored, entries])).not.toContain(secret);
});

test('a token opens no call that takes a session', async () => {
  const { secret: token } = await createToken();
  for (const [route, { access }] of Object.entries(endpoints)) {
    if (access !== 'user' && access !== 'admin') continue;
    const { status } = await store.call(route.replace(/\{\w+\}/g, script.id), { token });
    expect(status, route).toBe(401);
  }
});

test('a token for chosen scripts opens no other, even once its own are deleted', async () => {
  const own = await publishScript(store);
  const { secret: token } = await createToken({ script_ids: [own.id] });
  expect(await statusWith(token, own.id)).toBe(200);
  await admin(`DELETE /scripts/${own.id}`);

  const body = { name: 'a.zip', size: 1, upload: crypto.randomUUID() };
  expect(await statusWith(token)).toBe(403);
  for (const call of ['uploads', 'releases']) {
    const { code } = await store.call(`POST /publish/${script.id}/${call}`, { token, body });
    expect(code).toBe('forbidden');
  }
});

test('a token needs a scope that is stated and exists', async () => {
  await expect(createToken({ script_ids: undefined })).rejects.toThrow('400');
  await expect(createToken({ script_ids: [] })).rejects.toThrow('Choose at least one script');
  await expect(createToken({ script_ids: ['nope'] })).rejects.toThrow(
    'No script has the id "nope"',
  );
});

test('a token stops when it expires', async () => {
  const { id, secret } = await createToken({ expires_in_days: 30 });
  expect(await statusWith(secret)).toBe(200);
  await store.query(
    "update api_tokens set expires_at = expires_at - interval '31 days' where id = $1",
    [id],
  );
  expect(await statusWith(secret)).toBe(401);
});

test.each([
  ['demoted', 'role', 'user', 'admin'],
  ['blocked', 'status', 'suspended', 'active'],
])('a token stops for good when its admin is %s', async (_, field, away, back) => {
  const { id, token } = await createBuyer(store, { role: 'admin' });
  const body = { name: 'Laptop', script_ids: null };
  const { data } = await store.call('POST /admin/tokens', { token, body });
  expect(await statusWith(data.secret)).toBe(200);
  for (const value of [away, back]) {
    await admin(`PUT /admin/users/${id}/${field}`, { [field]: value });
    expect(await statusWith(data.secret)).toBe(401);
  }
});

test('a token goes with its admin', async () => {
  const { id, token } = await createBuyer(store, { role: 'admin' });
  const body = { name: 'Laptop', script_ids: null };
  const { data } = await store.call('POST /admin/tokens', { token, body });
  await admin(`DELETE /admin/users/${id}`);
  expect(await statusWith(data.secret)).toBe(401);
});
