import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdir, mkdtemp, readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import postgres from 'postgres';
import { headersFor } from '#local/front/header-rules.ts';
import { openListener } from '#local/front/listener.ts';
import { startInbox } from '#local/mail/index.ts';
import { createSandboxControl } from '#local/sandbox/control-client.ts';
import { startSandbox } from '#local/sandbox/index.ts';
import { startLocalSupabase } from '#local/supabase/index.ts';
import { createApi } from '#server/api.ts';
import { BULK_WORKER_PATH } from '#server/features/bulk/wake.ts';
import { connect as connectToStripe } from '#tests/local/sandbox/harness.ts';
import { callPayPal } from '#tests/local/sandbox/paypal-client.ts';
import { newIp } from '#tests/support/backend.ts';
import { createTestDatabaseUrl } from '#tests/support/test-database.ts';
import { setUp, type SetupOptions } from '../../src/cli/setup/set-up.ts';
import { readVariables } from '../../src/cli/setup/variables-file.ts';
import { responseHeaders } from '../../src/integrations/response-headers.ts';

export const ADMIN = { email: 'owner@example.com', password: 'first admin password' };
const DATABASE_PASSWORD = 'p@ss/word #1%';

/** What a hosted project's `postgres` role may do. It is no superuser, and owns neither schema. */
const ownerRole = (role: string, database: string) => `
  create role ${role} login bypassrls password '${DATABASE_PASSWORD}';
  drop schema supabase_migrations cascade;
  grant create on database ${database} to ${role};
  grant usage, create on schema public to ${role};
  grant usage on schema auth, storage, extensions to ${role};
  grant select, references on auth.users, auth.sessions to ${role};
  grant select, insert on storage.buckets to ${role};`;

async function buildHeaders(folder: string, supabaseUrl: string) {
  const { hooks } = responseHeaders({ supabaseUrl, stripeJsUrl: undefined });
  await hooks['astro:build:done']?.({ dir: pathToFileURL(`${folder}/`) } as never);
  return readFile(join(folder, '_headers'), 'utf8');
}

/** A seller's new accounts, all on loopback: an empty project, no webhooks, and nothing deployed. */
export async function openAccounts() {
  const folder = await mkdtemp(join(process.env.BACKEND_TEST_DATA ?? '', 'seller-'));
  const site = await openListener(0);
  const url = `http://127.0.0.1:${site.port}`;
  const databaseUrl = new URL(String(await createTestDatabaseUrl()));
  const migrationsDir = join(folder, 'no-migrations');
  await mkdir(migrationsDir);
  const supabase = await startLocalSupabase({
    dataDir: join(folder, 'supabase'),
    databaseUrl: databaseUrl.href,
    migrationsDir,
  });
  const role = `owner_${randomBytes(6).toString('hex')}`;
  await supabase.query(ownerRole(role, databaseUrl.pathname.slice(1)));
  // The hosted Data API rereads the schema on this notice; the stand-in does after any `drop`.
  const notices = postgres(databaseUrl.href, { max: 1 });
  await notices.listen('pgrst', () => void supabase.query('drop table if exists no_such_table'));

  const sandbox = await startSandbox({ dataDir: folder, storeUrl: url });
  const inbox = await startInbox({ dataDir: folder });
  const { STRIPE_WEBHOOK_SECRET, PAYPAL_WEBHOOK_ID, ...providers } = sandbox.env;
  const stripe = connectToStripe(sandbox.port, providers.STRIPE_SECRET_KEY);
  const paypal = (method: string, path = '', body?: object) =>
    callPayPal(sandbox.env, method, `/v1/notifications/webhooks${path}`, body);
  await stripe.webhookEndpoints.del('we_local_store');
  await paypal('DELETE', `/${PAYPAL_WEBHOOK_ID}`);

  /** Every run is given these, so that none can reach a real provider. */
  const standIns = { STRIPE_API_URL: sandbox.url, PAYPAL_API_URL: sandbox.url };
  const answers: Record<string, string> = {
    ...providers,
    ...inbox.env,
    SITE_URL: url,
    SUPABASE_URL: supabase.url,
    SUPABASE_SECRET_KEY: supabase.secretKey,
    SUPABASE_DB_URL: `postgresql://${role}:[YOUR-PASSWORD]@${databaseUrl.host}${databaseUrl.pathname}`,
    SUPABASE_DB_PASSWORD: DATABASE_PASSWORD,
    BUILD_HOOK_URL: `${url}/build-hook`,
    ADMIN_EMAIL: ADMIN.email,
    ADMIN_PASSWORD: ADMIN.password,
  };
  const file = join(folder, '.env.netlify');
  const variables = () => readVariables(file);

  return {
    url,
    folder,
    file,
    role,
    answers,
    variables,
    stripe,
    paypal,
    supabase,
    query: supabase.query,
    sandbox: createSandboxControl(sandbox.url),

    setUp: (given: Record<string, string> = {}, options: Partial<SetupOptions> = {}) =>
      setUp({
        file,
        given: { ...given, ...standIns },
        terminal: null,
        report: () => undefined,
        ...options,
      }),

    /** Runs the real command, with no terminal and nothing of this process's environment. */
    command(args: string[], env: Record<string, string> = {}) {
      const options = { cwd: folder, env: { PATH: process.env.PATH, ...env, ...standIns } };
      const script = resolve('scripts/scriptyard.js');
      return new Promise<{ code: unknown; stdout: string; stderr: string }>((done) => {
        execFile(process.execPath, [script, ...args], options, (error, stdout, stderr) =>
          done({ code: error?.code ?? 0, stdout, stderr }),
        );
      });
    },

    /** Serves the API with the saved variables, and a page with the headers that a build writes. */
    async deploy(changes: Record<string, string> = {}, alter = (reply: Response) => reply) {
      const env = { ...variables(), LOG_LEVEL: 'silent', ...changes };
      const api = createApi(env);
      const rules = await buildHeaders(migrationsDir, supabase.url);
      site.serve(async (request) => {
        const { pathname } = new URL(request.url);
        if (pathname === BULK_WORKER_PATH) return alter(new Response(null, { status: 202 }));
        return alter(
          pathname.startsWith('/api/')
            ? await api(request, { ip: newIp(), waitUntil: () => undefined })
            : new Response('Home', { headers: headersFor(rules, pathname) }),
        );
      });
    },

    async stop() {
      site[Symbol.dispose]();
      await notices.end();
      await Promise.all([sandbox.stop(), inbox.stop(), supabase.stop()]);
    },
  };
}
