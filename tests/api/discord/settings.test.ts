import { expect, test } from 'vitest';
import { APPLICATION, BOT, ROLES, SERVER_ID } from '#local/discord/community.ts';
import { store } from '#tests/support/shared-backend.ts';
import { adminAccount, createBuyer } from '#tests/support/store-data.ts';
import {
  admin,
  community,
  linkedOwner,
  ownDiscord,
  rolesOf,
  setUpServer,
} from './discord-steps.ts';

const { token } = await adminAccount(store);
const CONNECTION = {
  client_id: APPLICATION.id,
  client_secret: APPLICATION.secret,
  bot_token: APPLICATION.botToken,
  server_id: SERVER_ID,
};

/** DISCORD_URL still names the stand-in. */
const withoutEnvironment = () => store.reconfigure({ DISCORD_CLIENT_ID: '' });
const problems = async () => (await admin('POST /admin/discord/test')).problems;

test('settings typed in the admin work, and their secrets are never shown or stored plain', async () => {
  const { garage } = await setUpServer();
  using _ = withoutEnvironment();
  const buyer = await createBuyer(store);
  expect((await ownDiscord(buyer)).available).toBe(false);
  const early = await store.call('POST /user/discord/authorization', { token: buyer.token });
  expect(early.code).toBe('not_configured');

  const saved = await admin('PUT /admin/discord', CONNECTION);
  expect(saved).toMatchObject({ configured: true, client_secret: 'set', bot_token: 'set' });
  expect(await rolesOf((await linkedOwner(garage)).discordId)).toContain('Customer');

  const audit = await store.query(
    "select after from audit_log where action = 'Changed Discord connection'",
  );
  expect(JSON.stringify(audit)).toContain('discord_bot_token');
  const kept = JSON.stringify([saved, audit, await store.query('select * from discord_settings')]);
  expect(kept).not.toContain(APPLICATION.secret);
  expect(kept).not.toContain(APPLICATION.botToken);

  const removed = await admin('PUT /admin/discord', { bot_token: '' });
  expect(removed).toMatchObject({ configured: false, client_secret: 'set', bot_token: 'unset' });
});

test('the seller hears when a saved secret can no longer be read', async () => {
  const { garage } = await setUpServer();
  using _ = withoutEnvironment();
  await admin('PUT /admin/discord', CONNECTION);
  await linkedOwner(garage);
  await store.idle();
  await store.query(
    `update discord_settings set secrets = secrets || '{"bot_token": "other-key"}'`,
  );

  await admin('POST /admin/discord/sync');
  await store.idle();
  expect((await admin('GET /admin/discord')).halted_because).toContain('STORE_KEY');
});

test.for([
  [{ server_id: 'My Server' }, '17 to 20 digits'],
  [{ bot_token: 'Bot abc' }, 'without spaces'],
  [{ invite_url: 'discord.gg/example' }, 'https://discord.gg/'],
  [{ bot_token: 'another' }, 'DISCORD_BOT_TOKEN'],
] as const)('%o is refused beside its field', async ([body, reason]) => {
  const { status, fields } = await store.call('PUT /admin/discord', { token, body });
  expect(status).toBe(400);
  expect(fields).toEqual({ [Object.keys(body).join()]: expect.stringContaining(reason) });
});

test.for([
  [ROLES.moderator.id, "is above the bot's role"],
  [ROLES.bot.id, 'belongs to a bot'],
  [ROLES.owner.id, 'would make buyers administrators'],
  [ROLES.everyone.id, 'does not exist'],
])('role %s cannot be chosen, as it %s', async ([customer_role_id, reason]) => {
  const body = { customer_role_id };
  const { fields } = await store.call('PUT /admin/discord/roles', { token, body });
  expect(fields.customer_role_id).toContain(reason);
});

test('the test names what is wrong', async () => {
  await setUpServer();
  using _ = withoutEnvironment();
  await admin('PUT /admin/discord', CONNECTION);
  expect(await problems()).toEqual([]);

  community.putRole({ ...ROLES.customer, position: 9 });
  community.putRole({ ...ROLES.bot, permissions: '0' });
  expect(await problems()).toEqual([
    'The bot lacks the Manage Roles permission.',
    "“Customer”, the role for customers, is above the bot's role.",
  ]);

  community.putPerson({ ...BOT, roles: null });
  expect(await problems()).toEqual(['The bot is not in the server, or the server ID is wrong.']);

  await admin('PUT /admin/discord', { client_secret: 'wrong', bot_token: 'wrong' });
  expect(await problems()).toEqual([
    'Discord did not accept the client ID and secret.',
    'Discord did not accept the bot token.',
  ]);
});

test('the test notices a redirect that the application lacks', async () => {
  using _ = store.reconfigure({ SITE_URL: 'http://localhost:1' });
  expect(await problems()).toEqual([expect.stringContaining('Add http://localhost:1/profile')]);
});
