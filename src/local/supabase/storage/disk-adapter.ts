import { createHash, randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { copyFile, mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { App } from '@supabase/lite';
import type { Query } from '../database/open-database.ts';

type StorageAdapter = NonNullable<App['_storageAdapter']>;
type Metadata = Awaited<ReturnType<StorageAdapter['headObject']>>;

export interface ByteRange {
  start: number;
  /** Inclusive. */
  end: number;
}

export interface DiskAdapter extends StorageAdapter {
  read(bucket: string, key: string, range?: ByteRange): ReadableStream<Uint8Array>;
}

/**
 * Keeps objects' bytes in a folder; @supabase/lite does not export its own adapter for that.
 * Versions are ignored, because it does not pass the same one when writing and reading.
 */
export async function createDiskAdapter(root: string, query: Query): Promise<DiskAdapter> {
  const incoming = join(root, 'incoming');
  await rm(incoming, { recursive: true, force: true });
  await mkdir(incoming, { recursive: true });

  // Hashed, so that no key can leave the folder, be too long, or clash with another by case.
  const pathOf = (bucket: string, key: string) =>
    join(root, createHash('sha256').update(`${bucket}/${key}`).digest('hex'));

  /** An object appears whole or not at all. */
  async function place(path: string, write: (temporary: string) => Promise<void>): Promise<void> {
    const temporary = join(incoming, randomUUID());
    try {
      await write(temporary);
      await rename(temporary, path);
    } finally {
      await rm(temporary, { force: true });
    }
  }

  async function headObject(bucket: string, key: string): Promise<Metadata> {
    const [row] = await query<{ metadata: Metadata; updated_at: string }>(
      'select metadata, updated_at from storage.objects where bucket_id = $1 and name = $2',
      [bucket, key],
    );
    if (!row) throw new Error(`There is no object ${bucket}/${key}.`);
    return { ...row.metadata, lastModified: new Date(row.updated_at) };
  }

  /** The file opens at the first read, so a body that is never sent holds nothing open. */
  function read(bucket: string, key: string, range?: ByteRange): ReadableStream<Uint8Array> {
    async function* chunks(): AsyncGenerator<Uint8Array> {
      yield* createReadStream(pathOf(bucket, key), range);
    }
    return streamFrom(chunks());
  }

  const deleteObject = (bucket: string, key: string) => rm(pathOf(bucket, key), { force: true });

  return {
    driver: root,
    read,
    headObject,
    deleteObject,
    async deleteObjects(bucket, keys) {
      for (const key of keys) await deleteObject(bucket, key);
    },
    async getObject(bucket, key) {
      const metadata = await headObject(bucket, key);
      return { httpStatusCode: 200, metadata, body: read(bucket, key) };
    },
    async uploadObject(bucket, key, _version, body, mimetype, cacheControl) {
      const digest = createHash('md5');
      let size = 0;
      async function* measured(): AsyncGenerator<Uint8Array> {
        const chunks = body instanceof Uint8Array ? [body] : (body as AsyncIterable<Uint8Array>);
        for await (const chunk of chunks) {
          digest.update(chunk);
          size += chunk.length;
          yield chunk;
        }
      }
      await place(pathOf(bucket, key), (temporary) => writeFile(temporary, measured()));
      const eTag = `"${digest.digest('hex')}"`;
      return { size, contentLength: size, mimetype, cacheControl, eTag, lastModified: new Date() };
    },
    async copyObject(bucket, key, _version, toBucket, toKey) {
      const { eTag } = await headObject(bucket, key);
      await place(pathOf(toBucket, toKey), (temporary) => copyFile(pathOf(bucket, key), temporary));
      return { httpStatusCode: 200, eTag, lastModified: new Date() };
    },
    privateAssetUrl: () => Promise.reject(new Error('Images are not transformed locally.')),
  };
}

function streamFrom(chunks: AsyncGenerator<Uint8Array>): ReadableStream<Uint8Array> {
  return new ReadableStream(
    {
      async pull(controller) {
        const next = await chunks.next();
        if (next.done) controller.close();
        else controller.enqueue(next.value);
      },
      async cancel() {
        await chunks.return(undefined);
      },
    },
    { highWaterMark: 0 },
  );
}
