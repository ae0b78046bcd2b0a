import { BackupError } from '../backup-error.ts';
import { openDirectStore } from './direct-store.ts';
import type { StoreLocation } from './store.ts';
import { connectToStorage } from './stored-files.ts';

interface HostedSettings {
  url: string;
  secretKey: string;
  databaseUrl: string;
  storeKey: string | undefined;
}

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

export function hostedStore(settings: HostedSettings): StoreLocation {
  const { url, secretKey, databaseUrl, storeKey } = settings;
  if (!/^https?:$/.test(URL.parse(url)?.protocol ?? '')) {
    throw new BackupError('SUPABASE_URL is not a web address; write it as https://ID.supabase.co.');
  }
  const address = URL.parse(databaseUrl);
  if (!address || !/^postgres(ql)?:$/.test(address.protocol)) {
    throw new BackupError(
      'SUPABASE_DB_URL is not a PostgreSQL address; write it as postgres://user:password@host:5432/postgres, with symbols in the password percent-encoded.',
    );
  }
  return {
    name: `the Supabase project at ${url}`,
    storeKey,
    keySource: 'your settings',
    open: () =>
      openDirectStore({
        setting: 'SUPABASE_DB_URL',
        databaseUrl,
        requireTls: !LOOPBACK.includes(address.hostname) && !address.searchParams.has('sslmode'),
        files: connectToStorage(url, secretKey),
      }),
    connect: () =>
      Promise.resolve({ url, secretKey, [Symbol.asyncDispose]: () => Promise.resolve() }),
  };
}
