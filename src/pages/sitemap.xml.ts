import type { APIRoute } from 'astro';
import { loadStorefront } from '#server/build.ts';
import { sitemapXml } from '#web/storefront/content/crawler-files.ts';

export const GET: APIRoute = async ({ site, url }) => {
  const { scripts } = await loadStorefront();
  return new Response(sitemapXml(site ?? url, scripts), {
    headers: { 'Content-Type': 'application/xml' },
  });
};
