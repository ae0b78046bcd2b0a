import sharp from 'sharp';
import { type Files, zipOf } from './zip.ts';

export function samplePicture(format: 'png' | 'jpeg' | 'webp' = 'png'): Promise<Buffer> {
  const create = { width: 320, height: 180, channels: 3, background: '#2a2834' } as const;
  return sharp({ create }).toFormat(format).toBuffer();
}

const MANIFEST = "fx_version 'cerulean'\ngame 'gta5'\n";

/** Stored without compression, so that the zip is as large as what goes into it. */
export function sampleZip(files: Files = {}) {
  return zipOf({ 'sample/fxmanifest.lua': MANIFEST, ...files }, { level: 0 });
}
