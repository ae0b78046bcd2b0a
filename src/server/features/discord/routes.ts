import type { discordEndpoints } from '#domain/discord/endpoints.ts';
import type { Handlers } from '../../platform/http/handlers.ts';
import { readUser } from '../users/read-users.ts';
import { findProblems, listRoles } from './examine-server.ts';
import { askForRoles, beginLink, finishLink, readOwnDiscord, unlink } from './link-account.ts';
import { saveConnection, saveRoles, syncEveryone } from './save-settings.ts';
import { viewDiscord } from './view-settings.ts';

export const discordHandlers: Handlers<typeof discordEndpoints> = {
  'GET /user/discord': async ({ caller }, services) => ({
    data: await readOwnDiscord(services, caller.user.id),
  }),

  'POST /user/discord/authorization': async ({ caller }, services) => ({
    data: { url: await beginLink(services, caller.user.id) },
  }),

  async 'POST /user/discord'({ caller, body }, services) {
    await finishLink(services, caller.user.id, body);
    const data = await readOwnDiscord(services, caller.user.id);
    return { data, message: 'Discord account linked', queued: true };
  },

  async 'DELETE /user/discord'({ caller }, services) {
    await unlink(services, caller.user.id);
    const data = await readOwnDiscord(services, caller.user.id);
    return { data, message: 'Discord account unlinked', queued: true };
  },

  async 'POST /user/discord/sync'({ caller }, services) {
    await askForRoles(services, caller.user.id);
    return { data: await readOwnDiscord(services, caller.user.id), queued: true };
  },

  'GET /admin/discord': async (_call, services) => ({ data: await viewDiscord(services) }),

  async 'PUT /admin/discord'({ body }, services) {
    await saveConnection(services, body);
    return { data: await viewDiscord(services), message: 'Connection saved', queued: true };
  },

  'GET /admin/discord/roles': async (_call, services) => ({ data: await listRoles(services) }),

  async 'PUT /admin/discord/roles'({ body }, services) {
    await saveRoles(services, body);
    return { data: await viewDiscord(services), message: 'Roles saved', queued: true };
  },

  'POST /admin/discord/test': async (_call, services) => ({
    data: { problems: await findProblems(services) },
  }),

  async 'POST /admin/discord/sync'(_call, services) {
    await syncEveryone(services);
    const message = "Everyone's roles are being checked.";
    return { data: await viewDiscord(services), message, queued: true };
  },

  async 'DELETE /admin/users/{id}/discord'({ params }, services) {
    const { id } = await readUser(services, params.id);
    await unlink(services, id);
    return { data: null, message: 'Discord account unlinked', queued: true };
  },
};
