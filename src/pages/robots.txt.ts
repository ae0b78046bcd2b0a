import type { APIRoute } from 'astro';
import { robotsTxt } from '#web/storefront/content/crawler-files.ts';

export const GET: APIRoute = ({ site, url }) => new Response(robotsTxt(site ?? url));
