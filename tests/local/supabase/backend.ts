import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createClient } from '@supabase/supabase-js';
import { startLocalSupabase } from '#local/supabase/index.ts';
import { createTestDatabaseUrl } from '#tests/support/test-database.ts';

export async function startBackend() {
  const dataDir = await mkdtemp(join(tmpdir(), 'scriptyard-supabase-'));
  const options = {
    dataDir,
    databaseUrl: await createTestDatabaseUrl(),
    migrationsDir: join(import.meta.dirname, 'migrations'),
  };
  const supabase = await startLocalSupabase(options);
  const client = (key: string) =>
    createClient(supabase.url, key, { auth: { persistSession: false, autoRefreshToken: false } });

  return {
    ...supabase,
    options,
    service: client(supabase.secretKey),
    anonymous: client(supabase.publishableKey),
    /** Signing in changes a client's identity, so each sign-in takes a new one. */
    newAuth: () => client(supabase.secretKey).auth,
    async dispose() {
      await supabase.stop();
      await rm(dataDir, { recursive: true, force: true });
    },
  };
}
