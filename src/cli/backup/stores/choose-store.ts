import { DEPLOYED_VARIABLES_FILE, readEnvFile } from '#local/store/env-file.ts';
import { BackupError } from '../backup-error.ts';
import { locateStore } from './locate-store.ts';
import type { StoreLocation } from './store.ts';

type Settings = NodeJS.Dict<string>;

const withValues = (settings: Settings): Settings =>
  Object.fromEntries(Object.entries(settings).filter(([, value]) => value));

/** Once a store has been deployed, it is the one meant, and not the demo beside it. */
export function chooseStore({ local }: { local?: boolean }): {
  location: StoreLocation;
  isHosted: boolean;
} {
  const [fromFile, given] = [withValues(readEnvFile('.env')), withValues(process.env)];
  if (local) {
    const settings = Object.entries({ ...fromFile, ...given }).filter(
      ([name]) => !name.startsWith('SUPABASE_'),
    );
    return { location: locateStore(Object.fromEntries(settings)), isHosted: false };
  }

  const settings = { ...fromFile, ...withValues(readEnvFile(DEPLOYED_VARIABLES_FILE)), ...given };
  const isHosted = settings.SUPABASE_URL !== undefined;
  if (isHosted && given.STORE_DATA) {
    throw new BackupError(
      'STORE_DATA names a local store, but a hosted one is set up too; add --local, or remove STORE_DATA.',
    );
  }
  return { location: locateStore(settings), isHosted };
}
