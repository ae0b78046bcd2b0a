import type { settingsEndpoints } from '#domain/settings/endpoints.ts';
import type { Handlers } from '../../platform/http/handlers.ts';
import { countAttempt, MINUTES } from '../../platform/rate-limits.ts';
import { tryIntegration } from '../integrations/try-integration.ts';
import { readSettings } from '../store/settings.ts';
import { saveSettings } from './save-settings.ts';
import { viewSettings } from './view-settings.ts';

export const settingsHandlers: Handlers<typeof settingsEndpoints> = {
  'GET /admin/settings': async (_call, services) => ({
    data: viewSettings(services, await readSettings(services)),
  }),

  'PUT /admin/settings': async ({ body }, services) => ({
    data: viewSettings(services, await saveSettings(services, body)),
    message: 'Settings successfully updated!',
  }),

  async 'POST /admin/settings/test'({ body, caller: { user } }, services) {
    await countAttempt(services, [{ key: `tests by ${user.id}`, max: 30, seconds: 10 * MINUTES }]);
    const settings = await readSettings(services);
    return { data: await tryIntegration(services, settings, body.service, user.email) };
  },
};
