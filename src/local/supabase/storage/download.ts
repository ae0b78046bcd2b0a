import type { Handler } from 'hono';
import type { Forward } from '../forward.ts';
import type { ByteRange, DiskAdapter } from './disk-adapter.ts';

/** Adds what @supabase/lite ignores when it serves an object: `?download=` and `Range`. */
export function download(forward: Forward, disk: DiskAdapter): Handler {
  return async (c) => {
    const response = await forward(c.req.raw);
    if (!response.ok) return response;

    const headers = new Headers(response.headers);
    const fileName = c.req.query('download');
    if (fileName !== undefined) headers.set('Content-Disposition', attachment(fileName));

    const size = Number(headers.get('Content-Length'));
    const range = parseRange(c.req.header('Range'), size);
    if (!range) return new Response(response.body, { headers });

    await response.body?.cancel();
    if (range.start >= size) {
      return new Response(null, { status: 416, headers: { 'Content-Range': `bytes */${size}` } });
    }
    headers.set('Content-Range', `bytes ${range.start}-${range.end}/${size}`);
    headers.set('Content-Length', String(range.end - range.start + 1));
    const { bucket = '', key = '' } = c.req.param();
    return new Response(disk.read(bucket, key, range), { status: 206, headers });
  };
}

function attachment(fileName: string): string {
  if (!fileName) return 'attachment';
  // RFC 8187 reserves four characters that encodeURIComponent leaves alone.
  const encoded = encodeURIComponent(fileName).replace(
    /['()*]/g,
    (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  return `attachment; filename=${encoded}; filename*=UTF-8''${encoded}`;
}

/** Anything but a single, well-formed range is ignored, as HTTP allows. */
function parseRange(header: string | undefined, size: number): ByteRange | undefined {
  const [, first, last] = /^bytes=(\d*)-(\d*)$/.exec(header ?? '') ?? [];
  if (!first) return last ? { start: Math.max(0, size - Number(last)), end: size - 1 } : undefined;
  if (last && Number(last) < Number(first)) return undefined;
  return { start: Number(first), end: Math.min(last ? Number(last) : size, size - 1) };
}
