import { basename } from 'node:path';
import type { Reading } from '#domain/imports/read/types.ts';
import { type ImportFlags, readExportFile } from './read-file.ts';
import { describe, describeOpenPoints, notesOn, toJson } from './report.ts';

function stop(error: string, { json }: ImportFlags, reading?: Reading): void {
  const { missing = [], questions = [] } = reading ?? {};
  if (json) console.log(JSON.stringify({ ok: false, error, missing, questions }, null, 2));
  else console.error(error);
  // Not process.exit(), which would cut off what a pipe has yet to take.
  process.exitCode = 1;
}

export async function runImportCommand(path: string, flags: ImportFlags): Promise<void> {
  const reading = await readExportFile(path, flags);
  if (!reading.ok) {
    stop(reading.reason, flags);
    return;
  }

  const openPoints = describeOpenPoints(reading);
  if (openPoints.length > 0) {
    stop(openPoints.join('\n'), flags, reading);
    return;
  }

  if (flags.dryRun) {
    console.log(flags.json ? JSON.stringify(toJson(reading), null, 2) : describe(reading));
    return;
  }

  for (const note of notesOn(reading)) console.error(note);
  // Loaded on demand, so that a dry run need not wait for the database's client.
  const { sendImport } = await import('./send.ts');
  await sendImport(reading, { ...flags, fileName: basename(path) });
}
