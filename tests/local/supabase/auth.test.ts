import { randomUUID } from 'node:crypto';
import { decode } from 'hono/jwt';
import { afterAll, describe, expect, test } from 'vitest';
import { startBackend } from './backend.ts';

const backend = await startBackend();
const { anonymous, query, newAuth } = backend;
const { admin } = backend.service.auth;
afterAll(backend.dispose);

const password = 'correct horse';
const newAddress = () => `${randomUUID()}@example.com`;

async function signedInUser() {
  const email = newAddress();
  await admin.createUser({ email, password, email_confirm: true });
  return { email, ...(await signIn(email)) };
}

async function signIn(email: string) {
  const { data, error } = await newAuth().signInWithPassword({ email, password });
  if (error) throw error;
  return { id: data.user.id, session: data.session };
}

async function refresh(session: { refresh_token: string }) {
  const { data, error } = await newAuth().refreshSession(session);
  if (!data.session) throw error;
  return data.session;
}

const sessionsOf = (id: string) => query('select id from auth.sessions where user_id = $1', [id]);

describe('admin calls', () => {
  test('create a user under a chosen id, and read it back', async () => {
    const id = randomUUID();
    const created = await admin.createUser({ id, email: 'Mixed@Example.com', email_confirm: true });
    expect(created.data.user).toMatchObject({
      id,
      email: 'mixed@example.com',
      email_confirmed_at: expect.stringMatching(/^\d{4}-.+T.+\+00:00$/),
      identities: [{ provider: 'email', user_id: id }],
    });
    expect((await admin.getUserById(id)).data).toEqual(created.data);
  });

  test('refuse an address that is taken, in any case', async () => {
    const { email } = await signedInUser();
    const { error } = await admin.createUser({ email: email.toUpperCase(), password });
    expect(error).toMatchObject({ status: 422, code: 'email_exists' });
  });

  test('take a password of 72 bytes, and none longer or too short', async () => {
    const create = async (password: string) =>
      (await admin.createUser({ email: newAddress(), password })).error?.code;
    expect(await create('é'.repeat(36))).toBeUndefined();
    expect(await create(`${'é'.repeat(36)}a`)).toBe('validation_failed');
    expect(await create('short')).toBe('weak_password');
  });

  test('name an attribute that is not supported', async () => {
    const { error } = await admin.createUser({ email: newAddress(), phone: '5550100' });
    expect(error?.message).toContain('phone');
  });

  test('need the secret key', async () => {
    const { error } = await anonymous.auth.admin.createUser({ email: newAddress(), password });
    expect(error).toMatchObject({ status: 403, code: 'not_admin' });
  });

  test('answer 404 for a user who does not exist', async () => {
    const replies = await Promise.all([
      admin.getUserById(randomUUID()),
      admin.updateUserById(randomUUID(), { email: newAddress() }),
      admin.deleteUser(randomUUID()),
      admin.generateLink({ type: 'magiclink', email: newAddress() }),
    ]);
    for (const { error } of replies) {
      expect(error).toMatchObject({ status: 404, code: 'user_not_found' });
    }
  });

  test('change an address and leave its sessions open', async () => {
    const { id } = await signedInUser();
    const email = newAddress();
    expect((await admin.updateUserById(id, { email })).data.user?.email).toBe(email);
    expect(await sessionsOf(id)).toHaveLength(1);
    expect((await signIn(email)).id).toBe(id);
  });

  test('change a password and end every session', async () => {
    const { id, email, session } = await signedInUser();
    await admin.updateUserById(id, { password: 'another password' });
    expect(await sessionsOf(id)).toEqual([]);
    await expect(refresh(session)).rejects.toMatchObject({ code: 'refresh_token_not_found' });
    await expect(signIn(email)).rejects.toMatchObject({ code: 'invalid_credentials' });
    const { error } = await newAuth().signInWithPassword({ email, password: 'another password' });
    expect(error).toBeNull();
  });

  test('delete a user with their sessions and the rows that refer to them', async () => {
    const { id, session } = await signedInUser();
    const sessionId = decode(session.access_token).payload.session_id;
    await query('insert into logins values ($1, $2)', [sessionId, id]);
    expect((await admin.deleteUser(id)).error).toBeNull();
    expect(await sessionsOf(id)).toEqual([]);
    expect(await query('select * from logins')).toEqual([]);
  });

  test('make a link that signs in once', async () => {
    const email = newAddress();
    await admin.createUser({ email });
    const { data } = await admin.generateLink({ type: 'magiclink', email });
    const link = { type: 'magiclink', token_hash: data.properties?.hashed_token ?? '' } as const;
    expect((await newAuth().verifyOtp(link)).data.session?.user.email).toBe(email);
    expect((await newAuth().verifyOtp(link)).error?.code).toBe('otp_expired');
  });
});

describe('sessions', () => {
  test('cannot be had by signing up', async () => {
    const email = newAddress();
    expect((await anonymous.auth.signUp({ email, password })).error?.code).toBe('signup_disabled');
    await anonymous.auth.signInWithOtp({ email });
    expect(await query('select 1 from auth.users where email = $1', [email])).toEqual([]);
  });

  test('are named in the access token, before and after a refresh', async () => {
    const { id, session } = await signedInUser();
    for (const { access_token } of [session, await refresh(session)]) {
      expect(await sessionsOf(id)).toEqual([{ id: decode(access_token).payload.session_id }]);
    }
  });

  test('rotate refresh tokens, and tolerate only the previous one', async () => {
    const { session: first } = await signedInUser();
    const second = await refresh(first);
    expect(second.refresh_token).not.toBe(first.refresh_token);
    expect((await refresh(first)).refresh_token).toBe(second.refresh_token);
    await refresh(second);
    await expect(refresh(first)).rejects.toMatchObject({ code: 'refresh_token_already_used' });
  });

  test('give tabs that refresh together the same new token', async () => {
    const { session } = await signedInUser();
    const renewed = await Promise.all(Array.from({ length: 6 }, () => refresh(session)));
    expect(new Set(renewed.map((each) => each.refresh_token)).size).toBe(1);
  });

  test('end one at a time with a local sign-out', async () => {
    const { id, email, session } = await signedInUser();
    const other = await signIn(email);
    expect((await admin.signOut(session.access_token, 'local')).error).toBeNull();
    expect((await newAuth().getUser(session.access_token)).data.user).toBeNull();
    expect((await newAuth().getUser(other.session.access_token)).data.user?.id).toBe(id);
  });
});
