import type { tokenEndpoints } from '#domain/tokens/endpoints.ts';
import type { Handlers } from '../../platform/http/handlers.ts';
import { readHistory } from '../releases/list-releases.ts';
import { publishRelease } from '../releases/publish-release.ts';
import { beginUpload } from '../uploads/begin-upload.ts';
import { createToken, listTokens, requireScope, revokeToken } from './manage-tokens.ts';

export const tokenHandlers: Handlers<typeof tokenEndpoints> = {
  'GET /admin/tokens': async (_call, services) => ({ data: await listTokens(services) }),

  'POST /admin/tokens': async ({ caller, body }, services) => ({
    status: 201,
    data: await createToken(services, caller.user.id, body),
    message: 'Token created',
  }),

  async 'DELETE /admin/tokens/{id}'({ params }, services) {
    await revokeToken(services, params.id);
    return { data: null, message: 'Token revoked' };
  },

  async 'GET /publish/{id}/releases'({ caller, params }, services) {
    requireScope(caller.apiToken, params.id);
    return { data: (await readHistory(services, params.id)).releases };
  },

  async 'POST /publish/{id}/uploads'({ caller, params, body }, services) {
    requireScope(caller.apiToken, params.id);
    const id = await beginUpload(services, { ...body, kind: 'script' });
    return { status: 201, data: { id, url: await services.storage.uploadUrl(id) } };
  },

  async 'POST /publish/{id}/releases'({ caller, params, body }, services) {
    requireScope(caller.apiToken, params.id);
    const data = await publishRelease(services, params.id, body);
    return { status: 201, data, message: `Version ${data.version} published`, queued: true };
  },
};
