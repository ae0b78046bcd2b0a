import { FEED_TYPE } from '#domain/releases/feed-path.ts';
import type { Services } from '../../platform/services.ts';
import { readScript } from '../catalogue/browse.ts';
import { readSettings, toStoreProfile } from '../store/settings.ts';
import { atomFeed } from './atom-feed.ts';

/** Readers poll, so the CDN answers most of them. */
const HEADERS = {
  'Content-Type': `${FEED_TYPE}; charset=utf-8`,
  'Cache-Control': 'public, max-age=0, must-revalidate',
  'Netlify-CDN-Cache-Control': 'public, durable, max-age=300',
};

/** Served by the API, since a built file would wait for the next rebuild. */
export async function releaseFeed(services: Services, scriptId: string): Promise<Response> {
  const [script, settings] = await Promise.all([
    readScript(services, scriptId),
    readSettings(services),
  ]);
  const store = { name: toStoreProfile(services, settings).name, url: services.config.siteUrl };
  return new Response(atomFeed(script, store), { headers: HEADERS });
}
