import { randomBytes, randomInt } from 'node:crypto';
import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { createClient } from '@supabase/supabase-js';
import { startDiscord } from '#local/discord/index.ts';
import { hostBackgroundFunction } from '#local/front/background-host.ts';
import { openListener } from '#local/front/listener.ts';
import { startInbox } from '#local/mail/index.ts';
import { createSandboxControl } from '#local/sandbox/control-client.ts';
import { startSandbox } from '#local/sandbox/index.ts';
import { startLocalSupabase } from '#local/supabase/index.ts';
import { createApi } from '#server/api.ts';
import { createBulkWorker } from '#server/bulk.ts';
import { BULK_WORKER_PATH } from '#server/features/bulk/wake.ts';
import { createJobs } from '#server/jobs.ts';
import { callApi, type CallOptions } from './api-client.ts';
import { createTestDatabaseUrl } from './test-database.ts';

/** Tests share one socket address, so each request gets an IP of its own unless it names one. */
export const fromIp = (ip: string) => ({ 'x-test-ip': ip });
export const newIp = () => `10.${randomInt(256)}.${randomInt(256)}.${randomInt(256)}`;

/** The API and every stand-in, without the static site. */
export async function startBackend() {
  const dataDir = await mkdtemp(join(process.env.BACKEND_TEST_DATA ?? '', 'store-'));
  const listener = await openListener(0);
  const url = `http://localhost:${listener.port}`;
  const databaseUrl = await createTestDatabaseUrl();
  const local = await startLocalSupabase({ dataDir: join(dataDir, 'supabase'), databaseUrl });
  const sandbox = await startSandbox({ dataDir, storeUrl: url });
  const inbox = await startInbox({ dataDir });
  const discord = await startDiscord({ dataDir, storeUrl: url });
  const env: Record<string, string> = {
    ...sandbox.env,
    ...inbox.env,
    ...discord.env,
    SITE_URL: url,
    STORE_KEY: randomBytes(32).toString('hex'),
    SUPABASE_URL: local.url,
    SUPABASE_SECRET_KEY: local.secretKey,
    BUILD_HOOK_URL: `${url}/build-hook`,
    ALLOW_PRIVATE_ADDRESSES: 'loopback',
    LOG_LEVEL: process.env.LOG_LEVEL ?? 'silent',
  };

  let api = createApi(env);
  let work = createBulkWorker(env);
  const bulkWorker = hostBackgroundFunction((request, stop) => work(request, stop));
  let builds = 0;
  const background: Promise<unknown>[] = [];
  listener.serve((request) => {
    if (request.url.endsWith('/build-hook')) return Response.json({ builds: (builds += 1) });
    if (request.url.endsWith(BULK_WORKER_PATH)) return bulkWorker.handle(request);
    return api(request, {
      ip: request.headers.get('x-test-ip') ?? newIp(),
      country: request.headers.get('x-test-country') ?? undefined,
      waitUntil: (work) => void background.push(work),
    });
  });

  /** Waits for whatever the API went on doing after its replies. */
  async function idle() {
    while (background.length > 0) await Promise.all(background.splice(0));
    await bulkWorker.idle();
  }

  const client = (key: string) =>
    createClient(local.url, key, { auth: { persistSession: false, autoRefreshToken: false } });

  return {
    url,
    env,
    /** Undefined on PGlite. */
    databaseUrl,
    idle,
    inbox,
    discord,
    query: local.query,
    supabase: client(local.secretKey),
    /** What anyone who has the publishable key can do. */
    outsider: () => client(local.publishableKey),
    sandbox: createSandboxControl(sandbox.url),
    builds: () => builds,
    call: (route: string, options?: CallOptions) => callApi(url, route, options),
    runJobs: (changes: Record<string, string> = {}) => createJobs({ ...env, ...changes })(),

    async mailTo(address: string, subject = /./) {
      await idle();
      return inbox.messages().filter((mail) => mail.to === address && subject.test(mail.subject));
    },

    /** Runs the API with other settings until the result is disposed. */
    reconfigure(changes: Record<string, string>) {
      api = createApi({ ...env, ...changes });
      return { [Symbol.dispose]: () => void (api = createApi(env)) };
    },

    /** Has the background function's calls go to another worker until the result is disposed. */
    replaceBulkWorker(other: typeof work) {
      work = other;
      return { [Symbol.dispose]: () => void (work = createBulkWorker(env)) };
    },

    async stop() {
      await idle();
      listener[Symbol.dispose]();
      await Promise.all([sandbox.stop(), inbox.stop(), discord.stop(), local.stop()]);
    },
  };
}

export type Backend = Awaited<ReturnType<typeof startBackend>>;
