import {
  type ListedFile,
  requireUnpackedSizeWithinLimit,
  uploadLimits,
} from '#domain/resources/contents.ts';
import { escapes, isJunk, tidyPath } from '#domain/resources/paths.ts';
import type { ByteSource } from './byte-source.ts';
import { corrupt, unsafePath } from './refusals.ts';
import { type DirectoryRecord, readRecords } from './zip-records.ts';

export interface ZipEntry extends ListedFile {
  crc32: number;
  method: number;
  isLink: boolean;
  packedSize: number;
  /** Its header and data lie between these offsets. */
  start: number;
  end: number;
}

/** A local header, with the longest name and extra field that it can have. */
const MAX_HEADER_BYTES = 30 + 2 * 0xffff;

function requireSafe({ name, plainName }: DirectoryRecord): void {
  for (const path of [name, plainName]) {
    // Some tools list the root itself, as `/`.
    if (path !== '/' && escapes(path)) throw unsafePath(path, 'leaves its folder');
  }
  if (name.length > uploadLimits.pathLength) {
    throw unsafePath(name, `is over ${uploadLimits.pathLength} characters long`);
  }
}

async function listEntries(source: ByteSource): Promise<ZipEntry[]> {
  return (await readRecords(source)).flatMap((record) => {
    requireSafe(record);
    const { name, size, crc32, method, isLink, packedSize, offset: start } = record;
    if (/[\\/]$/.test(name)) return [];
    const end = Math.min(start + MAX_HEADER_BYTES + packedSize, source.size);
    return { path: tidyPath(name), size, crc32, method, isLink, packedSize, start, end };
  });
}

/** The files of a zip, without folders and junk, in the order in which they are stored. */
export async function readDirectory(source: ByteSource): Promise<ZipEntry[]> {
  const entries = await listEntries(source);
  entries.sort((a, b) => a.start - b.start);
  requireUnpackedSizeWithinLimit(entries);
  entries.forEach((entry, index) => {
    entry.end = Math.min(entry.end, entries[index + 1]?.start ?? Infinity);
    // Bombs multiply their size by pointing many entries at the same bytes.
    if (entry.start + entry.packedSize >= entry.end) {
      throw corrupt(`${entry.path} overlaps another file or runs past the end`);
    }
  });
  // Of two entries with one name, the later is what unpacking leaves.
  const byPath = new Map(entries.map((entry) => [entry.path, entry]));
  return entries.filter(
    (entry) => byPath.get(entry.path) === entry && entry.path !== '' && !isJunk(entry.path),
  );
}
