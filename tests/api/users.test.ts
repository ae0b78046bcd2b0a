import { describe, expect, test } from 'vitest';
import { store } from '#tests/support/shared-backend.ts';
import {
  adminAccount,
  adminApi,
  buy,
  createBuyer,
  publishScript,
  unique,
} from '#tests/support/store-data.ts';
import { logIn, profileStatus, register, tokenMailedTo } from './account-steps.ts';

const admin = await adminApi(store);
const { token } = await adminAccount(store);
const attempt = (route: string, body?: unknown) => store.call(route, { token, body });

async function found(query: Record<string, string>): Promise<string[]> {
  const { users } = await admin(`GET /admin/users?${new URLSearchParams(query)}`);
  return users.map((user: { id: string }) => user.id);
}

async function invite(fields = {}) {
  const username = unique('guest');
  return admin('POST /admin/users', { username, email: `${username}@example.com`, ...fields });
}

describe('the list', () => {
  test('a search takes wildcards, commas and quotes as plain text', async () => {
    const tag = unique('tag');
    const odd = await createBuyer(store, { username: `${tag}%_,'"` });
    const plain = await createBuyer(store, { username: `${tag}ab` });

    expect(await found({ search: tag.toUpperCase() })).toEqual([plain.id, odd.id]);
    for (const search of [`${tag}%`, `${tag}%_,'"`, odd.id, odd.email]) {
      expect(await found({ search })).toEqual([odd.id]);
    }
    expect(await found({ search: `${tag}_` })).toEqual([]);
  });

  test('filters, sorts and pages apply to all users, and spending is net of refunds', async () => {
    const search = unique('group');
    const person = (name: string, email: string, profile = {}) =>
      createBuyer(store, { username: `${search}-${name}`, ...profile }).then(async (account) => {
        const address = `${search}-${email}@example.com`;
        await store.query('update public.profiles set email = $2 where id = $1', [
          account.id,
          address,
        ]);
        return account;
      });
    const often = await person('B', 'c');
    const dear = await person('c', 'a');
    const none = await person('a', 'b', { role: 'admin' });
    const scripts = [];
    for (const price of [2, 3, 40, 100]) scripts.push((await publishScript(store, { price })).id);
    for (const id of scripts.slice(0, 2)) await buy(store, often, [id]);
    await buy(store, dear, scripts.slice(2, 3));
    const regretted = await buy(store, often, scripts.slice(3));
    await admin(`POST /admin/purchases/${regretted}/refunds`, {});
    await admin(`PUT /admin/users/${dear.id}/status`, { status: 'banned' });

    for (const [sort, order] of Object.entries({
      newest: [none, dear, often],
      oldest: [often, dear, none],
      name: [none, often, dear],
      email: [dear, none, often],
      purchases: [often, dear, none],
      spent: [dear, often, none],
    })) {
      expect(await found({ search, sort }), sort).toEqual(order.map(({ id }) => id));
    }
    expect(await found({ search, role: 'admin' })).toEqual([none.id]);
    expect(await found({ search, status: 'banned' })).toEqual([dear.id]);
    expect(await admin(`GET /admin/users?search=${search}&limit=2&page=2`)).toMatchObject({
      users: [{ id: often.id, completed_purchases: 2, total_spent: 5, other_spending: [] }],
      pagination: { total: 3, page: 2, limit: 2, totalPages: 2 },
    });

    await store.query("update public.orders set currency = 'EUR' where user_id = $1", [dear.id]);
    expect(await admin(`GET /admin/users/${dear.id}`)).toMatchObject({
      total_spent: 0,
      other_spending: [{ currency: 'EUR', amount: 40 }],
    });
  });
});

describe('an invitation', () => {
  test('lets its reader choose a password once, and a newer one replaces it', async () => {
    const user = await invite({ role: 'admin' });
    expect(user).toMatchObject({ invited: true, role: 'admin', last_login: null });
    const first = await tokenMailedTo(user.email, /invited/);
    await admin(`POST /admin/users/${user.id}/invitation`);
    const second = await tokenMailedTo(user.email, /invited/);

    const password = 'a chosen password';
    const accept = async (link: string) =>
      (await store.call(`POST /auth/reset-password/${link}`, { body: { password } })).status;
    expect([await accept(first), await accept(second), await accept(second)]).toEqual([
      400, 200, 400,
    ]);
    expect((await logIn({ email: user.email, password })).data.user.role).toBe('admin');
    expect((await attempt(`POST /admin/users/${user.id}/invitation`)).status).toBe(404);
  });

  test('is not displaced by a stranger who registers its address', async () => {
    const user = await invite();
    const stranger = await register({ email: user.email });
    expect((await logIn(stranger)).status).toBe(401);
    expect(await found({ search: user.email })).toEqual([user.id]);
  });

  test('names the field that is taken or wrong', async () => {
    const { username, email } = await createBuyer(store);
    const fresh = { username: unique('guest'), email: `${unique('guest')}@example.com` };
    for (const change of [{ username }, { email }, { email: 'nobody' }, { role: 'owner' }]) {
      const { fields } = await attempt('POST /admin/users', { ...fresh, ...change });
      expect(Object.keys(fields)).toEqual(Object.keys(change));
    }
  });
});

