import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import sharp from 'sharp';

export function samplePicture(format: 'png' | 'jpeg' | 'webp' = 'png'): Promise<Buffer> {
  const create = { width: 320, height: 180, channels: 3, background: '#2a2834' } as const;
  return sharp({ create }).toFormat(format).toBuffer();
}

const MANIFEST = "fx_version 'cerulean'\ngame 'gta5'\n";

/** Stored without compression, so that the zip is as large as what goes into it. */
export async function sampleZip(entries: Record<string, string | Uint8Array> = {}) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { level: 0, useWebWorkers: false });
  for (const [name, content] of Object.entries({ 'sample/fxmanifest.lua': MANIFEST, ...entries })) {
    await writer.add(name, new Uint8ArrayReader(Buffer.from(content)));
  }
  return Buffer.from(await writer.close());
}
