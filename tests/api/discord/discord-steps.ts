import { onTestFinished } from 'vitest';
import { BOT, ROLES } from '#local/discord/community.ts';
import { dataFrom } from '#tests/support/api-client.ts';
import { store } from '#tests/support/shared-backend.ts';
import {
  type Account,
  adminApi,
  createBuyer,
  publishScript,
  unique,
} from '#tests/support/store-data.ts';

export const admin = await adminApi(store);
export const { community, traffic } = store.discord;

/** Two scripts with a role each, and a customer role. Whatever the test changes is put back. */
export async function setUpServer() {
  await store.runJobs();
  await store.idle();
  const [garage, job] = [await publishScript(store), await publishScript(store)];
  await admin('PUT /admin/discord/roles', {
    customer_role_id: ROLES.customer.id,
    scripts: { [garage.id]: ROLES.vehicles.id, [job.id]: ROLES.jobs.id },
  });
  await store.idle();
  traffic.reset();

  onTestFinished(async () => {
    await store.idle();
    for (const table of ['discord_members', 'discord_script_roles', 'discord_settings']) {
      await store.query(`delete from ${table} where true`);
    }
    await store.query('insert into discord_settings default values');
    await store.query("delete from alerts where kind = 'discord_refused'");
    await store.query("delete from bulk_jobs where kind like 'discord%'");
    await store.query("delete from outbox where kind = 'discord_roles'");
    Object.values(ROLES).forEach((role) => community.putRole(role));
    community.putPerson(BOT);
    traffic.reset();
    forgetLimits();
  });
  return { garage: garage.id as string, job: job.id as string };
}

/** Starts both functions afresh, as other instances would be. */
export function forgetLimits() {
  using _api = store.reconfigure({});
  using _worker = store.replaceBulkWorker(() => Promise.resolve());
}

export const newName = () => unique('player').replace('-', '_');

/** Visits the consent page, and returns what it sends back. */
export async function consent({ token }: Account, username = newName(), join = true) {
  const { url } = await dataFrom(store.url, 'POST /user/discord/authorization', { token });
  const body = new URLSearchParams({ choice: 'allow', username, ...(join && { join: 'on' }) });
  const { headers } = await fetch(url, { method: 'POST', body, redirect: 'manual' });
  return Object.fromEntries(new URL(headers.get('location') ?? '').searchParams);
}

/** Returns the Discord account's id. */
export async function link(buyer: Account, username?: string, join?: boolean): Promise<string> {
  const body = await consent(buyer, username, join);
  const data = await dataFrom(store.url, 'POST /user/discord', { token: buyer.token, body });
  await store.idle();
  return data.link.id;
}

export const grant = (buyer: Account, script_id: string) =>
  admin(`POST /admin/users/${buyer.id}/licences`, { script_id });

export async function linkedOwner(...scripts: string[]) {
  const buyer = await createBuyer(store);
  for (const id of scripts) await grant(buyer, id);
  return { ...buyer, discordId: await link(buyer) };
}

/** The names of a member's roles, once the store has stopped working. No scheduled run helps it. */
export async function rolesOf(discordId: string) {
  await store.idle();
  const held = community.person(discordId)?.roles ?? [];
  return community
    .roles()
    .flatMap(({ id, name }) => (held.includes(id) ? name : []))
    .sort();
}

export async function ownDiscord({ token }: Account) {
  await store.idle();
  return dataFrom(store.url, 'GET /user/discord', { token });
}

export const answered = (status: number) =>
  traffic.calls.filter((call) => call.startsWith(`${status} `));
