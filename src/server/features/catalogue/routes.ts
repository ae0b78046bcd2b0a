import type { catalogueEndpoints } from '#domain/catalogue/endpoints.ts';
import type { Handlers } from '../../platform/http/handlers.ts';
import { readSettings, toStoreProfile } from '../store/settings.ts';
import { listCategories, listScripts, readAdminScript, readChanges, readScript } from './browse.ts';
import { deleteCategory, saveCategory } from './categories.ts';
import { createScript, deleteScript, updateScript } from './save-script.ts';

export const catalogueHandlers: Handlers<typeof catalogueEndpoints> = {
  'GET /store': async (_call, services) => ({
    data: toStoreProfile(services, await readSettings(services)),
    shared: true,
  }),

  'GET /catalogue/changes': async ({ query }, services) => ({
    data: await readChanges(services, Number(query.since)),
    shared: true,
  }),

  'GET /scripts': async (_call, services) => ({
    data: await listScripts(services, 'shoppers'),
    shared: true,
  }),

  'GET /scripts/categories': async (_call, services) => ({
    data: await listCategories(services, 'shoppers'),
    shared: true,
  }),

  'GET /scripts/{id}': async ({ params }, services) => ({
    data: await readScript(services, params.id),
    shared: true,
  }),

  'GET /admin/categories': async (_call, services) => ({
    data: await listCategories(services, 'admins'),
  }),

  'POST /scripts/categories': async ({ body }, services) => ({
    status: 201,
    data: await saveCategory(services, body),
    message: 'Category created',
  }),

  'PUT /scripts/categories/{id}': async ({ params, body }, services) => ({
    data: await saveCategory(services, body, params.id),
    message: 'Category updated',
  }),

  async 'DELETE /scripts/categories/{id}'({ params }, services) {
    await deleteCategory(services, params.id);
    return { data: null, message: 'Category deleted' };
  },

  'GET /admin/scripts': async (_call, services) => ({
    data: await listScripts(services, 'admins'),
  }),

  'GET /admin/scripts/{id}': async ({ params }, services) => ({
    data: await readAdminScript(services, params.id),
  }),

  'POST /scripts': async (call, services) => ({
    status: 201,
    data: await createScript(services, call, call.caller.user.id),
    message: 'Script created',
  }),

  'PUT /scripts/{id}': async (call, services) => ({
    data: await updateScript(services, call.params.id, call),
    message: 'Script updated',
    queued: true,
  }),

  async 'DELETE /scripts/{id}'({ params }, services) {
    const archived = await deleteScript(services, params.id);
    const message = archived ? 'Script archived. Its buyers keep it.' : 'Script deleted';
    return { data: { archived }, message, queued: true };
  },
};
