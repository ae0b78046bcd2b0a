import { expect, test } from 'vitest';
import { BOT, ROLES } from '#local/discord/community.ts';
import { tooManyCalls } from '#local/discord/traffic.ts';
import { createBulkWorker } from '#server/bulk.ts';
import { botFor, readConnection } from '#server/features/discord/connection.ts';
import { createServices } from '#server/platform/services.ts';
import { store } from '#tests/support/shared-backend.ts';
import { buy } from '#tests/support/store-data.ts';
import {
  admin,
  answered,
  community,
  forgetLimits,
  grant,
  linkedOwner,
  ownDiscord,
  rolesOf,
  setUpServer,
  traffic,
} from './discord-steps.ts';

const ALL_ROLES = ['Customer', 'Job Scripts', 'Vehicle Scripts'];
const GARAGE_ROLES = ['Customer', 'Vehicle Scripts'];

const changeMember = (discordId: string, change: string) =>
  store.query(`update discord_members set ${change} where discord_id = $1`, [discordId]);

async function fourOwners(script: string) {
  const owners = [];
  for (let count = 0; count < 4; count += 1) owners.push(await linkedOwner(script));
  return owners;
}

test.for([/^GET .*members/, /^PUT /])(
  'a second licence is not lost while %s is in flight',
  async (call) => {
    const { garage, job } = await setUpServer();
    const buyer = await linkedOwner();
    const held = traffic.holdNext(call);
    await grant(buyer, garage);
    await held.arrived;
    await grant(buyer, job);
    held.release();

    expect(await rolesOf(buyer.discordId)).toEqual(ALL_ROLES);
    expect(traffic.calls.filter((made) => made.includes('DELETE'))).toEqual([]);
  },
);

test('a sync that read the licences before they were revoked does not have the last word', async () => {
  const { garage } = await setUpServer();
  const buyer = await linkedOwner();
  const held = traffic.holdNext(/^GET .*members/);
  const { licences } = await grant(buyer, garage);
  await held.arrived;
  await admin(`DELETE /admin/users/${buyer.id}/licences/${licences[0].id}`);
  held.release();

  expect(await rolesOf(buyer.discordId)).toEqual([]);
});

test('a worker that outlived its lease mends what it undid', async () => {
  const { garage } = await setUpServer();
  const buyer = await linkedOwner(garage);
  const held = traffic.holdNext(/^GET .*members/);
  await admin(`PUT /admin/users/${buyer.id}/status`, { status: 'banned' });
  await held.arrived;
  await changeMember(buyer.discordId, 'leased_until = now()');
  await admin(`PUT /admin/users/${buyer.id}/status`, { status: 'active' });
  const status = async () => (await admin(`GET /admin/users/${buyer.id}`)).discord.status;
  await expect.poll(status, { timeout: 20_000 }).toBe('synced');
  held.release();

  expect(await rolesOf(buyer.discordId)).toEqual(GARAGE_ROLES);
});

test('the lease of a worker that died is waited out in place', async () => {
  const { garage } = await setUpServer();
  const buyer = await linkedOwner();
  await changeMember(buyer.discordId, "lease = gen_random_uuid(), leased_until = now() + '1 s'");
  await grant(buyer, garage);
  expect(await rolesOf(buyer.discordId)).toEqual(GARAGE_ROLES);
});

test.for<[string, () => Response]>([
  ['a short 429', () => tooManyCalls(0.3, 'user')],
  ['a short global 429', () => tooManyCalls(0.3, 'global')],
  ['a 429 too long for a request', () => tooManyCalls(5.1, 'user')],
  ['a 502', () => new Response('Bad gateway', { status: 502 })],
])('%s needs no scheduled run to recover from', async ([, answer]) => {
  const { garage, job } = await setUpServer();
  const buyer = await linkedOwner(garage);
  traffic.answerNext(/^PUT /, answer());
  await grant(buyer, job);
  expect(await rolesOf(buyer.discordId)).toEqual(ALL_ROLES);
});

