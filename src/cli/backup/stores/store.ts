import type { Query, Transaction } from '#local/supabase/index.ts';
import type { StoredFiles } from './stored-files.ts';

export interface Store extends AsyncDisposable {
  query: Query;
  transaction: Transaction;
  files: StoredFiles;
  /** Runs within a restore's transaction. */
  markRestored?(query: Query): Promise<void>;
  /** Runs once that has been committed. */
  keepKey?(): void;
}

/** The store's Supabase, as its own functions reach it. */
export interface StoreApi extends AsyncDisposable {
  url: string;
  secretKey: string;
}

/** A store that the settings name, and that nothing has touched yet. */
export interface StoreLocation {
  name: string;
  storeKey: string | undefined;
  /** Where the seller finds that key. */
  keySource: string;
  open(purpose: 'backup' | 'restore'): Promise<Store>;
  /** Unlike `open`, this works while a local store is running on PGlite. */
  connect(): Promise<StoreApi>;
}
