import type { siteEndpoints } from '#domain/site/endpoints.ts';
import type { Handlers } from '../../platform/http/handlers.ts';
import { readSiteStatus, rebuildNow } from './rebuilds.ts';

export const siteHandlers: Handlers<typeof siteEndpoints> = {
  'GET /admin/site': async (_call, services) => ({ data: await readSiteStatus(services) }),

  async 'POST /admin/site/rebuild'(_call, services) {
    await rebuildNow(services);
    return { data: await readSiteStatus(services), message: 'Rebuild requested', queued: true };
  },
};
