import { expect, test } from 'vitest';
import { samplePicture } from '#tests/support/sample-files.ts';
import { store } from '#tests/support/shared-backend.ts';
import {
  type Account,
  buy,
  createBuyer,
  publishScript,
  unique,
} from '#tests/support/store-data.ts';
import { logIn, profileStatus, tokenMailedTo } from './account-steps.ts';

const saveProfile = ({ token, username, email }: Account, changes: object) =>
  store.call('PUT /user/profile', { token, body: { username, email, ...changes } });

function sendAvatar({ token }: Account, bytes: Uint8Array | string, type: string) {
  const body = new FormData();
  body.set('avatar', new File([Buffer.from(bytes)], 'me.png', { type }));
  return store.call('POST /user/upload-avatar', { token, body });
}

test('a profile saves names, and cannot set its own role or picture', async () => {
  const user = await createBuyer(store);
  const { data } = await saveProfile(user, {
    first_name: 'Zoë',
    role: 'admin',
    profile_image: 'x.png',
  });
  expect(data).toMatchObject({ first_name: 'Zoë', role: 'user', profile_image: null });
});

test('a new address takes effect only with its own link and the password', async () => {
  const user = await createBuyer(store);
  const email = `${unique('moved')}@example.com`;
  expect((await saveProfile(user, { email })).data).toMatchObject({
    email: user.email,
    pending_email: email,
  });
  expect(await store.mailTo(user.email, /change of email/)).toHaveLength(1);
  expect((await logIn({ ...user, email })).status).toBe(401);

  const route = `POST /auth/confirm-email/${await tokenMailedTo(email, /Confirm/)}`;
  expect((await store.call(route, { body: { password: 'a guess' } })).code).toBe('wrong_password');
  await store.call(route, { body: { password: user.password } });
  expect((await logIn({ ...user, email })).data.user.pending_email).toBeNull();
  expect((await logIn(user)).status).toBe(401);
});

test("another account's address cannot be taken over", async () => {
  const [user, other] = await Promise.all([createBuyer(store), createBuyer(store)]);
  await saveProfile(user, { email: other.email });
  const token = await tokenMailedTo(other.email, /Confirm/);
  expect(
    (await store.call(`POST /auth/confirm-email/${token}`, { body: { password: user.password } }))
      .code,
  ).toBe('name_taken');
  expect((await logIn(other)).data.user.id).toBe(other.id);
});

test('an avatar is judged, and served, by its bytes', async () => {
  const user = await createBuyer(store);
  const jpeg = await samplePicture('jpeg');
  const { data } = await sendAvatar(user, jpeg, 'text/plain');
  const served = await fetch(`${store.url}/api/uploads/avatars/${data.profile_image}`);
  expect(served.headers.get('content-type')).toBe('image/jpeg');
  expect(Buffer.from(await served.arrayBuffer())).toEqual(jpeg);

  const svg = '<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>';
  expect((await sendAvatar(user, svg, 'image/png')).message).toBe('Please select an image file');
  const large = Buffer.concat([jpeg, Buffer.alloc(2 * 1024 * 1024)]);
  expect((await sendAvatar(user, large, 'image/jpeg')).message).toBe(
    'Image size must be less than 2MB',
  );
});

test('a replaced avatar is removed from storage', async () => {
  const user = await createBuyer(store);
  const first = await sendAvatar(user, await samplePicture(), 'image/png');
  await sendAvatar(user, await samplePicture(), 'image/png');
  await store.idle();
  expect((await fetch(`${store.url}/api/uploads/avatars/${first.data.profile_image}`)).ok).toBe(
    false,
  );
});

test('a user can take their data, then erase it; the amounts stay', async () => {
  const [user, script] = await Promise.all([createBuyer(store), publishScript(store)]);
  const orderId = await buy(store, user, [script.id]);
  const { token } = user;
  await store.call(`GET /download/script/${script.id}`, { token });
  expect((await store.call('GET /user/export', { token })).data).toMatchObject({
    account: { email: user.email },
    purchases: [{ id: orderId }],
    licences: [{ script_id: script.id }],
    downloads: [{ script_id: script.id }],
  });

  const erase = (password: string) =>
    store.call('DELETE /user/account', { token, body: { password } });
  expect((await erase('wrong')).code).toBe('wrong_password');
  expect((await erase(user.password)).status).toBe(200);
  expect(await profileStatus(token)).toBe(401);
  expect((await logIn(user)).status).toBe(401);
  expect(
    await store.query(
      'select user_id, billing_email, ip_address, total from orders where id = $1',
      [orderId],
    ),
  ).toEqual([{ user_id: null, billing_email: null, ip_address: null, total: 1000 }]);
});
