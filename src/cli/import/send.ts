import type { Watcher } from '#domain/imports/batches.ts';
import type { Destination, ImportRecord } from '#domain/imports/import.ts';
import { matchProducts } from '#domain/imports/match-products.ts';
import { type Preview, previewImport } from '#domain/imports/preview-import.ts';
import type { Reading } from '#domain/imports/read/types.ts';
import { runImport } from '#domain/imports/run-import.ts';
import { connect } from '#server/adapters/supabase/client.ts';
import { createDatabase } from '#server/adapters/supabase/database.ts';
import { importDestination } from '#server/features/imports/destination.ts';
import { reasonOf } from '../backup/backup-error.ts';
import { chooseStore } from '../backup/stores/choose-store.ts';
import { stopSignal } from '../stop-signal.ts';

export interface SendFlags {
  fileName: string;
  json?: boolean;
  local?: boolean;
}

const SKIPPED_ROWS_SHOWN = 20;
const RESUME = 'Run the same command again to go on from there.';

/** A line for each tenth, which suits a log as well as a terminal. */
function watch(verb: string, signal: AbortSignal): Watcher {
  let shown = 0;
  return {
    signal,
    onRetry: () => console.error('The store did not answer. Trying again…'),
    onProgress({ done, total }) {
      const percent = total === 0 ? 100 : Math.floor((done / total) * 10) * 10;
      if (percent > shown) console.error(`${verb}: ${percent}%`);
      shown = percent;
    },
  };
}

async function importInto(
  destination: Destination,
  reading: Reading,
  fileName: string,
): Promise<[ImportRecord, Preview]> {
  const signal = stopSignal();
  try {
    const products = matchProducts(reading.products, await destination.readTargets());
    const preview = await previewImport(destination, reading, products, watch('Checking', signal));
    const plan = { fileName, format: reading.format, products, sales: reading.sales };
    return [await runImport(destination, plan, watch('Importing', signal)), preview];
  } catch (cause) {
    const reason = signal.aborted ? '' : ` ${reasonOf(cause)}`;
    throw new Error(`The import stopped.${reason}\n${RESUME}`, { cause });
  }
}

function printResult(record: ImportRecord, preview: Preview, json = false): void {
  const skipped = preview.skipped.map(({ row, reason }) => ({ row, reason }));
  if (json) {
    console.log(JSON.stringify({ ok: true, ...record, skipped }));
    return;
  }

  console.log(
    `Imported ${record.file_name}. Drafts created: ${record.scripts_created}. Sales added: ${record.sales_added}, changed: ${record.sales_changed}. Skipped: ${skipped.length}.`,
  );
  for (const { row, reason } of skipped.slice(0, SKIPPED_ROWS_SHOWN)) {
    console.log(`Row ${row}: ${reason}`);
  }
  if (skipped.length > SKIPPED_ROWS_SHOWN) console.log('Add --json to list every skipped row.');
  if (record.scripts_created > 0) console.log('Add a file to each new draft in Admin > Scripts.');
}

/** Imports into the store that `backup` would save. */
export async function sendImport(reading: Reading, flags: SendFlags): Promise<void> {
  try {
    const { location } = chooseStore(flags);
    console.error(`Importing into ${location.name}…`);
    await using supabase = await location.connect();
    const destination = importDestination(createDatabase(connect(supabase)));
    printResult(...(await importInto(destination, reading, flags.fileName)), flags.json);
  } catch (error) {
    if (flags.json) console.log(JSON.stringify({ ok: false, error: reasonOf(error) }));
    else console.error(reasonOf(error));
    process.exitCode = 1;
  }
}