test('a bucket that has run out is waited for, without one 429', async () => {
  await setUpServer();
  traffic.limitRoutes({ calls: 1, seconds: 0.3 });
  const services = createServices(store.env);
  const bot = botFor(services, await readConnection(services), { deadline: Infinity, spare: 0 });
  for (let count = 0; count < 3; count += 1) await bot.member(BOT.id);
  expect([answered(200).length, answered(429).length]).toEqual([3, 0]);
});

test('even a short 429 is recorded for the other instances', async () => {
  const { garage } = await setUpServer();
  traffic.answerNext(/^GET /, tooManyCalls(0.1, 'global'));
  await linkedOwner(garage);
  expect(await store.query('select paused_until from discord_settings')).not.toEqual([
    { paused_until: null },
  ]);
});

test('a removal that the queues gave up on is neither pruned nor forgotten', async () => {
  const { garage } = await setUpServer();
  const buyer = await linkedOwner(garage);
  await store.query('select unlink_discord($1)', [buyer.id]);
  await store.query("update outbox set due_at = null where kind = 'discord_roles'");
  await changeMember(buyer.discordId, "queued_at = '2020-01-01', changed_at = '2020-01-01'");

  await store.runJobs();
  expect(await rolesOf(buyer.discordId)).toEqual([]);
});

test('a long pause stops every instance, and the work is done after it', async () => {
  const { garage } = await setUpServer();
  const [first, second] = [await linkedOwner(), await linkedOwner()];
  traffic.reset();
  traffic.answerNext(/^GET /, tooManyCalls(3600, 'global'));
  await grant(first, garage);
  await store.idle();
  forgetLimits();
  await grant(second, garage);
  await store.idle();
  await expect(admin('GET /admin/discord/roles')).rejects.toThrow('Discord is busy');
  await expect(admin('POST /admin/discord/test')).rejects.toThrow('Discord is busy');
  expect(traffic.calls).toHaveLength(1);

  await store.query('update discord_settings set paused_until = now() where singleton');
  await store.query("update bulk_jobs set due_at = now() where kind = 'discord_overflow'");
  await store.runJobs();
  expect(await rolesOf(first.discordId)).toEqual(GARAGE_ROLES);
  expect(await rolesOf(second.discordId)).toEqual(GARAGE_ROLES);
});

test('a refused token is tried once, the seller is told, and mending it catches up', async () => {
  const { garage, job } = await setUpServer();
  const buyer = await linkedOwner();
  {
    const revoked = { DISCORD_BOT_TOKEN: 'revoked' };
    using _api = store.reconfigure(revoked);
    using _worker = store.replaceBulkWorker(createBulkWorker({ ...store.env, ...revoked }));
    for (const script of [garage, job]) {
      await grant(buyer, script);
      await store.idle();
    }
  }
  expect(answered(401)).toHaveLength(1);
  expect((await ownDiscord(buyer)).link.status).toBe('incomplete');
  expect((await admin('GET /admin/discord')).halted_because).toContain('bot token');
  const alerts = () => store.query("select 1 from alerts where kind = 'discord_refused'");
  expect(await alerts()).toHaveLength(1);

  await admin('POST /admin/discord/sync');
  expect(await rolesOf(buyer.discordId)).toEqual(ALL_ROLES);
  expect(await alerts()).toHaveLength(0);
});

test('a role that was moved above the bot is tried once, and the others still arrive', async () => {
  const { garage } = await setUpServer();
  community.putRole({ ...ROLES.vehicles, position: 9 });
  const [first, second] = [await linkedOwner(garage), await linkedOwner(garage)];
  expect(await rolesOf(second.discordId)).toEqual(['Customer']);
  expect(answered(403)).toHaveLength(1);
  expect((await ownDiscord(first)).link.status).toBe('incomplete');

  community.putRole(ROLES.vehicles);
  await admin('POST /admin/discord/sync');
  expect(await rolesOf(first.discordId)).toEqual(GARAGE_ROLES);
});

