import { buckets } from '#server/adapters/supabase/storage.ts';
import { sha256Of } from './archive/checksum.ts';
import type { SavedFile } from './archive/manifest.ts';
import type { Archive } from './archive/read-archive.ts';
import { BackupError } from './backup-error.ts';
import type { Store } from './stores/store.ts';
import { listFiles, pathOf, type StoredFile } from './stores/stored-files.ts';

async function isIntact(store: Store, file: SavedFile): Promise<boolean> {
  return (await sha256Of(store.files.read(file))) === file.sha256;
}

async function putFile(store: Store, archive: Archive, file: SavedFile): Promise<void> {
  await store.files.write(file, archive.read(file.entry));
  if (await isIntact(store, file)) return;
  throw new BackupError(`Storage gave ${pathOf(file)} back altered; run the restore again.`);
}

async function missingFiles(store: Store, { manifest }: Archive): Promise<SavedFile[]> {
  const present = new Set((await listFiles(store.query)).map(pathOf));
  return manifest.files.filter((file) => !present.has(pathOf(file)));
}

/** Keys are random and never reused, so adding files takes nothing from a store that is there. */
export async function copyFiles(
  store: Store,
  archive: Archive,
  report: (line: string) => void,
): Promise<void> {
  const { files } = archive.manifest;
  const missing = new Set(await missingFiles(store, archive));
  for (const [index, file] of files.entries()) {
    report(`Restoring file ${index + 1} of ${files.length}…`);
    // One that is listed but cannot be read is as much in need of restoring.
    const isThere = !missing.has(file) && (await isIntact(store, file).catch(() => false));
    if (!isThere) await putFile(store, archive, file);
  }
  if ((await missingFiles(store, archive)).length > 0) {
    throw new BackupError(
      'The database does not list the files that were uploaded; check that SUPABASE_URL and SUPABASE_DB_URL name the same project.',
    );
  }
}

/** Until its rows were replaced, a live store's clean-up could still remove what was just copied. */
export async function recopyMissingFiles(store: Store, archive: Archive): Promise<void> {
  for (const file of await missingFiles(store, archive)) await putFile(store, archive, file);
}

/** Staged ones too, since the tasks that would have removed them go with the old rows. */
export async function listOtherFiles(store: Store, { manifest }: Archive): Promise<StoredFile[]> {
  const saved = new Set(manifest.files.map(pathOf));
  return (await listFiles(store.query, buckets)).filter((file) => !saved.has(pathOf(file)));
}
