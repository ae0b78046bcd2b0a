import { useSyncExternalStore } from 'react';
import { readLocal, writeLocal } from '#web/api/local-store.ts';

const KEY = 'myServer';

function subscribe(onChange: () => void): () => void {
  addEventListener('storage', onChange);
  return () => removeEventListener('storage', onChange);
}

/** As it is stored, since the code that reads it is fetched only for those who have one. */
export function useStoredServer(): string | null {
  return useSyncExternalStore(
    subscribe,
    () => readLocal(KEY),
    () => null,
  );
}

/** Null forgets it. */
export function storeServer(json: string | null): void {
  writeLocal(KEY, json);
  // The browser tells only the other tabs.
  dispatchEvent(new StorageEvent('storage', { key: KEY }));
}
