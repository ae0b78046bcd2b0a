import { BATCH_ROWS, type Snapshot } from '../database/snapshot.ts';
import type { Bytes } from './checksum.ts';
import type { Manifest } from './manifest.ts';
import type { Archive } from './read-archive.ts';
import type { AddEntry } from './write-archive.ts';

export async function saveTables(snapshot: Snapshot, add: AddEntry): Promise<Manifest['tables']> {
  const saved: Manifest['tables'] = [];
  for (const { name, columns, batches } of snapshot.tables) {
    let rows = 0;
    async function* lines(): Bytes {
      for await (const batch of batches()) {
        rows += batch.length;
        yield Buffer.from(`${batch.join('\n')}\n`);
      }
    }
    const entry = await add(`database/${name}.jsonl`, lines(), { compress: true });
    saved.push({ name, columns, rows, ...entry });
  }
  return saved;
}

/** Not `readline`, which also ends a line at the Unicode separators that JSON leaves unescaped. */
async function* inBatches(bytes: Bytes): AsyncIterable<string[]> {
  const decoder = new TextDecoder();
  let unfinished = '';
  for await (const chunk of bytes) {
    const lines = (unfinished + decoder.decode(chunk, { stream: true })).split('\n');
    unfinished = lines.pop() ?? '';
    while (lines.length > 0) yield lines.splice(0, BATCH_ROWS);
  }
}

export function savedSnapshot(archive: Archive): Snapshot {
  const { migrations, sequences, tables } = archive.manifest;
  return {
    migrations,
    sequences,
    tables: tables.map(({ name, columns, entry }) => ({
      name,
      columns,
      batches: () => inBatches(archive.read(entry)),
    })),
  };
}
