import {
  extensionOf,
  imageTypes,
  MAX_IMAGE_BYTES,
  MEGABYTE,
  scriptExtensions,
  type UploadKind,
} from '#domain/uploads/upload-kinds.ts';
import { api } from '#web/api/client.ts';
import { sendWithProgress } from '#web/api/upload.ts';

/** For a file input's `accept`. */
export const ACCEPTED: Record<UploadKind, string> = {
  image: imageTypes.join(','),
  script: scriptExtensions.map((extension) => `.${extension}`).join(','),
};

/** What can be told without sending the file. Only the server knows the script size limit. */
export function refusalOf(kind: UploadKind, { name, type, size }: File): string | null {
  if (size === 0) return `${name} is empty`;
  if (kind === 'script') {
    const isKnown = scriptExtensions.includes(extensionOf(name));
    return isKnown ? null : `${name} is not a ZIP, RAR, Lua or JS file`;
  }
  if (!imageTypes.includes(type)) return `${name} is not a PNG, JPG, GIF, WebP or AVIF image`;
  return size > MAX_IMAGE_BYTES ? `${name} is larger than ${MAX_IMAGE_BYTES / MEGABYTE}MB` : null;
}

interface SendOptions {
  onProgress: (percent: number) => void;
  signal: AbortSignal;
}

/** Sends a file straight to Storage, and gives the id by which a save names it. */
export async function sendFile(
  kind: UploadKind,
  file: File,
  options: SendOptions,
): Promise<string> {
  const { id, url } = await api(
    'POST /admin/uploads',
    { body: { kind, name: file.name, size: file.size } },
    { signal: options.signal },
  );
  // A download keeps this type, and must never be something that a browser would run.
  const headers = { 'Content-Type': kind === 'image' ? file.type : 'application/octet-stream' };
  await sendWithProgress({ method: 'PUT', url, body: file, headers, ...options });
  return id;
}
