import type { ScriptSummary } from '#domain/catalogue/script.ts';

const PUBLIC_PATHS = [
  '/',
  '/packages',
  '/bundles',
  '/about',
  '/contact',
  '/faq',
  '/refund-policy',
  '/terms',
  '/privacy',
];

/** A script's id is a slug, so nothing here needs escaping. */
export function sitemapXml(site: URL, scripts: readonly ScriptSummary[]): string {
  const location = (path: string) => `<loc>${new URL(path, site).href}</loc>`;
  const entries = [
    ...PUBLIC_PATHS.map(location),
    ...scripts.map(
      ({ id, updated_at }) => `${location(`/packages/${id}`)}<lastmod>${updated_at}</lastmod>`,
    ),
  ];
  return `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
${entries.map((entry) => `  <url>${entry}</url>`).join('\n')}
</urlset>
`;
}

/** Account pages stay open to crawlers, which could not otherwise read their `noindex`. */
export function robotsTxt(site: URL): string {
  return `User-agent: *
Disallow: /admin
Disallow: /api/
Allow: /api/catalogue/
Allow: /api/scripts

Sitemap: ${new URL('/sitemap.xml', site).href}
`;
}
