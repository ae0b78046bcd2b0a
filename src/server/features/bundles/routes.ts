import type { bundleEndpoints } from '#domain/bundles/endpoints.ts';
import type { Handlers } from '../../platform/http/handlers.ts';
import { deleteBundle, saveBundle } from './edit-bundles.ts';
import { listAdminBundles, listBundles } from './list-bundles.ts';

export const bundleHandlers: Handlers<typeof bundleEndpoints> = {
  'GET /bundles': async (_call, services) => ({ data: await listBundles(services), shared: true }),

  'GET /admin/bundles': async (_call, services) => ({ data: await listAdminBundles(services) }),

  'POST /admin/bundles': async ({ body }, services) => ({
    status: 201,
    data: await saveBundle(services, body),
    message: 'Bundle created',
  }),

  'PUT /admin/bundles/{id}': async ({ params, body }, services) => ({
    data: await saveBundle(services, body, params.id),
    message: 'Bundle updated',
  }),

  async 'DELETE /admin/bundles/{id}'({ params }, services) {
    await deleteBundle(services, params.id);
    return { data: null, message: 'Bundle deleted' };
  },
};
