import type { Handler, MiddlewareHandler } from 'hono';
import * as z from 'zod/mini';
import type { Query } from '../database/open-database.ts';
import type { Forward } from '../forward.ts';
import { refusal } from './refusal.ts';

/** The characters that hosted Storage allows in a key. */
const VALID_KEY = /^[\w /!.*'()&$=@;:+,?-]+$/;

const transfer = z.object({ destinationKey: z.string() });
const tooLargeReply = z.object({ statusCode: z.literal('413') });

const tooLarge = () =>
  refusal(413, 'Payload too large', 'The object exceeded the maximum allowed size');
const invalidKey = (key: string) => refusal(400, 'InvalidKey', `Invalid key: ${key}`);

export const checkKey: MiddlewareHandler = async (c, next) => {
  const key = c.req.param('key') ?? '';
  return VALID_KEY.test(key) ? next() : invalidKey(key);
};

export const checkDestinationKey: MiddlewareHandler = async (c, next) => {
  const body: unknown = await c.req.raw
    .clone()
    .json()
    .catch(() => null);
  const key = transfer.safeParse(body).data?.destinationKey ?? '';
  return VALID_KEY.test(key) ? next() : invalidKey(key);
};

/** @supabase/lite looks for a duplicate only before it reads the body, so a slow upload could overwrite. */
export function oneUploadPerKey(): MiddlewareHandler {
  const uploading = new Set<string>();
  return async (c, next) => {
    const path = [c.req.param('bucket'), c.req.param('key')].join('/');
    if (uploading.has(path)) return refusal(409, 'Duplicate', 'The resource already exists');
    uploading.add(path);
    return next().finally(() => uploading.delete(path));
  };
}

/** Holds every upload to its bucket's size limit; @supabase/lite checks only a declared length. */
export function upload(forward: Forward, query: Query): Handler {
  async function withDeclaredLength(request: Request, bucket: string): Promise<Request | null> {
    if (request.headers.has('Content-Length') || !request.body) return request;
    const [row] = await query<{ file_size_limit: number | null }>(
      'select file_size_limit from storage.buckets where id = $1',
      [bucket],
    );
    const limit = row?.file_size_limit ?? Infinity;
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of request.body) {
      size += chunk.length;
      if (size <= limit) chunks.push(chunk);
    }
    if (size > limit) return null;
    const headers = new Headers(request.headers);
    headers.set('Content-Length', String(size));
    return new Request(request.url, {
      method: request.method,
      headers,
      body: Buffer.concat(chunks),
    });
  }

  return async (c) => {
    const request = await withDeclaredLength(c.req.raw, c.req.param('bucket') ?? '');
    if (!request) return tooLarge();
    const response = await forward(request);
    if (response.ok) return response;

    // A browser that is cut off while still sending reports a network error, not the refusal.
    if (!request.bodyUsed) await request.body?.pipeTo(new WritableStream());
    const reply: unknown = await response.clone().json();
    return tooLargeReply.safeParse(reply).success ? tooLarge() : response;
  };
}
