import { expect, onTestFinished, test } from 'vitest';
import { fromIp, newIp } from '#tests/support/backend.ts';
import { store } from '#tests/support/shared-backend.ts';
import { createBuyer, unique } from '#tests/support/store-data.ts';
import { logIn, profileStatus, register, tokenMailedTo } from './account-steps.ts';

const verify = (token: string, options = {}) =>
  store.call(`GET /auth/verify-email/${token}`, options);

test('registering gives no token, and signing in waits for verification', async () => {
  const user = await register();
  expect(user.reply).toMatchObject({ status: 201, data: { requiresVerification: true } });
  expect(user.reply.data.token).toBeUndefined();
  expect(await logIn(user)).toMatchObject({ status: 403, requiresVerification: true });
});

test('the link verifies and signs in the browser that registered, once', async () => {
  const user = await register();
  const token = await tokenMailedTo(user.email, /Verify/);
  const { data } = await verify(token, { headers: user.browser });
  expect(data.user).toMatchObject({ email: user.email, email_verified: true });
  expect(await profileStatus(data.token)).toBe(200);

  const again = await verify(token, { headers: user.browser });
  expect(again.data).toEqual({ alreadyVerified: true, requiresPassword: false });
});

test('a mail scanner that opens the link first neither spends it nor signs in', async () => {
  const user = await register();
  const token = await tokenMailedTo(user.email, /Verify/);
  expect((await verify(token)).data).toEqual({ alreadyVerified: false, requiresPassword: true });

  const path = `GET /auth/account/verify/${token}/${encodeURIComponent(user.email)}`;
  expect((await store.call(path, { headers: user.browser })).data.token).toBeTypeOf('string');
});

test('in another browser the link needs the registered password', async () => {
  const user = await register();
  const route = `POST /auth/verify-email/${await tokenMailedTo(user.email, /Verify/)}`;
  const wrong = await store.call(route, { body: { password: 'a guess' } });
  expect(wrong.code).toBe('wrong_password');
  const right = await store.call(route, { body: { password: user.password } });
  expect(await profileStatus(right.data.token)).toBe(200);
});

test('a stranger who registered an address first never gets into the verified account', async () => {
  const stranger = await register({ password: 'the stranger knows this' });
  const token = await tokenMailedTo(stranger.email, /Verify/);
  const body = { newPassword: 'only the owner knows this' };
  await store.call(`POST /auth/verify-email/${token}`, { body });

  expect((await logIn(stranger)).code).toBe('invalid_credentials');
  expect((await verify(token, { headers: stranger.browser })).data.token).toBeUndefined();
  expect((await logIn({ ...stranger, password: body.newPassword })).status).toBe(200);
});

test('registering over an unproved account replaces its password and its link', async () => {
  const stranger = await register({ password: 'the stranger knows this' });
  const oldToken = await tokenMailedTo(stranger.email, /Verify/);
  const owner = await register({ email: stranger.email });
  await verify(await tokenMailedTo(owner.email, /Verify/), { headers: owner.browser });

  expect((await verify(oldToken, { headers: stranger.browser })).code).toBe('invalid_token');
  expect((await logIn(stranger)).status).toBe(401);
  expect((await logIn(owner)).status).toBe(200);
});

test('a taken address gets the usual answer, and its owner a notice', async () => {
  const owner = await createBuyer(store);
  const [fresh, taken] = [await register(), await register({ email: owner.email })];
  expect({ ...taken.reply, headers: null }).toEqual({ ...fresh.reply, headers: null });
  expect(await store.mailTo(owner.email, /already have an account/)).toHaveLength(1);
  expect((await logIn(owner)).status).toBe(200);
});

test('a taken username is refused beside its field, whatever its case', async () => {
  const { username } = await createBuyer(store);
  const { reply } = await register({ username: username.toUpperCase() });
  expect(reply).toMatchObject({ status: 409, fields: { username: expect.any(String) } });
});

test('addresses match whatever their case or surrounding spaces', async () => {
  const name = unique('mixed');
  const user = await register({ email: `  ${name.toUpperCase()}@Example.COM ` });
  await verify(await tokenMailedTo(`${name}@example.com`, /Verify/), { headers: user.browser });
  expect((await logIn({ ...user, email: ` ${name}@EXAMPLE.com` })).status).toBe(200);
});

test('an expired link is refused, and a resent one works', async () => {
  const user = await register();
  const expired = await tokenMailedTo(user.email, /Verify/);
  await store.query('update link_tokens set expires_at = now() where email = $1', [user.email]);
  expect((await verify(expired, { headers: user.browser })).code).toBe('invalid_token');

  await store.call('POST /auth/resend-verification', { body: { email: user.email } });
  const resent = await tokenMailedTo(user.email, /Verify/);
  expect((await verify(resent, { headers: user.browser })).data.token).toBeTypeOf('string');
});

test('with verification off, registering signs in at once', async () => {
  await store.query('update settings set require_verification = false');
  onTestFinished(
    async () => void (await store.query('update settings set require_verification = true')),
  );
  const { reply } = await register();
  expect(reply.data).toMatchObject({
    requiresVerification: false,
    user: { email_verified: false },
  });
  expect(await profileStatus(reply.data.token)).toBe(200);
});

test.each([
  [{ username: 'ab' }, 'Username must be at least 3 characters'],
  [{ email: 'a@b' }, 'Email address is invalid'],
  [{ email: 'a@example.com\r\nBcc: b@example.com' }, 'Email address is invalid'],
  [{ password: 'short' }, 'Password must be at least 8 characters'],
  [{ password: 'é'.repeat(37) }, 'Password must be at most 72 bytes long'],
])('registration refuses %j', async (fields, message) => {
  expect((await register(fields)).reply).toMatchObject({ status: 400, message });
});

test('one address cannot be flooded with registration mail', async () => {
  const body = {
    username: unique('flood'),
    email: `${unique('flood')}@example.com`,
    password: '12345678',
  };
  const statuses = [];
  for (let attempt = 0; attempt < 6; attempt += 1) {
    statuses.push(
      (await store.call('POST /auth/register', { body, headers: fromIp(newIp()) })).status,
    );
  }
  expect(statuses).toEqual([201, 201, 201, 201, 201, 429]);
});
