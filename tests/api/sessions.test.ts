import { expect, test } from 'vitest';
import { fromIp, newIp } from '#tests/support/backend.ts';
import { store } from '#tests/support/shared-backend.ts';
import { createBuyer, unique } from '#tests/support/store-data.ts';
import { cookiesOf, logIn, profileStatus, tokenMailedTo } from './account-steps.ts';

test('a wrong password and an unknown address get the same answer', async () => {
  const user = await createBuyer(store);
  const answers = [
    await logIn({ ...user, password: 'wrong' }),
    await logIn({ email: 'nobody@example.com', password: 'wrong' }),
  ];
  for (const answer of answers) {
    expect(answer).toMatchObject({ status: 401, message: 'Invalid email or password' });
  }
});

test('only "remember me" makes the HttpOnly cookie outlive the browser', async () => {
  const user = await createBuyer(store);
  const brief = (await logIn(user)).headers.get('set-cookie');
  const lasting = (await logIn(user, { remember: true })).headers.get('set-cookie');
  expect(brief).toMatch(/HttpOnly.*SameSite=Strict/);
  expect(brief).not.toContain('Max-Age');
  expect(lasting).toContain('Max-Age=2592000');
});

test('the cookie renews an expired token, but not for another site', async () => {
  const user = await createBuyer(store);
  const login = await logIn(user);
  await store.query(
    'update access_tokens set expires_at = now() where session_id in (select id from sessions where user_id = $1)',
    [user.id],
  );
  expect(await profileStatus(login.data.token)).toBe(401);

  const foreign = { ...cookiesOf(login), origin: 'https://elsewhere.example' };
  expect((await store.call('POST /auth/refresh', { headers: foreign })).status).toBe(403);
  const renewed = await store.call('POST /auth/refresh', { headers: cookiesOf(login) });
  expect(await profileStatus(renewed.data.token)).toBe(200);
});

test('signing out ends that session on the server, and no other', async () => {
  const user = await createBuyer(store);
  const login = await logIn(user);
  await store.call('POST /auth/logout', { token: login.data.token });
  expect(await profileStatus(login.data.token)).toBe(401);
  expect((await store.call('POST /auth/refresh', { headers: cookiesOf(login) })).status).toBe(401);
  expect(await profileStatus(user.token)).toBe(200);
});

test('a session opened straight with Supabase Auth is refused', async () => {
  const { data } = await store.outsider().auth.signInWithPassword(await createBuyer(store));
  expect(data.session).not.toBeNull();
  expect(await profileStatus(data.session?.access_token ?? '')).toBe(401);
});

test('after users sign in, the API still queries as itself', async () => {
  const users = await Promise.all([createBuyer(store), createBuyer(store)]);
  for (const { token, email } of users) {
    expect((await store.call('GET /auth/profile', { token })).data.email).toBe(email);
  }
  expect((await store.call('GET /scripts')).status).toBe(200);
});

test('a ban or a demotion holds from the next request', async () => {
  const { id, token } = await createBuyer(store, { role: 'admin' });
  await store.query("update profiles set role = 'user' where id = $1", [id]);
  expect((await store.call('GET /admin/scripts', { token })).code).toBe('forbidden');
  await store.query("update profiles set status = 'banned' where id = $1", [id]);
  expect((await store.call('GET /auth/profile', { token })).code).toBe('account_blocked');
});

test('guessing is throttled across one IPv6 network, without locking the owner out', async () => {
  const user = await createBuyer(store);
  const guess = (host: number) =>
    store.call('POST /auth/login', {
      body: { email: user.email, password: 'a guess' },
      headers: fromIp(`2001:db8:0:7::${host}`),
    });
  const answers = await Promise.all(Array.from({ length: 13 }, (_, host) => guess(host)));
  const refused = answers.filter(({ status }) => status === 429);
  expect(refused).toHaveLength(3);
  expect(Number(refused[0].headers.get('retry-after'))).toBeGreaterThan(0);
  expect((await logIn(user)).status).toBe(200);
});

test('recovery answers alike for any address, and is limited by address and by IP', async () => {
  const ask = (email: string, ip = newIp()) =>
    store.call('POST /auth/forgot-password', { body: { email }, headers: fromIp(ip) });
  const { email } = await createBuyer(store);
  const unknown = `${unique('nobody')}@example.com`;
  expect((await ask(unknown)).message).toBe((await ask(email)).message);
  expect(await store.mailTo(unknown)).toEqual([]);

  const toOne = await Promise.all(Array.from({ length: 5 }, () => ask(unknown)));
  expect(toOne.filter(({ status }) => status === 429)).toHaveLength(1);
  const ip = newIp();
  const fromOne = await Promise.all(
    Array.from({ length: 31 }, (_, n) => ask(`${n}${unknown}`, ip)),
  );
  expect(fromOne.filter(({ status }) => status === 429)).toHaveLength(1);
});

test('a reset link survives being checked, works once, and ends every session', async () => {
  const user = await createBuyer(store);
  await store.call('POST /auth/forgot-password', { body: { email: user.email } });
  const path = `/auth/reset-password/${await tokenMailedTo(user.email, /Reset/)}`;
  expect((await store.call(`GET ${path}`)).status).toBe(200);

  const body = { password: 'a new password' };
  const uses = await Promise.all([1, 2, 3].map(() => store.call(`POST ${path}`, { body })));
  expect(uses.map(({ status }) => status).sort()).toEqual([200, 400, 400]);
  expect((await store.call(`GET ${path}`)).message).toBe('Invalid or expired reset token');
  expect(await profileStatus(user.token)).toBe(401);
  expect((await logIn(user)).status).toBe(401);
  expect((await logIn({ ...user, ...body })).status).toBe(200);
});

test('changing the password needs the old one, and signs out only the other devices', async () => {
  const user = await createBuyer(store);
  const otherDevice = await logIn(user);
  const change = (current_password: string) =>
    store.call('PUT /user/change-password', {
      token: user.token,
      body: {
        current_password,
        new_password: 'a new password',
        confirm_password: 'a new password',
      },
    });
  expect((await change('wrong')).fields).toHaveProperty('current_password');

  const { data } = await change(user.password);
  expect(await profileStatus(user.token)).toBe(200);
  expect(await profileStatus(data.token)).toBe(200);
  expect(await profileStatus(otherDevice.data.token)).toBe(401);
  expect(await store.mailTo(user.email, /password was changed/)).toHaveLength(1);
});
