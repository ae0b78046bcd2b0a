import { createHash } from 'node:crypto';
import { rehype } from 'rehype';

const STRIPE_SCRIPTS = 'https://js.stripe.com';

const VIDEO_PLAYERS = [
  'https://www.youtube-nocookie.com',
  'https://www.youtube.com',
  'https://player.vimeo.com',
];

/** Script types that browsers treat as data. They never run, so they need no hash. */
const DATA_TYPE = /^application\/(ld\+)?json$/i;

const parser = rehype().freeze();
type Page = ReturnType<typeof parser.parse>;
type PageNode = Page | Page['children'][number];

function* inlineScripts(node: PageNode): Generator<string> {
  if (node.type === 'element' && node.tagName === 'script') {
    const { src, type } = node.properties;
    if (src === undefined && !DATA_TYPE.test(String(type))) {
      yield node.children.map((child) => (child.type === 'text' ? child.value : '')).join('');
    }
  } else if ('children' in node) {
    for (const child of node.children) yield* inlineScripts(child);
  }
}

/** Parses the page, because a pattern would also hash script-like text inside an attribute. */
export function hashInlineScripts(html: string): string[] {
  return [...inlineScripts(parser.parse(html))].map(
    (script) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  );
}

/** Hosted projects take large uploads on a second host. */
function storageOrigins(supabaseUrl: string | undefined): string[] {
  if (!supabaseUrl) return [];
  const { origin } = new URL(supabaseUrl);
  return [...new Set([origin, origin.replace(/\.supabase\.co$/, '.storage.supabase.co')])];
}

/** What Stripe's card form needs, as Stripe lists it. Another address serves all from itself. */
function cardFormOrigins(
  scriptUrl: string | undefined,
): Record<'script' | 'frame' | 'connect', string[]> {
  const origin = scriptUrl && new URL(scriptUrl).origin;
  if (origin && origin !== STRIPE_SCRIPTS)
    return { script: [origin], frame: [origin], connect: [origin] };
  const script = [STRIPE_SCRIPTS, 'https://*.js.stripe.com'];
  const link = ['https://link.com', 'https://*.link.com'];
  return {
    script,
    frame: [...script, 'https://hooks.stripe.com', ...link],
    connect: ['https://api.stripe.com', ...link],
  };
}

export interface Origins {
  supabaseUrl: string | undefined;
  stripeJsUrl: string | undefined;
}

export function contentSecurityPolicy(scriptHashes: Iterable<string>, origins: Origins): string {
  const storage = storageOrigins(origins.supabaseUrl);
  const cardForm = cardFormOrigins(origins.stripeJsUrl);
  const directives = {
    'default-src': ["'self'"],
    'script-src': ["'self'", ...cardForm.script, ...[...scriptHashes].sort()],
    // Toasts, popovers and progress bars set inline styles.
    'style-src': ["'self'", "'unsafe-inline'"],
    'img-src': ["'self'", 'blob:', 'data:', ...storage],
    'connect-src': ["'self'", ...storage, ...cardForm.connect],
    'frame-src': [...VIDEO_PLAYERS, ...cardForm.frame],
    'frame-ancestors': ["'none'"],
    'form-action': ["'self'"],
    'base-uri': ["'none'"],
    'object-src': ["'none'"],
  };
  return Object.entries(directives)
    .map(([name, sources]) => `${name} ${sources.join(' ')}`)
    .join('; ');
}
