import { expect, test } from 'vitest';
import { ROLES } from '#local/discord/community.ts';
import { store } from '#tests/support/shared-backend.ts';
import { type Account, buy, createBuyer } from '#tests/support/store-data.ts';
import { tokenMailedTo } from '../account-steps.ts';
import {
  admin,
  community,
  consent,
  grant,
  link,
  linkedOwner,
  newName,
  ownDiscord,
  rolesOf,
  setUpServer,
} from './discord-steps.ts';

const OWNER_ROLES = ['Customer', 'Vehicle Scripts'];
const finish = ({ token }: Account, body: object) =>
  store.call('POST /user/discord', { token, body });

test('roles follow purchases, a dispute and refunds, and a role given by hand is left alone', async () => {
  const { garage, job } = await setUpServer();
  const buyer = await linkedOwner();
  expect(await rolesOf(buyer.discordId)).toEqual([]);
  const { link: account } = await ownDiscord(buyer);
  community.putPerson({ ...community.signIn(account.username), roles: [ROLES.regular.id] });

  const first = await buy(store, buyer, [garage]);
  const second = await buy(store, buyer, [job]);
  expect(await rolesOf(account.id)).toEqual([
    'Customer',
    'Job Scripts',
    'Regular',
    'Vehicle Scripts',
  ]);
  expect(await ownDiscord(buyer)).toMatchObject({ role_count: 3, link: { status: 'synced' } });

  await admin(`POST /admin/purchases/${first}/refunds`, {});
  expect(await rolesOf(account.id)).toEqual(['Customer', 'Job Scripts', 'Regular']);

  const { data } = await store.call(`GET /user/purchases/${second}`, { token: buyer.token });
  await store.sandbox.openDispute(data.transaction_id);
  await expect.poll(() => rolesOf(account.id), { timeout: 20_000 }).toEqual(['Regular']);
});

test('a state works once, for ten minutes, and only for the user who asked for it', async () => {
  await setUpServer();
  const [buyer, other] = await Promise.all([createBuyer(store), createBuyer(store)]);
  const refusal = {
    status: 400,
    code: 'invalid_token',
    message: expect.stringContaining('expired'),
  };

  const stale = await consent(buyer);
  await store.query('update discord_link_states set expires_at = now() where user_id = $1', [
    buyer.id,
  ]);
  expect(await finish(buyer, stale)).toMatchObject(refusal);
  expect(await finish(buyer, { ...(await consent(buyer)), code: 'spent' })).toMatchObject(refusal);

  const body = await consent(buyer);
  expect(await finish(other, body)).toMatchObject(refusal);
  expect(await finish(buyer, body)).toMatchObject({ status: 200 });
  expect(await finish(buyer, body)).toMatchObject(refusal);
  expect((await ownDiscord(other)).link).toBeNull();
});

test('an account that someone else has linked is refused, until support unlinks it', async () => {
  const { garage, job } = await setUpServer();
  const [first, second] = [await linkedOwner(garage), await linkedOwner(job)];
  const { username } = (await ownDiscord(first)).link;

  expect(await finish(second, await consent(second, username))).toMatchObject({
    status: 409,
    message: expect.stringContaining('linked to another account'),
  });
  expect((await ownDiscord(second)).link.id).toBe(second.discordId);

  await admin(`DELETE /admin/users/${first.id}/discord`);
  await link(second, username);
  expect(await rolesOf(first.discordId)).toEqual(['Customer', 'Job Scripts']);
});

test.for<[string, (buyer: Account) => Promise<unknown>]>([
  ['unlinking', ({ token }) => store.call('DELETE /user/discord', { token })],
  ['linking another account', (buyer) => link(buyer)],
  ['erasure', ({ id }) => admin(`DELETE /admin/users/${id}`)],
])('%s takes the roles back, and then the account is forgotten', async ([, act]) => {
  const { garage } = await setUpServer();
  const buyer = await linkedOwner(garage);
  expect(await rolesOf(buyer.discordId)).toEqual(OWNER_ROLES);

  await act(buyer);
  expect(await rolesOf(buyer.discordId)).toEqual([]);
  const kept = await store.query('select 1 from discord_members where discord_id = $1', [
    buyer.discordId,
  ]);
  expect(kept).toHaveLength(0);
});

test.for([
  ['an unproved account loses', null, []],
  ['a proved account keeps', new Date(), OWNER_ROLES],
] as const)('at a password reset, %s its link', async ([, provedAt, roles]) => {
  const { garage } = await setUpServer();
  const { id, email, discordId } = await linkedOwner(garage);
  await store.supabase
    .from('profiles')
    .update({ email_verified_at: provedAt })
    .eq('id', id)
    .throwOnError();

  await store.call('POST /auth/forgot-password', { body: { email } });
  const token = await tokenMailedTo(email, /reset/i);
  const reset = await store.call(`POST /auth/reset-password/${token}`, {
    body: { password: 'the owner chose this' },
  });
  expect(reset.status).toBe(200);
  await store.runJobs();
  expect(await rolesOf(discordId)).toEqual(roles);
});

test('a ban takes the roles, and lifting it gives them back', async () => {
  const { garage } = await setUpServer();
  const { id, discordId } = await linkedOwner(garage);
  await admin(`PUT /admin/users/${id}/status`, { status: 'banned' });
  expect(await rolesOf(discordId)).toEqual([]);
  await admin(`PUT /admin/users/${id}/status`, { status: 'active' });
  expect(await rolesOf(discordId)).toEqual(OWNER_ROLES);
});

test('a buyer who has not joined is told so, and gets the roles on asking again', async () => {
  const { garage } = await setUpServer();
  const invite_url = 'https://discord.gg/example';
  await admin('PUT /admin/discord', { invite_url });
  const [buyer, username] = [await createBuyer(store), newName()];
  await grant(buyer, garage);
  const discordId = await link(buyer, username, false);
  expect(await ownDiscord(buyer)).toMatchObject({ invite_url, link: { status: 'not_member' } });

  community.putPerson({ ...community.signIn(username), roles: [] });
  await store.call('POST /user/discord/sync', { token: buyer.token });
  expect(await rolesOf(discordId)).toEqual(OWNER_ROLES);
});

test('support finds a buyer by Discord name or id, and the buyer can export both', async () => {
  await setUpServer();
  const [buyer, username] = [await createBuyer(store), newName()];
  community.putPerson({ ...community.signIn(username), global_name: `Night ${username}` });
  const id = await link(buyer, username);

  for (const search of [username.toUpperCase(), `@${username}`, `night ${username}`, id]) {
    const { users } = await admin(`GET /admin/users?${new URLSearchParams({ search }).toString()}`);
    expect(users, search).toMatchObject([{ id: buyer.id }]);
  }
  expect((await admin(`GET /admin/users/${buyer.id}`)).discord).toMatchObject({ id, username });
  const { data } = await store.call('GET /user/export', { token: buyer.token });
  expect(data.discord).toMatchObject({ id, username });
});
