import type { Handler, MiddlewareHandler } from 'hono';
import { verify } from 'hono/jwt';
import * as z from 'zod/mini';
import type { Forward } from '../forward.ts';
import { refusal } from './refusal.ts';

const signed = z.looseObject({ signedUrl: z.string() });

/**
 * @supabase/lite answers with `signedUrl`, from the server's root. supabase-js reads `signedURL`
 * (for a download) or `url` (for an upload), from Storage's root.
 */
export function signUrls(forward: Forward): Handler {
  return async (c) => {
    const response = await forward(c.req.raw);
    if (!response.ok) return response;

    const field = c.req.path.startsWith('/storage/v1/object/upload/') ? 'url' : 'signedURL';
    const reshape = (entry: unknown) => {
      const { signedUrl, ...rest } = signed.parse(entry);
      return { ...rest, [field]: signedUrl.replace('/storage/v1', '') || null };
    };
    const body: unknown = await response.json();
    return Response.json(Array.isArray(body) ? body.map(reshape) : reshape(body));
  };
}

/** Answers 400 to an expired or forged link, which @supabase/lite would answer with 500 or 403. */
export function requireValidToken(jwtSecret: string): MiddlewareHandler {
  return async (c, next) => {
    const claims = await verify(c.req.query('token') ?? '', jwtSecret, 'HS256').catch(() => null);
    if (!claims) return refusal(400, 'InvalidJWT', 'The token has expired or is not valid');

    const [bucket, key] = [c.req.param('bucket'), c.req.param('key')];
    const intent = c.req.method === 'PUT' ? 'upload' : 'download';
    if (claims.bucket !== bucket || claims.sub !== key || claims.intent !== intent) {
      return refusal(400, 'InvalidSignature', 'Invalid signature');
    }
    return next();
  };
}
