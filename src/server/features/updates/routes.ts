import type { updateEndpoints } from '#domain/updates/endpoints.ts';
import type { Handlers } from '../../platform/http/handlers.ts';
import { redirect } from '../../platform/http/responses.ts';
import { compareReleases } from './compare-releases.ts';
import { listNotices } from './notices.ts';
import { listStandings, readOwnedReleases } from './standings.ts';
import { setReleaseMail, unsubscribe, unsubscribePage, wantsReleaseMail } from './subscription.ts';

export const updateHandlers: Handlers<typeof updateEndpoints> = {
  'GET /user/updates': async ({ caller }, services) => ({
    data: await listStandings(services, caller.user.id),
  }),

  'GET /user/scripts/{id}/releases': async ({ caller, params }, services) => ({
    data: await readOwnedReleases(services, caller.user.id, params.id),
  }),

  'GET /user/scripts/{id}/changes': async ({ caller, params, query }, services) => ({
    data: await compareReleases(services, caller.user.id, params.id, query),
  }),

  'GET /user/release-mail': async ({ caller }, services) => ({
    data: { wanted: await wantsReleaseMail(services, caller.user.id) },
  }),

  async 'PUT /user/release-mail'({ caller, body }, services) {
    await setReleaseMail(services, caller.user.id, body.wanted);
    return { data: body };
  },

  // A mail program that knows no one-click POST opens the header's address in a browser.
  'GET /unsubscribe/{token}': ({ params }, { config }) =>
    Promise.resolve(redirect(config.siteUrl + unsubscribePage(params.token))),

  async 'POST /unsubscribe/{token}'({ params }, services) {
    await unsubscribe(services, params.token);
    return { data: null, message: 'You will get no more mail about new releases.' };
  },

  'GET /admin/scripts/{id}/notices': async ({ params }, services) => ({
    data: await listNotices(services, params.id),
  }),
};
