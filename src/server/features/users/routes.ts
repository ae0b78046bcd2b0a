import { pageOf } from '#domain/api/paging.ts';
import type { userEndpoints } from '#domain/users/endpoints.ts';
import type { Handlers } from '../../platform/http/handlers.ts';
import { invite, inviteAgain } from '../accounts/invite.ts';
import { eraseAccount } from '../accounts/personal-data.ts';
import { changeUser, grantLicence, revokeLicence } from './manage-users.ts';
import { listUsers, readUser, requireUserId } from './read-users.ts';

export const userHandlers: Handlers<typeof userEndpoints> = {
  'GET /admin/users': async ({ query }, services) => ({
    data: await listUsers(services, query, pageOf(query)),
  }),

  'POST /admin/users': async ({ body }, services) => ({
    status: 201,
    data: await readUser(services, await invite(services, body)),
    message: `An invitation is on its way to ${body.email}.`,
    queued: true,
  }),

  'GET /admin/users/{id}': async ({ params }, services) => ({
    data: await readUser(services, params.id),
  }),

  async 'DELETE /admin/users/{id}'({ params }, services) {
    const { id, username } = await readUser(services, params.id);
    await eraseAccount(services, id);
    return { data: null, message: `User ${username} has been deleted successfully.`, queued: true };
  },

  async 'POST /admin/users/{id}/invitation'({ params }, services) {
    await inviteAgain(services, requireUserId(params.id));
    return { data: null, message: 'A new invitation is on its way.', queued: true };
  },

  'PUT /admin/users/{id}/role': async ({ params, body }, services) => ({
    data: await changeUser(services, params.id, body),
    message: `User role updated to ${body.role}`,
  }),

  'PUT /admin/users/{id}/status': async ({ params, body }, services) => ({
    data: await changeUser(services, params.id, body),
    message: `User status updated to ${body.status}`,
    queued: true,
  }),

  'PUT /admin/users/{id}/notes': async ({ params, body }, services) => ({
    data: await changeUser(services, params.id, body),
    message: 'Notes saved',
  }),

  'POST /admin/users/{id}/licences': async ({ params, body }, services) => ({
    status: 201,
    data: await grantLicence(services, params.id, body.script_id),
    message: 'Licence granted',
    queued: true,
  }),

  'DELETE /admin/users/{id}/licences/{licenceId}': async ({ params }, services) => ({
    data: await revokeLicence(services, params.id, params.licenceId),
    message: 'Licence revoked',
    queued: true,
  }),
};
