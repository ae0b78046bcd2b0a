import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { StartError } from './start-error.ts';

const SQLITE_BUSY = 5;

/**
 * Creates the folder and locks it, because two processes on one PGlite folder lose writes.
 * Node has no file locks, but SQLite's are the operating system's own: they end with the process,
 * however it dies, so a lock is never stale.
 */
export function lockDataFolder(dir: string): Disposable {
  let lock: DatabaseSync | undefined;
  try {
    mkdirSync(dir, { recursive: true, mode: 0o700 });
    lock = new DatabaseSync(join(dir, 'store.lock'));
    lock.exec('pragma journal_mode = off; begin exclusive');
    // Keeps keys out of Git, and built pages out of Tailwind's scan, wherever the folder is.
    const ignoreFile = join(dir, '.gitignore');
    if (!existsSync(ignoreFile)) writeFileSync(ignoreFile, '*\n');
    return lock;
  } catch (cause) {
    lock?.close();
    const inUse = cause instanceof Error && 'errcode' in cause && cause.errcode === SQLITE_BUSY;
    throw new StartError(
      inUse
        ? `Another store is using ${dir}; stop it, or set STORE_DATA to a different folder.`
        : `The store cannot write to ${dir}; set STORE_DATA to a folder that you can write to.`,
      { cause },
    );
  }
}
