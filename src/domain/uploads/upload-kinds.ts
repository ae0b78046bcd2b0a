export const MEGABYTE = 1024 * 1024;

export const uploadKinds = ['image', 'script'] as const;
export type UploadKind = (typeof uploadKinds)[number];

export const MAX_IMAGE_BYTES = 10 * MEGABYTE;
export const MAX_AVATAR_BYTES = 2 * MEGABYTE;

/** SVG is left out because it can carry scripts. */
export const imageTypes: readonly string[] = [
  'image/png',
  'image/jpeg',
  'image/gif',
  'image/webp',
  'image/avif',
];

export const scriptExtensions: readonly string[] = ['zip', 'rar', 'lua', 'js'];

/** In lower case and without the dot; empty when the name has none. */
export function extensionOf(fileName: string): string {
  return /\.([^.]+)$/.exec(fileName)?.[1]?.toLowerCase() ?? '';
}
