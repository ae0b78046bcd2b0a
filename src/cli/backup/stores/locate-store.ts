import { readLocalSettings } from '#local/store/settings.ts';
import { BackupError } from '../backup-error.ts';
import { hostedStore } from './hosted-store.ts';
import { localStore } from './local-store.ts';
import type { StoreLocation } from './store.ts';

const HOSTED_SETTINGS = ['SUPABASE_URL', 'SUPABASE_SECRET_KEY', 'SUPABASE_DB_URL'];

/** Any one hosted setting selects the hosted store, so that a slip cannot pick the local one instead. */
export function locateStore(env: NodeJS.Dict<string>): StoreLocation {
  const storeKey = env.STORE_KEY || undefined;
  if (storeKey && !/^[0-9a-f]{64}$/i.test(storeKey)) {
    throw new BackupError('STORE_KEY must be 64 hex digits; copy it again from the store.');
  }
  const given = HOSTED_SETTINGS.find((name) => env[name]);
  if (!given) return localStore(readLocalSettings(env), storeKey);

  const required = (name: string): string => {
    const value = env[name];
    if (value) return value;
    throw new BackupError(`${given} is set but ${name} is not; see docs/backups.md for its value.`);
  };
  return hostedStore({
    url: required('SUPABASE_URL'),
    secretKey: required('SUPABASE_SECRET_KEY'),
    databaseUrl: required('SUPABASE_DB_URL'),
    storeKey,
  });
}
