import { expect, test } from 'vitest';
import { store } from '#tests/support/shared-backend.ts';
import {
  adminAccount,
  adminApi,
  buy,
  createBuyer,
  publishScript,
} from '#tests/support/store-data.ts';

const admin = await adminApi(store);
const { token, username } = await adminAccount(store);
const logOf = async (search: string) =>
  (await admin(`GET /admin/audit?search=${encodeURIComponent(search)}`)).entries;

test('an edit is logged with who made it, and only the fields that changed', async () => {
  const { id } = await publishScript(store);
  await admin(`PUT /scripts/${id}`, { price: 12.5 });
  const [edit, creation] = await logOf(id);
  expect(edit).toMatchObject({ actor_name: username, action: 'Edited script', finished: true });
  expect([edit.before, edit.after]).toEqual([{ price: 10 }, { price: 12.5 }]);
  expect(creation).toMatchObject({ action: 'Created script', before: {}, after: { price: 10 } });
});

test('a refused change leaves no entry', async () => {
  const { id } = await publishScript(store);
  expect((await store.call(`PUT /scripts/${id}`, { token, body: { price: -1 } })).status).toBe(400);
  expect(await logOf(id)).toHaveLength(1);
});

test('a decision on a refund request is logged under its order', async () => {
  const [buyer, script] = await Promise.all([createBuyer(store), publishScript(store)]);
  const orderId = await buy(store, buyer, [script.id]);
  const request = { token: buyer.token, body: { reason: 'changed_mind' } };
  const { data } = await store.call(`POST /user/purchases/${orderId}/refund-request`, request);
  await admin(`POST /admin/refund-requests/${data.refund_requests[0].id}/approve`, {});
  expect(await logOf(orderId)).toMatchObject([
    { before: { status: 'completed', refunded: 0 }, after: { status: 'refunded', refunded: 10 } },
  ]);
});

test('deleting a user keeps what was done, but not their name or the notes on them', async () => {
  const user = await createBuyer(store);
  await admin(`PUT /admin/users/${user.id}/notes`, { notes: 'Lives next door' });
  await admin(`DELETE /admin/users/${user.id}`);
  const entries = await logOf(user.id);
  expect(entries.map(({ action }) => action)).toEqual(['Deleted user', 'Edited user notes']);
  expect(JSON.stringify(entries)).not.toMatch(new RegExp(`next door|${user.username}`));
});

test('a search for % finds that character, and not everything', async () => {
  await publishScript(store);
  expect(await logOf('%')).toEqual([]);
});
