import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import * as z from 'zod/mini';
import type { Client } from '#server/adapters/supabase/client.ts';
import type { Config } from '#server/platform/config.ts';

const names = z.array(z.string());
const deploymentFacts = z.object({
  migrations: names,
  withoutRowSecurity: names,
  policies: names,
  openToBrowsers: names,
  closedToApi: names,
});

export type DeploymentFacts = z.output<typeof deploymentFacts>;

const authSettings = z.object({
  disable_signup: z.boolean(),
  external: z.object({ anonymous_users: z.optional(z.boolean()) }),
});

/** How the Data API and Postgres say that there is no such function or table. */
const NOT_THERE = ['PGRST202', 'PGRST205', '42883', '42P01'];
const SCHEMA_RELOAD_SECONDS = 30;

/** Only a secret key is told that a user does not exist. */
export async function checkSecretKey(client: Client): Promise<void> {
  const { admin } = await client.auth();
  const { error } = await admin.getUserById(randomUUID());
  if (error?.code === 'user_not_found') return;
  if (error?.status === 401 || error?.status === 403) {
    throw new Error("Supabase does not take this as the project's secret key.");
  }
  throw new Error(
    'Supabase did not answer at this URL. Check it, and that the project is not paused',
    {
      cause: error,
    },
  );
}

/** Null until the migrations have been applied. */
export async function readDeploymentFacts(client: Client): Promise<DeploymentFacts | null> {
  const { data, error } = await client.rest().rpc('deployment_facts');
  if (!error) return deploymentFacts.parse(data);
  if (NOT_THERE.includes(error.code)) return null;
  throw new Error(`Supabase's Data API refused to describe the database: ${error.message}`);
}

/** The Data API takes a moment to learn of new tables. */
export async function awaitMigrations(client: Client): Promise<void> {
  for (let waited = 0; waited < SCHEMA_RELOAD_SECONDS; waited += 1) {
    if (await readDeploymentFacts(client).catch(() => null)) return;
    await delay(1000);
  }
  throw new Error(
    "The migrations were applied, but Supabase's Data API does not show them. Check that it is on, and that the URL and the connection string are of one project.",
  );
}

export async function hasAdmin(client: Client): Promise<boolean> {
  const admins = client
    .rest()
    .from('profiles')
    .select('id')
    .eq('role', 'admin')
    .eq('status', 'active');
  const { data, error } = await admins.limit(1);
  if (!error) return data.length > 0;
  if (NOT_THERE.includes(error.code)) return false;
  throw new Error(`Supabase's Data API refused to list the admins: ${error.message}`);
}

export const CLOSE_SIGN_UP =
  'In Supabase, under Authentication, Sign In / Providers, turn off "Allow new users to sign up" and "Allow anonymous sign-ins". Buyers still register through the store.';

export async function isSignUpOpen({ url, secretKey }: Config['supabase']): Promise<boolean> {
  const response = await fetch(`${url}/auth/v1/settings`, {
    headers: { apikey: secretKey },
    signal: AbortSignal.timeout(20_000),
  });
  if (!response.ok) throw new Error(`Supabase Auth answered ${response.status}.`);
  const { disable_signup, external } = authSettings.parse(await response.json());
  return !disable_signup || external.anonymous_users === true;
}
