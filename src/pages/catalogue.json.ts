import type { APIRoute } from 'astro';
import { loadStorefront } from '#server/build.ts';
import { islandCatalogue } from '#web/storefront/catalogue/island-catalogue.ts';

export const GET: APIRoute = async () => {
  const storefront = await loadStorefront();
  return Response.json(islandCatalogue(storefront, storefront.scripts, storefront.bundles));
};
