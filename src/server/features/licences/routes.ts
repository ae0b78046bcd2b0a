import type { licenceEndpoints } from '#domain/licences/endpoints.ts';
import { validationMessages } from '#domain/licences/validation.ts';
import type { Handlers } from '../../platform/http/handlers.ts';
import { readLatestVersion } from './latest-version.ts';
import {
  findLicence,
  readLicence,
  readServerLimits,
  setScriptLimit,
  setStoreLimit,
} from './manage-licences.ts';
import { forgetServer, readOwnLicence, rotateKey } from './own-licence.ts';
import { validateKey } from './validate-key.ts';

export const licenceHandlers: Handlers<typeof licenceEndpoints> = {
  'GET /scripts/{id}/latest': async ({ params }, services) => ({
    data: await readLatestVersion(services, params.id),
    shared: true,
  }),

  async 'POST /licences/validate'({ body, visitor }, services) {
    const code = await validateKey(services, body, visitor.ip);
    return { data: { valid: code === 'valid', code }, message: validationMessages[code] };
  },

  'GET /user/scripts/{id}/licence': async ({ caller, params }, services) => ({
    data: await readOwnLicence(services, caller.user.id, params.id),
  }),

  'POST /user/scripts/{id}/licence/rotate': async ({ caller, params }, services) => ({
    data: await rotateKey(services, caller.user.id, params.id),
    message: 'You have a new key. The old one no longer works.',
  }),

  'DELETE /user/scripts/{id}/licence/servers/{serverId}': async ({ caller, params }, services) => ({
    data: await forgetServer(services, caller.user.id, params.id, params.serverId),
    message: 'Server removed',
  }),

  'GET /admin/licences/{id}': async ({ params }, services) => ({
    data: await readLicence(services, params.id),
  }),

  'POST /admin/licences/find': async ({ body }, services) => ({
    data: await findLicence(services, body.key),
  }),

  'GET /admin/server-limits': async (_call, services) => ({
    data: await readServerLimits(services),
  }),

  'PUT /admin/server-limits': async ({ body }, services) => ({
    data: await setStoreLimit(services, body.limit),
    message: 'Server limit saved',
  }),

  'PUT /admin/server-limits/{id}': async ({ params, body }, services) => ({
    data: await setScriptLimit(services, params.id, body.limit),
    message: 'Server limit saved',
  }),
};
