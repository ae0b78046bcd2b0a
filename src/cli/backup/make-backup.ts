import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { FORMAT_NAME, FORMAT_VERSION, type Manifest } from './archive/manifest.ts';
import { openArchive } from './archive/read-archive.ts';
import { saveTables } from './archive/saved-tables.ts';
import { writeArchive, type AddEntry } from './archive/write-archive.ts';
import { BackupError } from './backup-error.ts';
import { listAppliedMigrations } from './database/catalogue.ts';
import { withSnapshot } from './database/snapshot.ts';
import { keyFingerprint, keyFitsStore } from './store-key.ts';
import type { Store, StoreLocation } from './stores/store.ts';
import { listFiles, pathOf, type StoredFile } from './stores/stored-files.ts';

type Report = (line: string) => void;

const ATTEMPTS = 3;

/** The store removed a file after the snapshot, whose rows may need it. */
class FileRemoved extends BackupError {}

/** A stored file never changes, so copying it after the snapshot gives the bytes that it had then. */
async function saveFile(
  store: Store,
  file: StoredFile,
  add: AddEntry,
): Promise<Manifest['files'][number]> {
  const path = pathOf(file);
  try {
    return {
      ...file,
      ...(await add(`files/${path}`, store.files.read(file), { compress: false })),
    };
  } catch (error) {
    if ((await listFiles(store.query)).map(pathOf).includes(path)) throw error;
    throw new FileRemoved('Files kept being removed during the backup; run it again later.');
  }
}

async function saveStore(
  store: Store,
  storeKey: string,
  add: AddEntry,
  report: Report,
): Promise<Manifest> {
  report('Saving the database…');
  const createdAt = new Date().toISOString();
  const { stored, ...database } = await withSnapshot(
    store.transaction,
    async (snapshot, query) => ({
      migrations: snapshot.migrations,
      sequences: snapshot.sequences,
      tables: await saveTables(snapshot, add),
      stored: await listFiles(query),
    }),
  );

  const files: Manifest['files'] = [];
  for (const file of stored) {
    report(`Saving file ${files.length + 1} of ${stored.length}…`);
    files.push(await saveFile(store, file, add));
  }
  return {
    format: FORMAT_NAME,
    version: FORMAT_VERSION,
    createdAt,
    keyFingerprint: keyFingerprint(storeKey),
    ...database,
    files,
  };
}

/** The file gets its name only once it has been read back and found whole. */
export async function makeBackup(
  location: StoreLocation,
  path: string,
  report: Report,
): Promise<Manifest> {
  if (existsSync(path)) throw new BackupError(`${path} exists already; name a new file.`);
  if (!existsSync(dirname(path))) throw new BackupError(`There is no folder ${dirname(path)}.`);
  report(`Opening ${location.name}…`);
  await using store = await location.open('backup');
  if ((await listAppliedMigrations(store.query)).length === 0) {
    throw new BackupError('That database holds no store; check its address.');
  }
  const { storeKey } = location;
  if (!storeKey) throw new BackupError("STORE_KEY is not set; set it to the store's own key.");
  if (!(await keyFitsStore(store.query, storeKey))) {
    report('Warning: this STORE_KEY opens none of the secrets in Settings. Is it the right one?');
  }

  const partial = `${path}.${process.pid}.partial`;
  for (let attempt = 1; ; attempt += 1) {
    try {
      await writeArchive(partial, (add) => saveStore(store, storeKey, add, report));
      report('Checking the backup…');
      const archive = await openArchive(partial);
      await archive[Symbol.asyncDispose]();
      await rename(partial, path);
      return archive.manifest;
    } catch (error) {
      await rm(partial, { force: true });
      if (!(error instanceof FileRemoved) || attempt === ATTEMPTS) throw error;
      report('A file was removed meanwhile, so the backup starts again.');
    }
  }
}
