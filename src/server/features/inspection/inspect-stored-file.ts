import { createHash } from 'node:crypto';
import { KB, MB, Refusal } from '#domain/resources/contents.ts';
import { versionFindings } from '#domain/resources/suggest.ts';
import type { ByteSource } from '../../adapters/zip/byte-source.ts';
import { readDirectory } from '../../adapters/zip/zip-directory.ts';
import { readEntries } from '../../adapters/zip/zip-entries.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Services } from '../../platform/services.ts';
import type { InspectedFile } from './inspect-file.ts';
import { withSmallHeap } from './small-heap.ts';

/** An object in the `files` bucket. */
interface StoredFile {
  key: string;
  size: number;
}

const CHECKSUM_PART_BYTES = 4 * MB;

function sourceOf({ storage }: Services, { key, size }: StoredFile): ByteSource {
  // Grows with the file, so that scattered entries take at most a few hundred requests.
  const maxGap = Math.max(32 * KB, size / 200);
  return { size, maxGap, read: (start, end) => storage.read('files', key, start, end) };
}

/** A file that cannot be sold comes back with a finding of level `error`; nothing is thrown. */
export async function inspectStoredFile(
  services: Services,
  file: StoredFile & { fileName: string },
  { version = '' }: { version?: string | undefined } = {},
): Promise<InspectedFile> {
  const { inspection, files } = await withSmallHeap(async () => {
    // Loaded on demand, so that other calls need not wait for the parsers.
    const { inspectFile } = await import('./inspect-file.ts');
    return inspectFile(sourceOf(services, file), file.fileName);
  });
  const findings = [...versionFindings(inspection, version), ...inspection.findings];
  return { inspection: { ...inspection, findings }, files };
}

/** SHA-256 in hex, of a file that is never in memory as a whole. */
export async function checksumStoredFile({ storage }: Services, key: string): Promise<string> {
  const size = await storage.size('files', key);
  if (size === null) throw new ApiError('not_found', 'The file is no longer in storage.');
  const hash = createHash('sha256');
  for (let start = 0; start < size; start += CHECKSUM_PART_BYTES) {
    const end = Math.min(start + CHECKSUM_PART_BYTES, size);
    hash.update(await storage.read('files', key, start, end));
  }
  return hash.digest('hex');
}

/** Leaves out an entry that is absent or too large, and all of them if this is no sound zip. */
export async function readStoredEntries(
  services: Services,
  file: StoredFile,
  paths: string[],
  maxBytesEach: number,
): Promise<Map<string, Uint8Array>> {
  if (paths.length === 0) return new Map();
  const source = sourceOf(services, file);
  const wanted = new Set(paths);
  try {
    const entries = await readDirectory(source);
    const chosen = entries.filter(({ path, size }) => wanted.has(path) && size <= maxBytesEach);
    return await readEntries(source, chosen);
  } catch (error) {
    if (error instanceof Refusal) return new Map();
    throw error;
  }
}
