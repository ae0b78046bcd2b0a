import { crc32, inflateRawSync } from 'node:zlib';
import { KB, MB } from '#domain/resources/contents.ts';
import { type ByteSource, readBuffer } from './byte-source.ts';
import { corrupt } from './refusals.ts';
import type { ZipEntry } from './zip-directory.ts';

const STORED = 0;
const DEFLATED = 8;
const HEADER = { signature: 0x04034b50, bytes: 30, nameLengthAt: 26, extraLengthAt: 28 };

const MAX_RANGE_BYTES = MB;
const RANGES_AT_ONCE = 4;

export const canUnpack = ({ method }: ZipEntry): boolean =>
  method === STORED || method === DEFLATED;

interface Range {
  start: number;
  end: number;
  entries: ZipEntry[];
}

/** Neighbours share a request. */
function rangesOf(entries: ZipEntry[], maxGap = KB): Range[] {
  const ranges: Range[] = [];
  for (const entry of entries) {
    const last = ranges.at(-1);
    if (last && entry.start - last.end <= maxGap && entry.end - last.start <= MAX_RANGE_BYTES) {
      last.end = entry.end;
      last.entries.push(entry);
    } else ranges.push({ start: entry.start, end: entry.end, entries: [entry] });
  }
  return ranges;
}

/** zlib stops at the declared size, and is far quicker than a stream for each small file. */
function unpack(entry: ZipEntry, record: Buffer): Uint8Array {
  try {
    if (record.readUInt32LE(0) !== HEADER.signature) throw new Error('No local header');
    const start =
      HEADER.bytes +
      record.readUInt16LE(HEADER.nameLengthAt) +
      record.readUInt16LE(HEADER.extraLengthAt);
    const packed = record.subarray(start, start + entry.packedSize);
    const limits = { maxOutputLength: entry.size + 1, chunkSize: Math.max(64, entry.size + 1) };
    const isPlain = entry.method === STORED || packed.length === 0;
    const bytes = isPlain ? new Uint8Array(packed) : inflateRawSync(packed, limits);
    if (bytes.length !== entry.size || crc32(bytes) !== entry.crc32) throw new Error('Mismatch');
    return bytes;
  } catch (error) {
    throw corrupt(`${entry.path} does not match its recorded size and checksum`, error);
  }
}

/** The ranges that hold the earliest of `entries`, as far as the budget goes. */
function affordable(ranges: Range[], entries: ZipEntry[], maxFetched: number): Range[] {
  const rangeOf = new Map(ranges.flatMap((range) => range.entries.map((each) => [each, range])));
  let left = maxFetched;
  return [...new Set(entries.flatMap((entry) => rangeOf.get(entry) ?? []))].filter((range) => {
    left -= range.end - range.start;
    return left >= 0;
  });
}

/** Leaves out entries packed by a rare method, and the later ones once `maxFetched` is spent. */
export async function readEntries(
  source: ByteSource,
  entries: ZipEntry[],
  maxFetched = Infinity,
): Promise<Map<string, Uint8Array>> {
  const readable = entries.filter(canUnpack);
  // Deflate hardly ever grows its input, so this entry would be a large read for a small file.
  const padded = readable.find(({ size, packedSize }) => packedSize > 2 * size + KB);
  if (padded) throw corrupt(`${padded.path} does not match its recorded size`);

  const contents = new Map<string, Uint8Array>();
  const stored = readable.toSorted((a, b) => a.start - b.start);
  const queue = affordable(rangesOf(stored, source.maxGap), readable, maxFetched);
  async function work(): Promise<void> {
    for (let range = queue.shift(); range; range = queue.shift()) {
      const bytes = await readBuffer(source, range.start, range.end);
      for (const entry of range.entries) {
        const record = bytes.subarray(entry.start - range.start, entry.end - range.start);
        contents.set(entry.path, unpack(entry, record));
      }
    }
  }
  try {
    await Promise.all(Array.from({ length: RANGES_AT_ONCE }, work));
  } finally {
    queue.length = 0;
  }
  return contents;
}
