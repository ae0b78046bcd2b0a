import { imageTypes } from '#domain/uploads/upload-kinds.ts';

export interface ImageType {
  mime: string;
  extension: string;
}

/** A zip's closing record lies within this many bytes of its end, comment included. */
export const ZIP_TAIL_BYTES = 22 + 0xffff;
export const HEAD_BYTES = 4096;

const ZIP_END_RECORD = Buffer.from('PK\x05\x06', 'latin1');

/** Judged by the bytes, never by the name or the declared type. Null if it is no usable image. */
export async function imageTypeOf(bytes: Uint8Array): Promise<ImageType | null> {
  const { fileTypeFromBuffer } = await import('file-type');
  const found = await fileTypeFromBuffer(bytes).catch(() => undefined);
  const type = found?.mime === 'image/apng' ? { mime: 'image/png', ext: 'png' } : found;
  return type && imageTypes.includes(type.mime) ? { mime: type.mime, extension: type.ext } : null;
}

export function archiveTypeOf(head: Uint8Array): 'zip' | 'rar' | null {
  const start = Buffer.from(head.subarray(0, 6)).toString('latin1');
  if (['PK\x03\x04', 'PK\x05\x06'].includes(start.slice(0, 4))) return 'zip';
  return start === 'Rar!\x1a\x07' ? 'rar' : null;
}

/** A zip that was cut short still starts like one, but has lost its closing record. */
export function endsLikeZip(tail: Uint8Array): boolean {
  return Buffer.from(tail).includes(ZIP_END_RECORD);
}

/** Text in any common encoding: UTF-16 is the only one with zero bytes, and it has a mark. */
export function looksLikeText(head: Uint8Array): boolean {
  const mark = Buffer.from(head.subarray(0, 2)).toString('hex');
  return mark === 'fffe' || mark === 'feff' || !head.includes(0);
}
