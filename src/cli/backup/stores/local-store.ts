import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { hasErrorCode } from '#local/front/error-code.ts';
import { lockDataFolder } from '#local/store/data-folder.ts';
import { readKeptState, writeKeptState } from '#local/store/kept-state.ts';
import { readRunningFile } from '#local/store/running-file.ts';
import type { LocalSettings } from '#local/store/settings.ts';
import { startLocalSupabase } from '#local/supabase/index.ts';
import { BackupError } from '../backup-error.ts';
import { openDirectStore } from './direct-store.ts';
import type { Store, StoreApi, StoreLocation } from './store.ts';
import { connectToStorage } from './stored-files.ts';

type Purpose = Parameters<StoreLocation['open']>[0];

function requireExisting({ dataDir, databaseUrl }: LocalSettings): void {
  if (!existsSync(join(dataDir, 'supabase'))) {
    throw new BackupError(`There is no store in ${dataDir}; set STORE_DATA to the store's folder.`);
  }
  if (!databaseUrl && !existsSync(join(dataDir, 'supabase/pglite'))) {
    throw new BackupError(`There is no database in ${dataDir}; set the store's DATABASE_URL.`);
  }
}

/** False if a running store holds the folder. */
function takeFolder(dataDir: string, cleanup: AsyncDisposableStack): boolean {
  try {
    cleanup.use(lockDataFolder(dataDir));
    return true;
  } catch (error) {
    if (existsSync(join(dataDir, 'running.json'))) return false;
    throw error;
  }
}

function runningApi(dataDir: string): Pick<StoreApi, 'url' | 'secretKey'> {
  const { SUPABASE_URL = '', SUPABASE_SECRET_KEY = '' } = readRunningFile(dataDir).env;
  return { url: SUPABASE_URL, secretKey: SUPABASE_SECRET_KEY };
}

/** PGlite admits one process, and a restore would pull the data from under the store's own jobs. */
function joinRunningStore(settings: LocalSettings, purpose: Purpose): Promise<Store> {
  const { dataDir, databaseUrl } = settings;
  if (purpose === 'restore' || !databaseUrl) {
    throw new BackupError(`The store in ${dataDir} is running; stop it, then run this again.`);
  }
  const { url, secretKey } = runningApi(dataDir);
  const files = connectToStorage(url, secretKey);
  return openDirectStore({ setting: 'DATABASE_URL', databaseUrl, requireTls: false, files });
}

async function openStore(
  settings: LocalSettings,
  storeKey: string | undefined,
  purpose: Purpose,
): Promise<Store> {
  const { dataDir, databaseUrl } = settings;
  if (purpose === 'backup') requireExisting(settings);
  await using cleanup = new AsyncDisposableStack();
  if (!takeFolder(dataDir, cleanup)) return await joinRunningStore(settings, purpose);

  const kept = readKeptState(dataDir);
  const options = {
    dataDir: join(dataDir, 'supabase'),
    databaseUrl,
    // A backup that is taken to be safe from an upgrade must not carry it out.
    onlyMigrations: purpose === 'backup' ? [] : undefined,
  };
  // The logo's address names this port, so it must be the one that the store will use.
  const supabase = await startLocalSupabase({ ...options, port: kept.ports.supabase }).catch(
    (error: unknown) => {
      if (hasErrorCode(error, 'EADDRINUSE')) return startLocalSupabase(options);
      throw error;
    },
  );
  cleanup.defer(() => supabase.stop());

  const opened = cleanup.move();
  return {
    query: supabase.query,
    transaction: supabase.transaction,
    files: connectToStorage(supabase.url, supabase.secretKey),
    async markRestored(query) {
      // A start adds the demo store to any database without this mark.
      await query('create schema if not exists demo_seeded');
    },
    keepKey() {
      const ports = { ...kept.ports, supabase: supabase.port };
      writeKeptState(dataDir, { ...kept, storeKey: storeKey ?? kept.storeKey, ports });
    },
    [Symbol.asyncDispose]: () => opened.disposeAsync(),
  };
}

async function connectToStore(settings: LocalSettings): Promise<StoreApi> {
  const { dataDir, databaseUrl } = settings;
  // Taking the folder would create it.
  if (!existsSync(dataDir)) requireExisting(settings);
  await using cleanup = new AsyncDisposableStack();
  if (takeFolder(dataDir, cleanup)) {
    requireExisting(settings);
    const supabase = await startLocalSupabase({ dataDir: join(dataDir, 'supabase'), databaseUrl });
    cleanup.defer(() => supabase.stop());
    const opened = cleanup.move();
    const { url, secretKey } = supabase;
    return { url, secretKey, [Symbol.asyncDispose]: () => opened.disposeAsync() };
  }
  return { ...runningApi(dataDir), [Symbol.asyncDispose]: () => Promise.resolve() };
}

export function localStore(settings: LocalSettings, givenKey: string | undefined): StoreLocation {
  const stateFile = join(settings.dataDir, 'state.json');
  const keptKey = existsSync(stateFile) ? readKeptState(settings.dataDir).storeKey : undefined;
  return {
    name: `the store in ${settings.dataDir}`,
    storeKey: givenKey ?? keptKey,
    keySource: givenKey ? 'your settings' : stateFile,
    open: (purpose) => openStore(settings, givenKey, purpose),
    connect: () => connectToStore(settings),
  };
}
