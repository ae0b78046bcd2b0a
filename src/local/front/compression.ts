import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

const COMPRESSIBLE = /^text\/|json|xml|javascript/;
const SMALLEST_WORTHWHILE = 1024;

export type Encoding = 'br' | 'gzip';
export type Bytes = Buffer<ArrayBuffer>;

/** Picks an encoding for the body, if any is worthwhile, and notes it in the reply's headers. */
export function negotiateEncoding(
  request: Request,
  body: Bytes,
  headers: Headers,
): Encoding | undefined {
  if (body.length < SMALLEST_WORTHWHILE || headers.has('content-encoding')) return undefined;
  if (!COMPRESSIBLE.test(headers.get('content-type') ?? '')) return undefined;
  headers.append('vary', 'Accept-Encoding');
  const accepted = (request.headers.get('accept-encoding') ?? '')
    .split(',')
    .filter((entry) => !/;\s*q=0(\.0*)?\s*$/.test(entry))
    .map((entry) => entry.split(';')[0]?.trim());
  const encoding = (['br', 'gzip'] as const).find((name) => accepted.includes(name));
  if (encoding) {
    headers.set('content-encoding', encoding);
    headers.delete('content-length');
  }
  return encoding;
}

export function compress(body: Bytes, encoding: Encoding): Promise<Bytes> {
  if (encoding === 'gzip') return promisify(gzip)(body);
  // Brotli's default level is too slow to use while a request waits.
  return promisify(brotliCompress)(body, { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } });
}
