import type * as z from 'zod/mini';
import type { Endpoint } from '#domain/api/endpoint.ts';
import { MEGABYTE } from '#domain/uploads/upload-kinds.ts';
import { ApiError } from '../api-error.ts';
import { readFormFields } from './form-fields.ts';

const MAX_JSON_BYTES = MEGABYTE;
/** Netlify takes 6 MB, less a third for the base64 in which it passes binary bodies on. */
const MAX_MULTIPART_BYTES = 4 * MEGABYTE;

export interface Body {
  fields: unknown;
  files: Map<string, File[]>;
}

export async function readBytes(
  request: Request,
  limit = MAX_JSON_BYTES,
  advice = '',
): Promise<ArrayBuffer> {
  const tooLarge = () =>
    new ApiError('too_large', `The request is larger than ${limit / MEGABYTE} MB.${advice}`);
  if (Number(request.headers.get('Content-Length')) > limit) throw tooLarge();
  const bytes = await request.arrayBuffer();
  if (bytes.byteLength > limit) throw tooLarge();
  return bytes;
}

async function readJson(request: Request, contentType: string): Promise<unknown> {
  const bytes = await readBytes(request);
  if (bytes.byteLength === 0) return {};
  // Insisting on this type also keeps out forms posted from other sites.
  if (!/^application\/json\s*(;|$)/i.test(contentType)) {
    throw new ApiError('unsupported_type', 'Send the body as application/json.');
  }
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    throw new ApiError('invalid_input', 'The body is not valid JSON in UTF-8.');
  }
}

async function readMultipart(
  request: Request,
  contentType: string,
  schema: z.ZodMiniType | undefined,
): Promise<Body> {
  const advice = ' Send larger files through /api/admin/uploads.';
  const bytes = await readBytes(request, MAX_MULTIPART_BYTES, schema ? advice : '');
  const form = await new Response(bytes, { headers: { 'Content-Type': contentType } })
    .formData()
    .catch(() => {
      throw new ApiError('invalid_input', 'The body is not a valid multipart form.');
    });
  return readFormFields(form, schema);
}

export async function readBody(request: Request, endpoint: Endpoint): Promise<Body> {
  const contentType = request.headers.get('Content-Type') ?? '';
  if (endpoint.accepts === 'multipart' && /^multipart\/form-data/i.test(contentType)) {
    return readMultipart(request, contentType, endpoint.body);
  }
  const fields = endpoint.body && (await readJson(request, contentType));
  return { fields, files: new Map() };
}
