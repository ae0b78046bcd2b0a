import { hash, randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import * as z from 'zod/mini';
import type { Bytes } from './compression.ts';
import type { Pages } from './front-app.ts';

const wholeNumber = (max: number) =>
  z.optional(z.pipe(z.coerce.number(), z.int().check(z.gte(1), z.lte(max))));

const imageQuery = z.object({
  url: z.string(),
  w: wholeNumber(8192),
  h: wholeNumber(8192),
  q: wholeNumber(100),
  fit: z._default(z.enum(['contain', 'cover', 'fill']), 'contain'),
  fm: z.optional(z.enum(['avif', 'gif', 'jpg', 'png', 'webp'])),
});
type ImageQuery = z.infer<typeof imageQuery>;

interface ImageCdnOptions {
  pages: Pages;
  supabaseUrl: string | undefined;
  cacheDir: string;
}

class Refusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

function readQuery(url: URL): ImageQuery {
  const query = imageQuery.safeParse(Object.fromEntries(url.searchParams));
  if (query.success) return query.data;
  const name = String(query.error.issues[0]?.path[0]);
  throw new Refusal(400, `The "${name}" parameter is missing or out of range.`);
}

function isPublicMedia(source: URL, supabaseUrl: string | undefined): boolean {
  if (!supabaseUrl) return false;
  const bucket = new URL('/storage/v1/object/public/media/', supabaseUrl);
  // An encoded slash could lead out of the bucket once Storage decodes it.
  return source.href.startsWith(bucket.href) && !/%2f|%5c/i.test(source.pathname);
}

async function bytesOf(reply: Response): Promise<Bytes> {
  if (reply.status !== 200) throw new Refusal(404, 'There is no picture at that address.');
  return Buffer.from(await reply.arrayBuffer());
}

async function transform(original: Bytes, query: ImageQuery, format: Format): Promise<Buffer> {
  const fit = query.fit === 'contain' ? 'inside' : query.fit;
  try {
    return await sharp(original)
      .autoOrient()
      .resize({ width: query.w, height: query.h, fit, withoutEnlargement: true })
      .toFormat(format, { quality: query.q ?? 75 })
      .toBuffer();
  } catch {
    throw new Refusal(415, 'That file is not a picture that can be resized.');
  }
}

type Format = 'avif' | 'gif' | 'jpeg' | 'png' | 'webp';

function chooseFormat({ fm }: ImageQuery, request: Request): Format {
  if (fm) return fm === 'jpg' ? 'jpeg' : fm;
  return request.headers.get('accept')?.includes('image/webp') ? 'webp' : 'png';
}

/** Stands in for Netlify's Image CDN: it resizes the site's own files and the public bucket's. */
export function imageCdn({ pages, supabaseUrl, cacheDir }: ImageCdnOptions): Pages {
  async function cached(key: string, make: () => Promise<Buffer>): Promise<Bytes> {
    const file = join(cacheDir, key);
    return readFile(file).catch(async () => {
      const picture = Buffer.from(await make());
      const draft = join(cacheDir, randomUUID());
      await mkdir(cacheDir, { recursive: true });
      await writeFile(draft, picture);
      await rename(draft, file);
      return picture;
    });
  }

  async function resize(request: Request): Promise<Response> {
    const url = new URL(request.url);
    const query = readQuery(url);
    const source = URL.parse(query.url, url);
    const isOwn = source?.origin === url.origin;
    if (!source || !(isOwn || isPublicMedia(source, supabaseUrl))) {
      throw new Refusal(400, 'Only pictures of this site and of its media bucket are resized.');
    }
    // A file of the site can change under its name. An upload's key is never used again.
    const ownFile = isOwn ? await bytesOf(await pages(new Request(source))) : undefined;
    const format = chooseFormat(query, request);
    const key = hash('sha1', JSON.stringify([query, format, ownFile && hash('sha1', ownFile)]));
    const headers = {
      'content-type': `image/${format}`,
      'cache-control': `public, max-age=${isOwn ? 0 : 3600}`,
      etag: `"${key}"`,
      vary: 'Accept',
    };
    if (request.headers.get('if-none-match') === headers.etag) {
      return new Response(null, { status: 304, headers });
    }
    const picture = await cached(key, async () => {
      const original = ownFile ?? (await bytesOf(await fetch(source, { redirect: 'manual' })));
      return transform(original, query, format);
    });
    return new Response(picture, { headers });
  }

  return (request) =>
    resize(request).catch((error: unknown) => {
      if (error instanceof Refusal) return new Response(error.message, { status: error.status });
      throw error;
    });
}
