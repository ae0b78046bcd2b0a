import { resolve } from 'node:path';
import { confirm } from '@clack/prompts';
import { StartError } from '#local/store/start-error.ts';
import type { Manifest } from './archive/manifest.ts';
import { openArchive } from './archive/read-archive.ts';
import { BackupError, reasonOf } from './backup-error.ts';
import { makeBackup } from './make-backup.ts';
import { restoreBackup } from './restore-backup.ts';
import { chooseStore } from './stores/choose-store.ts';
import type { StoreLocation } from './stores/store.ts';

export interface BackupFlags {
  json?: boolean;
  local?: boolean;
}

export interface RestoreFlags extends BackupFlags {
  check?: boolean;
  replace?: boolean;
  lostKey?: boolean;
}

interface Outcome {
  text: string;
  facts: Record<string, unknown>;
}

const report = (line: string): void => console.error(line);

async function confirmErasing({ name }: StoreLocation): Promise<void> {
  const message = `Erase everything in ${name}, and put the backup in its place?`;
  if ((await confirm({ message, initialValue: false, output: process.stderr })) !== true) {
    throw new BackupError('Nothing was changed.');
  }
}

function summarise(verb: string, file: string, { createdAt, tables, files }: Manifest): Outcome {
  const rowsOf = (table: string) => tables.find(({ name }) => name === table)?.rows ?? 0;
  const [users, orders] = [rowsOf('public.profiles'), rowsOf('public.orders')];
  const fileBytes = files.reduce((sum, { size }) => sum + size, 0);
  return {
    text: `${verb} ${file}, the store as of ${createdAt}. Users: ${users}. Orders: ${orders}. Files: ${files.length} (${(fileBytes / 1e6).toFixed(1)} MB).`,
    facts: { file, createdAt, users, orders, files: files.length, fileBytes },
  };
}

async function print(json: boolean | undefined, work: () => Promise<Outcome>): Promise<void> {
  try {
    const { text, facts } = await work();
    console.log(json ? JSON.stringify({ ok: true, ...facts }) : text);
  } catch (error) {
    const isExplained = error instanceof BackupError || error instanceof StartError;
    const message = isExplained ? error.message : `The command failed: ${reasonOf(error)}`;
    if (json) console.log(JSON.stringify({ ok: false, error: message }));
    else console.error(message);
    process.exitCode = 1;
  }
}

export function runBackup(name: string | undefined, flags: BackupFlags): Promise<void> {
  const time = new Date().toISOString().replace(/[-:]|\.\d+/g, '');
  const file = resolve(name ?? `scriptyard-backup-${time}.zip`);
  return print(flags.json, async () => {
    const { location } = chooseStore(flags);
    const { text, facts } = summarise('Saved', file, await makeBackup(location, file, report));
    const keyNote = `A restore also needs the store's STORE_KEY, which is in ${location.keySource} and not in the backup.`;
    return {
      text: `${text}\nIt is of ${location.name}. ${keyNote}`,
      facts: { ...facts, store: location.name },
    };
  });
}

export function runRestore(name: string, flags: RestoreFlags): Promise<void> {
  const file = resolve(name);
  return print(flags.json, async () => {
    report('Checking the backup…');
    await using archive = await openArchive(file);
    if (flags.check) return summarise('Nothing is damaged in', file, archive.manifest);

    const { location, isHosted } = chooseStore(flags);
    if (isHosted && flags.replace && process.stdin.isTTY) await confirmErasing(location);
    const heldTasks = await restoreBackup(location, archive, { ...flags, report });
    const { text, facts } = summarise('Restored', file, archive.manifest);
    const notes = ['Everyone must sign in again.'];
    if (heldTasks > 0) {
      notes.push(`Unsent mail and other tasks held back: ${heldTasks}. Diagnostics lists them.`);
    }
    return { text: `${text}\n${notes.join(' ')}`, facts: { ...facts, heldTasks } };
  });
}
