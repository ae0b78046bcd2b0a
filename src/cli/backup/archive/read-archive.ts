import { open, type FileHandle } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { Reader, ZipReader, type FileEntry } from '@zip.js/zip.js';
import { BackupError, reasonOf } from '../backup-error.ts';
import { sha256Of, type Bytes } from './checksum.ts';
import { MANIFEST_ENTRY, parseManifest, SEAL_LENGTH, type Manifest } from './manifest.ts';

export interface Archive extends AsyncDisposable {
  manifest: Manifest;
  read(entry: string): Bytes;
}

class HandleReader extends Reader<FileHandle> {
  readonly #file: FileHandle;

  constructor(file: FileHandle, size: number) {
    super(file);
    this.#file = file;
    this.size = size;
  }

  override async readUint8Array(position: number, length: number): Promise<Uint8Array> {
    const { buffer, bytesRead } = await this.#file.read(new Uint8Array(length), { position });
    return buffer.subarray(0, bytesRead);
  }
}

async function* contentOf(entry: FileEntry | undefined): Bytes {
  if (!entry) throw new Error('an entry is missing');
  let fail: (reason: unknown) => void;
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({
    start(controller) {
      fail = (reason) => controller.error(reason);
    },
  });
  entry.getData(writable).catch((error: unknown) => fail(error));
  yield* readable;
}

async function readVerified(file: FileHandle): Promise<Archive> {
  const reader = new HandleReader(file, (await file.stat()).size);
  const sealAt = reader.size - SEAL_LENGTH;
  if (sealAt < 1) throw new Error('it is too short');
  const seal = Buffer.from(await reader.readUint8Array(sealAt, SEAL_LENGTH)).toString();
  const sealed = file.createReadStream({ start: 0, end: sealAt - 1, autoClose: false });
  if ((await sha256Of(sealed)) !== seal) throw new Error('its checksum does not match');

  const entries = new Map<string, FileEntry>();
  for (const entry of await new ZipReader(reader, { useWebWorkers: false }).getEntries()) {
    if (!entry.directory) entries.set(entry.filename, entry);
  }
  const read = (entry: string): Bytes => contentOf(entries.get(entry));
  const manifest = parseManifest(await text(read(MANIFEST_ENTRY)));
  for (const { entry, sha256 } of [...manifest.tables, ...manifest.files]) {
    if ((await sha256Of(read(entry))) !== sha256) throw new Error(`${entry} has changed`);
  }
  return { manifest, read, [Symbol.asyncDispose]: () => file.close() };
}

/** Resolves only once every byte of the file has been checked. */
export async function openArchive(path: string): Promise<Archive> {
  const file = await open(path).catch((cause: unknown) => {
    throw new BackupError(`The backup cannot be opened (${reasonOf(cause)}).`, { cause });
  });
  try {
    return await readVerified(file);
  } catch (cause) {
    await file.close();
    if (cause instanceof BackupError) throw cause;
    throw new BackupError(
      `${path} is damaged or is not a Scriptyard backup (${reasonOf(cause)}); no store was changed.`,
      { cause },
    );
  }
}
