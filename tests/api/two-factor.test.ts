import { TOTP } from 'otpauth';
import { afterAll, expect, test } from 'vitest';
import { startBackend } from '#tests/support/backend.ts';
import { type Account, createBuyer } from '#tests/support/store-data.ts';

// Its own store, since the requirement would refuse the admins that other tests make.
const store = await startBackend();
afterAll(() => store.stop());

async function enrol(account: Account) {
  const { token, password } = account;
  const { data } = await store.call('POST /user/two-factor', { token, body: { password } });
  const app = new TOTP({ secret: data.secret });
  const firstCode = app.generate();
  const enabled = await store.call('PUT /user/two-factor', { token, body: { code: firstCode } });
  const nextCode = () => app.generate({ timestamp: Date.now() + 30_000 });
  return { ...account, firstCode, nextCode, recoveryCodes: enabled.data.recoveryCodes as string[] };
}

const logIn = ({ email, password }: Account, code?: string) =>
  store.call('POST /auth/login', { body: { email, password, code } });
const adminStatus = async (token?: string) =>
  (await store.call('GET /admin/scripts', { token })).status;

const admin = await enrol(await createBuyer(store, { role: 'admin' }));
const requireIt = (required: boolean) =>
  store.call('PUT /admin/two-factor', { token: admin.token, body: { required } });

test("an app's code signs in once, and turning it on ends the other sessions", async () => {
  const account = await createBuyer(store);
  const elsewhere = (await logIn(account)).data.token;
  const user = await enrol(account);
  expect((await store.call('GET /auth/profile', { token: elsewhere })).status).toBe(401);
  expect((await store.call('GET /auth/profile', { token: user.token })).status).toBe(200);
  expect(await store.mailTo(user.email, /Two-factor/)).toHaveLength(1);

  expect((await logIn(user, user.firstCode)).code).toBe('wrong_code');
  const code = user.nextCode();
  const attempts = await Promise.all([logIn(user, code), logIn(user, code)]);
  expect(attempts.map(({ status }) => status).sort()).toEqual([200, 400]);
});

test('a recovery code signs in once, however it is typed', async () => {
  const user = await enrol(await createBuyer(store));
  const [code] = user.recoveryCodes;
  expect((await logIn(user, ` ${code.toUpperCase().replaceAll('-', ' ')}`)).status).toBe(200);
  expect((await logIn(user, code)).code).toBe('wrong_code');
});

test('guessing codes is stopped after five, from any number of IPs', async () => {
  const user = await enrol(await createBuyer(store));
  await Promise.all([1, 2, 3, 4, 5].map((n) => logIn(user, `guess ${n}`)));
  expect((await logIn(user, user.nextCode())).code).toBe('rate_limited');
});

test('it can be required only while every admin has it, and then none can be without it', async () => {
  const other = await createBuyer(store, { role: 'admin' });
  const setRole = (role: string) =>
    store.call(`PUT /admin/users/${other.id}/role`, { token: admin.token, body: { role } });
  expect((await requireIt(true)).message).toContain(other.username);
  await setRole('user');
  expect((await requireIt(true)).data).toEqual({ required: true, adminsWithout: [] });

  expect((await setRole('admin')).code).toBe('two_factor_missing');
  const body = { password: admin.password, code: admin.recoveryCodes[0] };
  expect((await store.call('DELETE /user/two-factor', { token: admin.token, body })).code).toBe(
    'two_factor_missing',
  );

  await enrol(other);
  expect((await setRole('admin')).status).toBe(200);
  expect((await store.call(`DELETE /admin/users/${other.id}`, { token: admin.token })).status).toBe(
    200,
  );
});

test('when it is required, neither a password, a mailed link nor a Supabase session reaches an admin route', async () => {
  const user = await enrol(await createBuyer(store));
  await store.query("update profiles set role = 'admin' where id = $1", [user.id]);
  expect((await requireIt(true)).status).toBe(200);
  const mailedToken = async (route: string, subject: RegExp) => {
    await store.call(route, { body: { email: user.email } });
    return /(?:token=|reset-password\/)([\w-]+)/.exec(
      (await store.mailTo(user.email, subject))[0].text,
    )?.[1];
  };

  expect(await logIn(user)).toMatchObject({ status: 401, code: 'two_factor_required' });

  const direct = await store.outsider().auth.signInWithPassword(user);
  expect(await adminStatus(direct.data.session?.access_token)).toBe(401);

  await store.query('update profiles set email_verified_at = null where id = $1', [user.id]);
  const verifyToken = await mailedToken('POST /auth/resend-verification', /Verify/);
  const verified = await store.call(`POST /auth/verify-email/${verifyToken}`, {
    body: { newPassword: 'from the mailbox' },
  });
  expect(verified.code).toBe('two_factor_required');

  const password = 'from the mailbox again';
  await store.call(
    `POST /auth/reset-password/${await mailedToken('POST /auth/forgot-password', /Reset/)}`,
    { body: { password } },
  );
  expect((await logIn({ ...user, password })).code).toBe('two_factor_required');
  expect(await adminStatus((await logIn({ ...user, password }, user.nextCode())).data.token)).toBe(
    200,
  );
});

test('changing the password keeps the session, and turning it off takes a code', async () => {
  const user = await enrol(await createBuyer(store));
  const { token } = user;
  const password = 'a new password';
  const change = {
    current_password: user.password,
    new_password: password,
    confirm_password: password,
  };
  expect((await store.call('PUT /user/change-password', { token, body: change })).status).toBe(200);

  const turnOff = (code: string) =>
    store.call('DELETE /user/two-factor', { token, body: { password, code } });
  expect((await turnOff('000000 wrong')).code).toBe('wrong_code');
  await turnOff(user.nextCode());
  expect((await logIn({ ...user, password })).status).toBe(200);
});
