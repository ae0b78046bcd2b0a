import * as z from 'zod/mini';
import { roles } from '../accounts/user.ts';
import type { EndpointTable } from '../api/endpoint.ts';
import { noData, requiredText, text } from '../api/fields.ts';
import { filter, pageQuery, pagination } from '../api/paging.ts';
import { adminUser, adminUserSummary, userSorts, userStatuses } from './admin-user.ts';
import { invitationInput, ROLE_RULE } from './invitation.ts';

const STATUS_RULE = `status must be one of ${userStatuses.join(', ')}`;

const userFilters = z.object({
  /** Part of a username, a name or an e-mail address, or the start of an id. */
  search: z.optional(text('Search', 200)),
  role: filter(z.enum(roles), ROLE_RULE),
  status: filter(z.enum(userStatuses), STATUS_RULE),
  sort: filter(z.enum(userSorts), `sort must be one of ${userSorts.join(', ')}`),
});

export type UserFilters = z.output<typeof userFilters>;

export const userEndpoints = {
  'GET /admin/users': {
    summary: 'List users, newest first unless sorted otherwise',
    access: 'admin',
    query: z.extend(userFilters, pageQuery),
    reply: z.object({ users: z.array(adminUserSummary), pagination }),
  },
  'POST /admin/users': {
    summary: 'Add a user, and mail them a link to choose a password',
    access: 'admin',
    body: invitationInput,
    reply: adminUser,
  },
  'GET /admin/users/{id}': { summary: 'Read a user', access: 'admin', reply: adminUser },
  'DELETE /admin/users/{id}': {
    summary: 'Erase a user and their licences. Their orders stay, anonymised',
    access: 'admin',
    reply: noData,
  },
  'POST /admin/users/{id}/invitation': {
    summary: 'Mail a new invitation, which replaces the last',
    access: 'admin',
    reply: noData,
  },
  'PUT /admin/users/{id}/role': {
    summary: 'Change the role, from their next request on',
    access: 'admin',
    body: z.object({ role: z.enum(roles, ROLE_RULE) }),
    reply: adminUser,
  },
  'PUT /admin/users/{id}/status': {
    summary: 'Suspend, ban or restore a user, from their next request on',
    access: 'admin',
    body: z.object({ status: z.enum(userStatuses, STATUS_RULE) }),
    reply: adminUser,
  },
  'PUT /admin/users/{id}/notes': {
    summary: "Replace the seller's private notes",
    access: 'admin',
    body: z.object({ notes: text('Notes', 5000) }),
    reply: adminUser,
  },
  'POST /admin/users/{id}/licences': {
    summary: 'Grant a script without an order',
    access: 'admin',
    body: z.object({ script_id: requiredText('Script', 200) }),
    reply: adminUser,
  },
  'DELETE /admin/users/{id}/licences/{licenceId}': {
    summary: 'Revoke a licence for good. No money moves',
    access: 'admin',
    reply: adminUser,
  },
} as const satisfies EndpointTable;
