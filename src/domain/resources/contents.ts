export interface ListedFile {
  /** From the upload's root, with forward slashes. */
  path: string;
  size: number;
}

/** A zip or a folder, as the inspection sees it. */
export interface Contents {
  /** What a resource at the root is called. */
  name: string;
  files: ListedFile[];
  /** Given `maxFetched`, it may leave out later paths rather than fetch more bytes than that. */
  read(paths: string[], maxFetched?: number): Promise<Map<string, Uint8Array>>;
}

export const KB = 1024;
export const MB = 1024 * KB;

/** Past one of these, the upload is refused. */
export const uploadLimits = {
  entries: 20_000,
  unpackedBytes: 1024 * MB,
  pathLength: 512,
  resources: 500,
} as const;

/** Past one of these, the rest is left unread, and a finding says so. */
export const readingLimits = {
  manifestBytes: 256 * KB,
  allManifestBytes: 2 * MB,
  luaBytes: 512 * KB,
  allLuaBytes: 3 * MB,
  textBytes: 2 * MB,
  allTextBytes: 16 * MB,
  textFiles: 4000,
  fetchedBytes: 12 * MB,
  globSteps: 30_000_000,
} as const;

export type RefusalCode =
  | 'empty_upload'
  | 'zip_corrupt'
  | 'zip_encrypted'
  | 'zip_unsafe_path'
  | 'too_many_entries'
  | 'too_large_unpacked';

/** Why an upload cannot be sold, in words for its seller. */
export class Refusal extends Error {
  readonly code: RefusalCode;

  constructor(code: RefusalCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export function tooManyEntries(): Refusal {
  const limit = uploadLimits.entries.toLocaleString('en');
  return new Refusal(
    'too_many_entries',
    `There are more than ${limit} files and folders, which is the limit. Leave out node_modules and .git.`,
  );
}

export function requireUnpackedSizeWithinLimit(files: ListedFile[]): void {
  if (files.reduce((sum, file) => sum + file.size, 0) <= uploadLimits.unpackedBytes) return;
  const message = `Unpacked, the files come to more than ${uploadLimits.unpackedBytes / MB} MB, which is the limit.`;
  throw new Refusal('too_large_unpacked', message);
}

/** Takes files in order while they fit, passing over any that does not. */
export function takeWithin<T extends ListedFile>(files: T[], each: number, total: number): T[] {
  let left = total;
  return files.filter(({ size }) => {
    if (size > Math.min(each, left)) return false;
    left -= size;
    return true;
  });
}
