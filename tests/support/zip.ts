import {
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipWriter,
  type ZipWriterAddDataOptions,
} from '@zip.js/zip.js';

export type Files = Record<string, string | Uint8Array>;

export async function zipOf(files: Files, options: ZipWriterAddDataOptions = {}) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  for (const [name, content] of Object.entries(files)) {
    await writer.add(name, new Uint8ArrayReader(new Uint8Array(Buffer.from(content))), options);
  }
  return Buffer.from(await writer.close());
}