test('a change of role or status holds from the next request', async () => {
  const user = await createBuyer(store);
  for (const [role, status] of Object.entries({ admin: 200, user: 403 })) {
    await admin(`PUT /admin/users/${user.id}/role`, { role });
    expect((await store.call('GET /admin/users', user)).status).toBe(status);
  }
  for (const status of ['suspended', 'banned']) {
    await admin(`PUT /admin/users/${user.id}/status`, { status });
    expect([await profileStatus(user.token), (await logIn(user)).status]).toEqual([403, 403]);
    await admin(`PUT /admin/users/${user.id}/status`, { status: 'active' });
    expect((await logIn(user)).status).toBe(200);
  }
});

test('notes are kept for admins, and never reach the user', async () => {
  const user = await createBuyer(store);
  await admin(`PUT /admin/users/${user.id}/notes`, { notes: 'Asked for <b>a discount</b>' });
  expect((await admin(`GET /admin/users/${user.id}`)).notes).toBe('Asked for <b>a discount</b>');
  expect(JSON.stringify(await store.call('GET /auth/profile', user))).not.toContain('discount');
});

describe('licences', () => {
  const download = async (user: { token: string }, id: string) =>
    (await store.call(`GET /download/script/${id}`, user)).status;

  test('a script granted by hand is granted once, and downloads until it is revoked', async () => {
    const [user, script] = [await createBuyer(store), await publishScript(store)];
    const grant = () => attempt(`POST /admin/users/${user.id}/licences`, { script_id: script.id });
    const grants = await Promise.all([grant(), grant()]);
    expect(grants.map(({ status }) => status).sort()).toEqual([201, 409]);
    expect(await download(user, script.id)).toBe(200);

    const { licences, downloads } = await admin(`GET /admin/users/${user.id}`);
    expect(licences).toMatchObject([{ script_id: script.id, status: 'active', order_id: null }]);
    expect(downloads).toMatchObject([{ name: script.name }]);
    await admin(`DELETE /admin/users/${user.id}/licences/${licences[0].id}`);
    expect(await download(user, script.id)).toBe(403);
    await grant();
    expect(await download(user, script.id)).toBe(200);
  });

  test('a revoked purchase stays revoked, whatever then happens to its order', async () => {
    const [user, script] = [await createBuyer(store), await publishScript(store)];
    const orderId = await buy(store, user, [script.id]);
    const [licence] = (await admin(`GET /admin/users/${user.id}`)).licences;
    await admin(`DELETE /admin/users/${user.id}/licences/${licence.id}`);
    for (const status of ['canceled', 'completed']) {
      await admin(`PUT /admin/purchases/${orderId}/status`, { status });
    }
    expect(await download(user, script.id)).toBe(403);
  });
});

test('deleting a user erases them, and leaves the amount in the books', async () => {
  const user = await createBuyer(store, { role: 'admin' });
  const orderId = await buy(store, user, [(await publishScript(store)).id]);
  const { message } = await attempt(`DELETE /admin/users/${user.id}`);

  expect(message).toBe(`User ${user.username} has been deleted successfully.`);
  expect([await profileStatus(user.token), (await logIn(user)).status]).toEqual([401, 401]);
  expect(await admin(`GET /admin/purchases/${orderId}`)).toMatchObject({
    user: null,
    billing_email: null,
    amount: 10,
  });
});

test.each(['nobody', '00000000-0000-4000-8000-000000000000'])(
  'the unknown user %s is not found',
  async (id) => {
    const replies = await Promise.all([
      attempt(`GET /admin/users/${id}`),
      attempt(`DELETE /admin/users/${id}`),
      attempt(`PUT /admin/users/${id}/role`, { role: 'user' }),
      attempt(`POST /admin/users/${id}/licences`, { script_id: 'any' }),
      attempt(`DELETE /admin/users/${id}/licences/${id}`),
    ]);
    expect(replies.map(({ status }) => status)).toEqual([404, 404, 404, 404, 404]);
  },
);
