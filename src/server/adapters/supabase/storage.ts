import { ApiError, unavailable } from '../../platform/api-error.ts';
import type { Client } from './client.ts';

export const buckets = ['media', 'files', 'staging'] as const;
export type Bucket = (typeof buckets)[number];

/** Enough to start a download; one that is under way runs on. */
const DOWNLOAD_URL_SECONDS = 60;
/** A stored object never changes: a new picture gets a new key. */
const CACHE_SECONDS = '31536000';

export interface Storage {
  publicUrl(key: string): string;
  /** A URL that takes one PUT, and will not overwrite. */
  uploadUrl(key: string): Promise<string>;
  downloadUrl(key: string, fileName: string): Promise<string>;
  put(bucket: Bucket, key: string, bytes: Uint8Array, contentType: string): Promise<void>;
  /** Null if there is no such object. */
  size(bucket: Bucket, key: string): Promise<number | null>;
  /** The bytes from `start` up to, but not including, `end`. */
  read(bucket: Bucket, key: string, start: number, end: number): Promise<Uint8Array>;
  /** False if nothing is staged under the key. */
  moveFromStaging(key: string, bucket: Bucket): Promise<boolean>;
  remove(bucket: Bucket, keys: string[]): Promise<void>;
}

interface StorageFailure extends Error {
  status?: number | undefined;
  statusCode?: string | undefined;
}

/** Storage often answers 400, with the real status in the body. */
function hasStatus(error: StorageFailure, status: number): boolean {
  return error.status === status || error.statusCode === String(status);
}

function toFailure(error: StorageFailure): Error {
  if (hasStatus(error, 413)) {
    return new ApiError('too_large', "The file is larger than the storage plan's limit.");
  }
  return !error.status || error.status >= 500 ? unavailable(error) : error;
}

export function createStorage({ storage }: Client): Storage {
  async function signedUrl(bucket: Bucket, key: string): Promise<string> {
    const { data, error } = await storage.from(bucket).createSignedUrl(key, DOWNLOAD_URL_SECONDS);
    if (error) throw toFailure(error);
    return data.signedUrl;
  }

  return {
    publicUrl: (key) => storage.from('media').getPublicUrl(key).data.publicUrl,

    async uploadUrl(key) {
      const { data, error } = await storage.from('staging').createSignedUploadUrl(key);
      if (error) throw toFailure(error);
      return data.signedUrl;
    },

    // The SDK's own `download` option encodes the name twice.
    downloadUrl: async (key, fileName) =>
      `${await signedUrl('files', key)}&download=${encodeURIComponent(fileName)}`,

    async put(bucket, key, bytes, contentType) {
      const options = { contentType, cacheControl: CACHE_SECONDS };
      const { error } = await storage.from(bucket).upload(key, bytes, options);
      // Keys are random, so a taken one holds these same bytes from an earlier try.
      if (error && !hasStatus(error, 409)) throw toFailure(error);
    },

    async size(bucket, key) {
      const { data, error } = await storage.from(bucket).info(key);
      if (error && hasStatus(error, 404)) return null;
      if (error) throw toFailure(error);
      return data.size ?? null;
    },

    async read(bucket, key, start, end) {
      const response = await fetch(await signedUrl(bucket, key), {
        headers: { Range: `bytes=${start}-${end - 1}` },
        signal: AbortSignal.timeout(20_000),
      }).catch((error: unknown) => {
        throw unavailable(error);
      });
      if (!response.ok) throw unavailable(new Error(`Storage answered ${response.status}`));
      const bytes = new Uint8Array(await response.arrayBuffer());
      return response.status === 206 ? bytes : bytes.subarray(start, end);
    },

    async moveFromStaging(key, bucket) {
      const { error } = await storage.from('staging').move(key, key, { destinationBucket: bucket });
      if (error && (hasStatus(error, 404) || hasStatus(error, 409))) return false;
      if (error) throw toFailure(error);
      return true;
    },

    async remove(bucket, keys) {
      const { error } = await storage.from(bucket).remove(keys);
      if (error) throw toFailure(error);
    },
  };
}
