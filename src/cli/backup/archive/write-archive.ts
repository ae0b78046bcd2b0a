import { createHash } from 'node:crypto';
import { open } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { TextReader, ZipWriter } from '@zip.js/zip.js';
import { measure, type Bytes, type Checksum } from './checksum.ts';
import { MANIFEST_ENTRY, SEAL_LENGTH, type Manifest } from './manifest.ts';

export type AddEntry = (
  entry: string,
  bytes: Bytes,
  options: { compress: boolean },
) => Promise<Checksum & { entry: string }>;

/** Creates a file that only its owner can read. `fill` adds the entries, and returns their manifest. */
export async function writeArchive(
  path: string,
  fill: (add: AddEntry) => Promise<Manifest>,
): Promise<void> {
  await using file = await open(path, 'wx', 0o600);
  const seal = createHash('sha256');
  // The last bytes are always held back, since in the end they are the room for the seal.
  let held = Buffer.alloc(0);
  const output = new WritableStream<Uint8Array>({
    async write(chunk) {
      const pending = Buffer.concat([held, chunk]);
      const ready = pending.subarray(0, -SEAL_LENGTH);
      held = pending.subarray(ready.length);
      seal.update(ready);
      await file.appendFile(ready);
    },
  });

  const zip = new ZipWriter(output, { useWebWorkers: false, zip64: true });
  const manifest = await fill(async (entry, source, { compress }) => {
    const { bytes, checksum } = measure(source);
    const stream = Readable.toWeb(Readable.from(bytes, { objectMode: false }), {
      strategy: { highWaterMark: 1 },
    });
    await zip.add(entry, stream as ReadableStream<Uint8Array>, compress ? {} : { level: 0 });
    return { entry, ...checksum() };
  });
  await zip.add(MANIFEST_ENTRY, new TextReader(JSON.stringify(manifest, null, 2)));
  await zip.close(new Uint8Array(SEAL_LENGTH));
  await file.appendFile(seal.digest('hex'));
  await file.sync();
}