test('a bot that was removed from the server is not mistaken for a buyer who left', async () => {
  const { garage } = await setUpServer();
  community.putPerson({ ...BOT, roles: null });
  expect((await ownDiscord(await linkedOwner(garage))).link.status).toBe('incomplete');
});

test('a role that serves two scripts stays until both are gone', async () => {
  const { garage, job } = await setUpServer();
  await admin('PUT /admin/discord/roles', { scripts: { [job]: ROLES.vehicles.id } });
  const buyer = await linkedOwner(garage, job);
  const { licences } = await admin(`GET /admin/users/${buyer.id}`);
  await admin(`DELETE /admin/users/${buyer.id}/licences/${licences[0].id}`);
  expect(await rolesOf(buyer.discordId)).toEqual(GARAGE_ROLES);
  await admin(`DELETE /admin/users/${buyer.id}/licences/${licences[1].id}`);
  expect(await rolesOf(buyer.discordId)).toEqual([]);
});

test('a changed mapping reaches every member, and holds up no buyer meanwhile', async () => {
  const { garage, job } = await setUpServer();
  const [owners, buyer] = [await fourOwners(garage), await linkedOwner()];
  {
    using _ = store.replaceBulkWorker(() => Promise.resolve());
    await admin('PUT /admin/discord/roles', { scripts: { [garage]: ROLES.regular.id } });
    await buy(store, buyer, [job]);
    expect(await store.mailTo(buyer.email)).toHaveLength(1);
    expect(await rolesOf(buyer.discordId)).toHaveLength(2);
  }
  await store.runJobs();

  for (const { discordId } of owners)
    expect(await rolesOf(discordId)).toEqual(['Customer', 'Regular']);
});

test('licences written one by one in a transaction put only three tasks in the outbox', async () => {
  const { garage, job } = await setUpServer();
  const owners = [...(await fourOwners(garage)), await linkedOwner(garage)];
  const inserts = owners.map(
    ({ id }) => `insert into licences (user_id, script_id) values ('${id}', '${job}');`,
  );
  await store.query(`do $$ begin ${inserts.join(' ')} end $$`);

  const tasks = await store.query(
    "select 1 from outbox where kind = 'discord_roles' and due_at is not null",
  );
  const jobs = await store.query("select total from bulk_jobs where kind = 'discord_sweep'");
  expect([tasks.length, ...jobs]).toEqual([3, { total: 2 }]);
  await store.runJobs();
  for (const { discordId } of owners) expect(await rolesOf(discordId)).toEqual(ALL_ROLES);
});

test('after a restore, roles given since the backup are taken back', async () => {
  const { garage, job } = await setUpServer();
  const [earlier, later] = [await linkedOwner(garage), await linkedOwner(job)];
  const before = await store.query('select discord_id, held_roles from discord_members');
  await store.query('delete from discord_members where discord_id = $1', [later.discordId]);
  community.putPerson({
    ...community.signIn((await ownDiscord(earlier)).link.username),
    roles: [],
  });

  await store.query('select realign_discord($1::text::jsonb)', [JSON.stringify(before)]);
  await store.runJobs();
  expect(await rolesOf(earlier.discordId)).toEqual(GARAGE_ROLES);
  expect(await rolesOf(later.discordId)).toEqual([]);
});

test('a restore into a store without members changes no role until the seller says so', async () => {
  const { garage } = await setUpServer();
  const owner = await linkedOwner(garage);
  community.putPerson({ ...community.signIn((await ownDiscord(owner)).link.username), roles: [] });

  await store.query("select realign_discord('[]')");
  await store.runJobs();
  expect(await rolesOf(owner.discordId)).toEqual([]);
  expect((await admin('GET /admin/discord')).halted_because).toContain('restored from a backup');

  await admin('POST /admin/discord/sync');
  expect(await rolesOf(owner.discordId)).toEqual(GARAGE_ROLES);
});
