import { expect, test } from 'vitest';
import { fromIp, newIp } from '#tests/support/backend.ts';
import { store } from '#tests/support/shared-backend.ts';
import { adminApi, buy, createBuyer, publishScript } from '#tests/support/store-data.ts';

const admin = await adminApi(store);

async function purchase(limit?: number) {
  const [buyer, { id }] = await Promise.all([createBuyer(store), publishScript(store)]);
  if (limit !== undefined) await admin(`PUT /admin/server-limits/${id}`, { limit });
  const order = await buy(store, buyer, [id]);
  const own = (method: string, path = '') =>
    store.call(`${method} /user/scripts/${id}/licence${path}`, { token: buyer.token });
  const { data: licence } = await own('GET');

  async function check(ip = newIp(), fields: object = {}) {
    const body = { key: licence.key, script_id: id, ...fields };
    const { data } = await store.call('POST /licences/validate', { body, headers: fromIp(ip) });
    expect(data.valid).toBe(data.code === 'valid');
    return data.code;
  }
  return { buyer, id, order, licence, own, check };
}

test('the key in the receipt is valid however it is typed, and for its own script alone', async () => {
  const { buyer, licence, check } = await purchase();
  expect(licence.key).toMatch(/^[0-9A-F]{5}(-[0-9A-F]{5}){4}$/);
  const [receipt] = await store.mailTo(buyer.email, /receipt/);
  expect(receipt.text).toContain(licence.key);

  const spellings = [
    licence.key,
    ` ${licence.key.toLowerCase().replaceAll('-', ' ')}\n`,
    licence.key.replaceAll('-', '').replaceAll('0', 'O').replaceAll('1', 'l'),
  ];
  for (const key of spellings) expect(await check(newIp(), { key })).toBe('valid');
  expect(await check(newIp(), { key: 'not a key' })).toBe('unknown_key');
  expect(await check(newIp(), { script_id: 'another-script' })).toBe('wrong_script');
});

test('a key is on hold while its owner is blocked, and ends with a refund', async () => {
  const { buyer, order, own, check } = await purchase();
  await admin(`PUT /admin/users/${buyer.id}/status`, { status: 'suspended' });
  expect(await check()).toBe('suspended');
  await admin(`PUT /admin/users/${buyer.id}/status`, { status: 'active' });
  expect(await check()).toBe('valid');

  await admin(`PUT /admin/purchases/${order}/status`, { status: 'refunded' });
  expect(await check()).toBe('revoked');
  expect((await own('GET')).success).toBe(false);
});

test('a script given by hand has a key, by which the seller finds its owner', async () => {
  const [user, { id }] = await Promise.all([createBuyer(store), publishScript(store)]);
  await admin(`POST /admin/users/${user.id}/licences`, { script_id: id });
  const { data } = await store.call(`GET /user/scripts/${id}/licence`, { token: user.token });

  const found = await admin('POST /admin/licences/find', { key: data.key.toLowerCase() });
  expect(found).toMatchObject({ script_id: id, owner: { id: user.id } });
  expect(await admin(`GET /admin/licences/${found.id}`)).toEqual(found);
  await expect(admin('POST /admin/licences/find', { key: 'x' })).rejects.toThrow('No licence has');
});

test('rotating stops the old key and frees its servers', async () => {
  const { own, check } = await purchase(1);
  expect(await check()).toBe('valid');
  const { data } = await own('POST', '/rotate');
  expect(data.servers).toEqual([]);
  expect(await check()).toBe('unknown_key');
  expect(await check(newIp(), { key: data.key })).toBe('valid');
});

test('a resent receipt takes a rotated key only to the address of its owner', async () => {
  const { buyer, order, own } = await purchase();
  const accountant = `books-${buyer.email}`;
  await store.query('update orders set billing_email = $1 where id = $2', [accountant, order]);
  const { data } = await own('POST', '/rotate');
  await admin(`POST /admin/purchases/${order}/resend-receipt`);
  const [receipt] = await store.mailTo(accountant, /receipt/);
  expect(receipt.text).not.toContain(data.key);
});

test('servers that race cannot pass the limit, and one that is removed makes room', async () => {
  const { own, check } = await purchase(2);
  const codes = await Promise.all(Array.from({ length: 10 }, () => check()));
  expect(codes.sort()).toEqual([...Array(8).fill('server_limit'), 'valid', 'valid']);

  const [first, second] = (await own('GET')).data.servers;
  expect(await check(first.address)).toBe('valid');
  await own('DELETE', `/servers/${second.id}`);
  expect(await check()).toBe('valid');
  expect(await check(second.address)).toBe('server_limit');
});

test("a buyer cannot remove another buyer's server", async () => {
  const [mine, theirs] = await Promise.all([purchase(), purchase()]);
  await theirs.check();
  const [server] = (await theirs.own('GET')).data.servers;
  expect((await mine.own('DELETE', `/servers/${server.id}`)).code).toBe('not_found');
  expect((await theirs.own('GET')).data.server_count).toBe(1);
});

test('a server long unseen gives up its place, and a lowered limit drops the newest', async () => {
  const { id, licence, check } = await purchase(1);
  const [old, recent] = [newIp(), newIp()];
  await check(old);
  await store.query(
    "update licence_servers set last_seen_at = now() - interval '15 days' where licence_id = $1",
    [licence.id],
  );
  expect([await check(recent), await check(old)]).toEqual(['valid', 'server_limit']);

  await admin(`PUT /admin/server-limits/${id}`, { limit: 0 });
  expect(await check(old)).toBe('valid');
  await admin(`PUT /admin/server-limits/${id}`, { limit: 1 });
  expect([await check(old), await check(recent)]).toEqual(['server_limit', 'valid']);
});

test("a script follows the store's limit unless it has its own", async ({ onTestFinished }) => {
  const { id, own } = await purchase();
  onTestFinished(async () => void (await admin('PUT /admin/server-limits', { limit: 0 })));
  await admin('PUT /admin/server-limits', { limit: 50 });
  const seen = [];
  for (const limit of [3, 0, null]) {
    await admin(`PUT /admin/server-limits/${id}`, { limit });
    seen.push((await own('GET')).data.server_limit);
  }
  expect(seen).toEqual([3, null, 50]);
});

test('the addresses of one IPv6 network are one server', async () => {
  const { own, check } = await purchase(1);
  expect(await check('2001:db8:0:7::1')).toBe('valid');
  expect(await check('2001:db8:0:7::2', { server_name: 'Demo City' })).toBe('valid');
  expect((await own('GET')).data.servers).toMatchObject([
    { address: '2001:db8:0:7::/64', name: 'Demo City' },
  ]);
});

test('one address may check 120 keys a minute', async () => {
  const call = { body: { key: 'x', script_id: 'x' }, headers: fromIp(newIp()) };
  const replies = await Promise.all(
    Array.from({ length: 121 }, () => store.call('POST /licences/validate', call)),
  );
  const refused = replies.filter(({ status }) => status !== 200);
  expect(refused).toMatchObject([{ code: 'rate_limited' }]);
  expect(refused[0].headers.get('Retry-After')).toMatch(/^\d+$/);
});
