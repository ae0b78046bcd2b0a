import { createHash } from 'node:crypto';

export type Bytes = AsyncIterable<Uint8Array>;

export interface Checksum {
  size: number;
  sha256: string;
}

/** Passes bytes on. `checksum` is for after the last of them. */
export function measure(source: Bytes): { bytes: Bytes; checksum: () => Checksum } {
  const hash = createHash('sha256');
  let size = 0;
  async function* pass(): Bytes {
    for await (const chunk of source) {
      hash.update(chunk);
      size += chunk.length;
      yield chunk;
    }
  }
  return { bytes: pass(), checksum: () => ({ size, sha256: hash.digest('hex') }) };
}

export async function sha256Of(source: Bytes): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of source) hash.update(chunk);
  return hash.digest('hex');
}
