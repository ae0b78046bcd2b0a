import { posix } from 'node:path';
import { Refusal, uploadLimits } from '#domain/resources/contents.ts';
import { inspect, notInspected, refused } from '#domain/resources/inspect.ts';
import type { Inspection } from '#domain/resources/inspection.ts';
import { escapes, folderOf } from '#domain/resources/paths.ts';
import type { ByteSource } from '../../adapters/zip/byte-source.ts';
import { unsafePath } from '../../adapters/zip/refusals.ts';
import { readDirectory, type ZipEntry } from '../../adapters/zip/zip-directory.ts';
import { canUnpack, readEntries } from '../../adapters/zip/zip-entries.ts';

export interface InspectedFile {
  inspection: Inspection;
  /** Without folders and junk. Empty for anything but a sound zip. */
  files: { path: string; size: number; crc32: number }[];
}

/** A link that points outside lets a later entry be written there. */
async function requireLinksStayInside(source: ByteSource, entries: ZipEntry[]): Promise<void> {
  const links = entries.filter(({ isLink, size }) => isLink && size <= 8 * uploadLimits.pathLength);
  for (const [path, bytes] of await readEntries(source, links)) {
    const target = new TextDecoder().decode(bytes).replaceAll('\\', '/');
    if (/^(?:\/|[a-z]:)/i.test(target) || escapes(posix.join(folderOf(path), target))) {
      throw unsafePath(path, 'links to somewhere outside it');
    }
  }
}

async function inspectZip(source: ByteSource, fileName: string): Promise<InspectedFile> {
  const entries = await readDirectory(source);
  await requireLinksStayInside(source, entries);
  const files = entries.map(({ path, size, crc32 }) => ({ path, size, crc32 }));
  if (entries.some((entry) => /\.(?:lua|xml)$/i.test(entry.path) && !canUnpack(entry))) {
    return { inspection: notInspected('The zip uses a compression other than Deflate'), files };
  }
  const byPath = new Map(entries.map((entry) => [entry.path, entry]));
  const inspection = await inspect({
    name: fileName.replace(/\.zip$/i, ''),
    files,
    read: (paths, maxFetched) =>
      readEntries(
        source,
        paths.flatMap((path) => byPath.get(path) ?? []),
        maxFetched,
      ),
  });
  return { inspection, files };
}

/** Whatever is wrong with the file is a finding. Only a failure of `source` is thrown. */
export async function inspectFile(source: ByteSource, fileName: string): Promise<InspectedFile> {
  const head = source.size === 0 ? [] : await source.read(0, Math.min(4, source.size));
  const signature = String.fromCharCode(...head);
  if (signature === 'Rar!') return { inspection: notInspected('This is a RAR'), files: [] };
  if (signature !== 'PK\x03\x04' && !/\.zip$/i.test(fileName)) {
    return { inspection: notInspected('This is a single file'), files: [] };
  }
  try {
    return await inspectZip(source, fileName);
  } catch (error) {
    if (error instanceof Refusal) return { inspection: refused(error), files: [] };
    throw error;
  }
}
