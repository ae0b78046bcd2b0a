import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { applyMigrations, listMigrations } from '#local/supabase/database/migrate.ts';
import { openDatabase, PROJECT_MIGRATIONS } from '#local/supabase/database/open-database.ts';
import { BackupError } from '../backup-error.ts';
import { prepareTransaction } from './catalogue.ts';
import { loadSnapshot } from './load-snapshot.ts';
import { withSnapshot, type Snapshot } from './snapshot.ts';

export async function requireKnownMigrations(holder: string, versions: string[]): Promise<void> {
  const known = (await listMigrations(PROJECT_MIGRATIONS)).map(({ version }) => version);
  const unknown = versions.find((version) => !known.includes(version));
  if (unknown === undefined) return;
  throw new BackupError(
    `${holder} has migration ${unknown}, which this copy of Scriptyard lacks; restore with the release that has it, or a later one.`,
  );
}

/**
 * Gives `use` an older snapshot as it would be had its store been upgraded: a scratch database gets
 * the old migrations, the rows, and then the rest of `migrations`, which may rewrite those rows.
 */
export async function withUpgradedSnapshot<Result>(
  snapshot: Snapshot,
  migrations: string[],
  use: (upgraded: Snapshot) => Promise<Result>,
): Promise<Result> {
  await using cleanup = new AsyncDisposableStack();
  const dataDir = await mkdtemp(join(tmpdir(), 'scriptyard-restore-'));
  cleanup.defer(() => rm(dataDir, { recursive: true, force: true }));
  const scratch = await openDatabase({ dataDir, onlyMigrations: snapshot.migrations });
  cleanup.defer(scratch.close);

  await scratch.transaction(async (query) => {
    await prepareTransaction(query);
    await loadSnapshot(query, snapshot);
  });
  await applyMigrations(scratch.connection, PROJECT_MIGRATIONS, migrations);
  return await withSnapshot(scratch.transaction, use);
}
