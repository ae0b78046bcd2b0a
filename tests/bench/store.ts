import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createClient } from '@supabase/supabase-js';
import postgres from 'postgres';
import { readRunningFile } from '#local/store/running-file.ts';
import { startLocalSupabase } from '#local/supabase/index.ts';
import { spawnStore } from '#tests/support/e2e-store-process.ts';
import { createTestDatabaseUrl, dropTestDatabase } from '#tests/support/test-database.ts';

/**
 * What `npm start` runs, in a process of its own, on a new PostgreSQL database. With `supabaseApart`,
 * Supabase's stand-in runs in this process instead: a deployed function shares no thread with it.
 */
export async function startBenchStore({ supabaseApart = false } = {}) {
  await using cleanup = new AsyncDisposableStack();
  const databaseUrl = await createTestDatabaseUrl();
  if (!databaseUrl) throw new Error('Set TEST_DATABASE_URL to a PostgreSQL server.');
  cleanup.defer(() => dropTestDatabase(databaseUrl));
  const folder = await mkdtemp(join(tmpdir(), 'scriptyard-bench-'));
  cleanup.defer(() => rm(folder, { recursive: true, force: true }));

  async function start(env: Record<string, string>) {
    // A rebuild in the middle of a measurement would take one of the cores.
    const started = spawnStore(folder, { ...env, REBUILD_QUIET_SECONDS: '3600' });
    cleanup.defer(async () => void (await started.stop()));
    await started.ready();
    return started;
  }

  let child = await start({ DATABASE_URL: databaseUrl });
  if (supabaseApart) {
    // Only a store that runs the stand-in itself fills it with the demo's scripts.
    await child.stop();
    const local = await startLocalSupabase({
      dataDir: join(child.dataDir, 'supabase'),
      databaseUrl,
    });
    cleanup.defer(() => local.stop());
    child = await start({ SUPABASE_URL: local.url, SUPABASE_SECRET_KEY: local.secretKey });
  }
  const running = readRunningFile(child.dataDir);
  const sql = postgres(databaseUrl, { max: 2, onnotice: () => undefined });
  cleanup.defer(() => sql.end());

  const owned = cleanup.move();
  return {
    ...running,
    dataDir: child.dataDir,
    sql,
    supabase: createClient(running.env.SUPABASE_URL ?? '', running.env.SUPABASE_SECRET_KEY ?? '', {
      auth: { persistSession: false, autoRefreshToken: false },
    }),
    [Symbol.asyncDispose]: () => owned.disposeAsync(),
  };
}

export type BenchStore = Awaited<ReturnType<typeof startBenchStore>>;
