import { BULK_WORKER_PATH } from '#server/features/bulk/wake.ts';
import type { FrontHandler } from './listener.ts';

export type Pages = (request: Request) => Promise<Response>;

export const INBOX_PATH = '/__local/mail';
export const buildHookPath = (token: string): string => `/__local/build/${token}`;

const LOOPBACK_NAMES = ['localhost', '127.0.0.1', '[::1]'];

interface FrontParts {
  pages: Pages;
  images: Pages;
  api: { handle: FrontHandler };
  bulkWorker?: { handle: FrontHandler };
  inbox: { handle(request: Request): Promise<Response> } | undefined;
  hookToken: string;
  rebuild: () => void;
}

const isUnder = (path: string, base: string): boolean =>
  path === base || path.startsWith(`${base}/`);

/** Routes in Netlify's order: images, functions, then rules and files. */
export function frontApp(parts: FrontParts): FrontHandler {
  return (request, ip) => {
    const { hostname, pathname } = new URL(request.url);
    // A web page could point its own name at this machine and read the inbox's reset links.
    if (isUnder(pathname, '/__local') && !LOOPBACK_NAMES.includes(hostname)) {
      return new Response('Open this page at http://localhost.', { status: 403 });
    }
    if (parts.inbox && isUnder(pathname, INBOX_PATH)) return parts.inbox.handle(request);
    if (request.method === 'POST' && pathname === buildHookPath(parts.hookToken)) {
      parts.rebuild();
      return new Response();
    }
    if (pathname === '/.netlify/images') return parts.images(request);
    if (isUnder(pathname, '/api')) return parts.api.handle(request, ip);
    if (parts.bulkWorker && pathname === BULK_WORKER_PATH)
      return parts.bulkWorker.handle(request, ip);
    return parts.pages(request);
  };
}
