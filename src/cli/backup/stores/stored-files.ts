import { Readable } from 'node:stream';
import type { Query } from '#local/supabase/index.ts';
import { connect } from '#server/adapters/supabase/client.ts';
import { buckets, type Bucket } from '#server/adapters/supabase/storage.ts';
import type { Bytes } from '../archive/checksum.ts';
import { BackupError, reasonOf } from '../backup-error.ts';

export interface StoredFile {
  bucket: string;
  key: string;
  contentType: string;
  cacheControl: string;
}

export interface StoredFiles {
  /** Followed by a key, the address of a public picture. */
  mediaUrl: string;
  read(file: StoredFile): Bytes;
  write(file: StoredFile & { size: number }, bytes: Bytes): Promise<void>;
  remove(file: StoredFile): Promise<void>;
}

/** `staging` holds only unfinished uploads and the leftovers of finished ones. */
const KEPT_BUCKETS = buckets.filter((bucket) => bucket !== 'staging');

export const pathOf = ({ bucket, key }: StoredFile): string => `${bucket}/${key}`;

/** From Storage's own table, so that the list belongs to the same snapshot as the rows. */
export function listFiles(
  query: Query,
  within: readonly Bucket[] = KEPT_BUCKETS,
): Promise<StoredFile[]> {
  return query<StoredFile>(`
    select bucket_id as bucket, name as key,
      coalesce(metadata ->> 'mimetype', 'application/octet-stream') as "contentType",
      coalesce(metadata ->> 'cacheControl', 'no-cache') as "cacheControl"
    from storage.objects
    where bucket_id in (${within.map((bucket) => `'${bucket}'`).join(', ')}) order by 1, 2`);
}

function failure(action: string, file: StoredFile, cause: unknown): BackupError {
  return new BackupError(
    `Storage could not ${action} ${pathOf(file)} (${reasonOf(cause)}); mend that, then run this again.`,
    { cause },
  );
}

/** It has no time limit, which a large file would pass. To follow a redirect it would keep a copy. */
const fetchLargeFile: typeof fetch = (input, init) => fetch(input, { ...init, redirect: 'error' });

export function connectToStorage(url: string, secretKey: string): StoredFiles {
  const { storage } = connect({ url, secretKey }, fetchLargeFile);

  return {
    mediaUrl: storage.from('media').getPublicUrl('').data.publicUrl,

    async *read(file) {
      try {
        const { data, error } = await storage.from(file.bucket).download(file.key).asStream();
        if (error) throw error;
        yield* data as Bytes;
      } catch (cause) {
        throw failure('send', file, cause);
      }
    },

    async write(file, bytes) {
      const body = Readable.from(bytes, { objectMode: false });
      const { error } = await storage.from(file.bucket).upload(file.key, body, {
        upsert: true,
        contentType: file.contentType,
        headers: { 'cache-control': file.cacheControl, 'content-length': String(file.size) },
      });
      if (error) throw failure('take', file, error);
    },

    async remove(file) {
      const { error } = await storage.from(file.bucket).remove([file.key]);
      if (error) throw failure('remove', file, error);
    },
  };
}
