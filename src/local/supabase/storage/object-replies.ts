import type { Context, Handler } from 'hono';
import * as z from 'zod/mini';
import type { Forward } from '../forward.ts';
import { refusal } from './refusal.ts';

const storedObject = z.object({
  id: z.string(),
  name: z.string(),
  bucket_id: z.string(),
  version: z.string(),
  created_at: z.string(),
  updated_at: z.string(),
  last_accessed_at: z.string(),
  metadata: z.record(z.string(), z.unknown()),
  user_metadata: z.unknown(),
});

const listRequest = z.object({
  prefix: z.string(),
  search: z._default(z.string(), ''),
  limit: z._default(z.int().check(z.positive()), 100),
  offset: z._default(z.int().check(z.nonnegative()), 0),
  sortBy: z.optional(z.object({ column: z.string(), order: z._default(z.string(), 'asc') })),
});

const copyRequest = z.object({
  bucketId: z.string(),
  destinationBucket: z.optional(z.string()),
  destinationKey: z.string(),
});

/** `info()` as hosted: the size and type at the top level, and the uploader's data in `metadata`. */
export function describeObject(forward: Forward): Handler {
  return async (c) => {
    const response = await forward(c.req.raw);
    if (!response.ok) return response;
    const object = storedObject.parse(await response.json());
    return Response.json({
      id: object.id,
      name: object.name,
      version: object.version,
      bucket_id: object.bucket_id,
      size: object.metadata.size,
      content_type: object.metadata.mimetype,
      cache_control: object.metadata.cacheControl,
      etag: object.metadata.eTag,
      metadata: object.user_metadata,
      last_modified: object.updated_at,
      created_at: object.created_at,
    });
  };
}

/** `list()` as hosted: one folder's subfolders, then its files. @supabase/lite lists whole keys at any depth. */
export function listFolder(forward: Forward): Handler {
  return async (c) => {
    const request = listRequest.safeParse(await c.req.json().catch(() => null));
    if (!request.success) return refusal(400, 'InvalidRequest', 'The list options are not valid');
    const { prefix, search, limit, offset, sortBy } = request.data;
    const folder = prefix === '' || prefix.endsWith('/') ? prefix : `${prefix}/`;
    const response = await forward(withBody(c, { prefix: folder, sortBy }));
    if (!response.ok) return response;

    const subfolders = new Set<string>();
    const files = [];
    for (const object of z.array(storedObject).parse(await response.json())) {
      const [name = '', ...deeper] = object.name.slice(folder.length).split('/');
      if (!object.name.startsWith(folder)) continue;
      if (!name.toLowerCase().startsWith(search.toLowerCase())) continue;
      const { id, created_at, updated_at, last_accessed_at, metadata } = object;
      if (deeper.length > 0) subfolders.add(name);
      else files.push({ name, id, created_at, updated_at, last_accessed_at, metadata });
    }
    return Response.json(
      [...[...subfolders].map(folderEntry), ...files].slice(offset, offset + limit),
    );
  };
}

/** supabase-js reads a copy's path from `Key`, which includes the bucket. */
export function copyObject(forward: Forward): Handler {
  return async (c) => {
    const body: unknown = await c.req.json();
    const response = await forward(withBody(c, body));
    if (!response.ok) return response;
    const { bucketId, destinationBucket = bucketId, destinationKey } = copyRequest.parse(body);
    return Response.json({ Key: `${destinationBucket}/${destinationKey}` });
  };
}

function folderEntry(name: string): Record<string, string | null> {
  return {
    name,
    id: null,
    created_at: null,
    updated_at: null,
    last_accessed_at: null,
    metadata: null,
  };
}

function withBody(c: Context, body: unknown): Request {
  const headers = new Headers(c.req.raw.headers);
  headers.delete('Content-Length');
  return new Request(c.req.url, { method: 'POST', headers, body: JSON.stringify(body) });
}
