import type { Manifest } from './archive/manifest.ts';
import type { Archive } from './archive/read-archive.ts';
import { savedSnapshot } from './archive/saved-tables.ts';
import { BackupError, reasonOf } from './backup-error.ts';
import { listAppliedMigrations } from './database/catalogue.ts';
import { replaceStoreData, requireEmpty } from './database/replace-store-data.ts';
import type { Snapshot } from './database/snapshot.ts';
import { requireKnownMigrations, withUpgradedSnapshot } from './database/upgrade-snapshot.ts';
import { copyFiles, listOtherFiles, recopyMissingFiles } from './restore-files.ts';
import { keyFingerprint } from './store-key.ts';
import type { Store, StoreLocation } from './stores/store.ts';

export interface RestoreOptions {
  replace?: boolean;
  lostKey?: boolean;
  report: (line: string) => void;
}

function requireKey({ storeKey }: StoreLocation, manifest: Manifest): void {
  if (storeKey && keyFingerprint(storeKey) === manifest.keyFingerprint) return;
  throw new BackupError(
    `${storeKey ? 'The backup was made with another STORE_KEY' : 'STORE_KEY is not set'}; set it to the key of the store that was backed up, or add --lost-key if that is gone.`,
  );
}

async function restoreSnapshot(
  store: Store,
  archive: Archive,
  snapshot: Snapshot,
  options: RestoreOptions,
): Promise<number> {
  // Files go first and are removed last, so that no row ever names a file that is not there.
  await copyFiles(store, archive, options.report);
  const outdated = options.replace ? await listOtherFiles(store, archive) : [];
  options.report('Restoring the database…');
  const heldTasks = await replaceStoreData(store, snapshot, options).catch((cause: unknown) => {
    if (cause instanceof BackupError) throw cause;
    throw new BackupError(`The database could not be restored (${reasonOf(cause)}).`, { cause });
  });
  store.keepKey?.();

  try {
    await recopyMissingFiles(store, archive);
    for (const file of outdated) await store.files.remove(file);
  } catch (cause) {
    throw new BackupError(`The database was restored, but not every file: ${reasonOf(cause)}`, {
      cause,
    });
  }
  return heldTasks;
}

/** Returns how many outbox tasks were held back. */
export async function restoreBackup(
  location: StoreLocation,
  archive: Archive,
  options: RestoreOptions,
): Promise<number> {
  const saved = savedSnapshot(archive);
  if (!options.lostKey) requireKey(location, archive.manifest);
  await requireKnownMigrations('The backup', saved.migrations);

  options.report(`Opening ${location.name}…`);
  await using store = await location.open('restore');
  const applied = await listAppliedMigrations(store.query);
  await requireKnownMigrations('The database', applied);
  const lacking = saved.migrations.find((version) => !applied.includes(version));
  if (lacking) {
    throw new BackupError(
      `The database lacks migration ${lacking}; run \`supabase db push\`, then restore.`,
    );
  }
  if (!options.replace) await requireEmpty(store.query, location.name);

  const restore = (snapshot: Snapshot) => restoreSnapshot(store, archive, snapshot, options);
  if (applied.length === saved.migrations.length) return await restore(saved);
  options.report('Bringing the data up to date with this release…');
  return await withUpgradedSnapshot(saved, applied, restore);
}
