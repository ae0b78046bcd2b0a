// yauzl, and not zip.js as elsewhere, since that takes about 200 MB to list 20,000 entries.
import { isUtf8 } from 'node:buffer';
import type { RandomAccessReader } from 'yauzl';
import { MB, Refusal, tooManyEntries, uploadLimits } from '#domain/resources/contents.ts';
import { type ByteSource, readBuffer } from './byte-source.ts';
import { corrupt, encrypted } from './refusals.ts';

const UTF8_NAME = 0x800;
const ENCRYPTED = 0x1;
const UNIX_LINK = 0o12;
const READ_AHEAD_BYTES = MB;
/** Ample for the directory of as many entries as are allowed. */
const MAX_DIRECTORY_BYTES = 16 * MB;

export interface DirectoryRecord {
  name: string;
  /** The name that a tool without Unicode support would use. */
  plainName: string;
  isLink: boolean;
  method: number;
  crc32: number;
  size: number;
  packedSize: number;
  offset: number;
}

/** The source failed, which says nothing about the zip. */
class SourceFailure extends Error {}

/** yauzl reads a few bytes at a time, which over HTTP would be two requests for each entry. */
function readAhead(source: ByteSource): RandomAccessReader['read'] {
  let held: { start: number; bytes: Buffer } = { start: 0, bytes: Buffer.alloc(0) };
  let fetched = 0;

  async function bytesAt(start: number, end: number): Promise<Buffer> {
    if (end > source.size) throw new RangeError('Past the end of the file');
    if (start < held.start || end > held.start + held.bytes.length) {
      if (fetched > MAX_DIRECTORY_BYTES) throw tooManyEntries();
      const until = Math.min(start + READ_AHEAD_BYTES, source.size);
      const bytes = await readBuffer(source, start, until).catch((cause: unknown) => {
        throw new SourceFailure('The file could not be read', { cause });
      });
      held = { start, bytes };
      fetched += bytes.length;
    }
    return held.bytes.subarray(start - held.start, end - held.start);
  }

  return (target, offset, length, position, done) => {
    bytesAt(position, position + length).then((bytes) => {
      bytes.copy(target, offset);
      done(null);
    }, done);
  };
}

async function listRecords(source: ByteSource): Promise<DirectoryRecord[]> {
  const { default: yauzl } = await import('yauzl');
  class Reader extends yauzl.RandomAccessReader {
    override read = readAhead(source);
  }
  // Names and sizes are judged by the caller, which can say what is wrong in a seller's words.
  const options = { decodeStrings: false, validateEntrySizes: false };
  const zip = await yauzl.fromRandomAccessReaderPromise(new Reader(), source.size, options);
  if (zip.entryCount > uploadLimits.entries) throw tooManyEntries();

  const records: DirectoryRecord[] = [];
  for await (const entry of zip.eachEntry()) {
    if (entry.generalPurposeBitFlag & ENCRYPTED) throw encrypted();
    // macOS writes UTF-8 without setting the flag for it, so the bytes decide.
    const flags = isUtf8(entry.fileNameRaw) ? UTF8_NAME : 0;
    records.push({
      name: yauzl.getFileNameLowLevel(flags, entry.fileNameRaw, entry.extraFields, true),
      plainName: yauzl.getFileNameLowLevel(flags, entry.fileNameRaw, [], true),
      isLink: entry.externalFileAttributes >>> 28 === UNIX_LINK,
      method: entry.compressionMethod,
      crc32: entry.crc32,
      size: entry.uncompressedSize,
      packedSize: entry.compressedSize,
      offset: entry.relativeOffsetOfLocalHeader,
    });
  }
  return records;
}

export function readRecords(source: ByteSource): Promise<DirectoryRecord[]> {
  return listRecords(source).catch((error: unknown) => {
    if (error instanceof SourceFailure) throw error.cause;
    if (error instanceof Refusal) throw error;
    throw corrupt('its list of files is cut short or cannot be read', error);
  });
}
