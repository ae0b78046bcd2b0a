/** A file that can be read in parts. */
export interface ByteSource {
  size: number;
  /** How many unwanted bytes are cheaper to read than to make another request. */
  maxGap?: number;
  /** The bytes from `start` up to, but not including, `end`. */
  read(start: number, end: number): Promise<Uint8Array>;
}

export async function readBuffer(source: ByteSource, start: number, end: number): Promise<Buffer> {
  if (start >= end) return Buffer.alloc(0);
  const { buffer, byteOffset, length } = await source.read(start, end);
  return Buffer.from(buffer, byteOffset, length);
}
