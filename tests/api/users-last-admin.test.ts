import { afterAll, expect, test } from 'vitest';
import { startBackend } from '#tests/support/backend.ts';
import { type Account, createBuyer } from '#tests/support/store-data.ts';

// A store of its own, since the shared one has many admins.
const store = await startBackend();
afterAll(() => store.stop());
let survivor = await createBuyer(store, { role: 'admin' });

const REMOVALS = {
  demote: ({ token }: Account, { id }: Account) =>
    store.call(`PUT /admin/users/${id}/role`, { token, body: { role: 'user' } }),
  suspend: ({ token }: Account, { id }: Account) =>
    store.call(`PUT /admin/users/${id}/status`, { token, body: { status: 'suspended' } }),
  ban: ({ token }: Account, { id }: Account) =>
    store.call(`PUT /admin/users/${id}/status`, { token, body: { status: 'banned' } }),
  delete: ({ token }: Account, { id }: Account) =>
    store.call(`DELETE /admin/users/${id}`, { token }),
  close: (_by: Account, { token, password }: Account) =>
    store.call('DELETE /user/account', { token, body: { password } }),
};

test('the last admin cannot be removed, and one who is only invited is no successor', async () => {
  const body = { username: 'invited', email: 'invited@example.com', role: 'admin' };
  expect((await store.call('POST /admin/users', { ...survivor, body })).status).toBe(201);

  for (const [way, remove] of Object.entries(REMOVALS)) {
    expect(await remove(survivor, survivor), way).toMatchObject({
      status: 409,
      code: 'last_admin',
    });
  }
  await expect(store.query('delete from auth.users where id = $1', [survivor.id])).rejects.toThrow(
    'only administrator',
  );
  expect((await store.call('GET /admin/users', survivor)).status).toBe(200);
});

test.each(Object.entries(REMOVALS))(
  'of two admins who %s at once, one stays',
  async (_, remove) => {
    const pair = [survivor, await createBuyer(store, { role: 'admin' })];
    const replies = await Promise.all(pair.map((admin) => remove(admin, admin)));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);

    survivor = pair[replies.findIndex(({ status }) => status === 409)] ?? survivor;
    expect((await store.call('GET /admin/users', survivor)).status).toBe(200);
  },
);
