import * as z from 'zod/mini';
import type { EndpointTable } from '../api/endpoint.ts';
import { noData, requiredText } from '../api/fields.ts';
import { ownDiscord } from './link.ts';
import { connectionChange, discordAdmin, rolesChange, serverRole } from './settings.ts';

export const discordEndpoints = {
  'GET /user/discord': {
    summary: 'Get your linked Discord account, and how its roles stand',
    access: 'user',
    reply: ownDiscord,
  },
  'POST /user/discord/authorization': {
    summary: "Get the address of Discord's consent page, good for ten minutes",
    access: 'user',
    reply: z.object({ url: z.string() }),
  },
  'POST /user/discord': {
    summary: 'Link a Discord account with what its consent page sent back, replacing any other',
    access: 'user',
    body: z.object({ code: requiredText('code', 200), state: requiredText('state', 200) }),
    reply: ownDiscord,
  },
  'DELETE /user/discord': {
    summary: 'Unlink your Discord account, which loses its roles',
    access: 'user',
    reply: ownDiscord,
  },
  'POST /user/discord/sync': {
    summary: 'Ask for your Discord roles again',
    access: 'user',
    reply: ownDiscord,
  },
  'GET /admin/discord': {
    summary: 'Get the Discord settings, without their secrets',
    access: 'admin',
    reply: discordAdmin,
  },
  'PUT /admin/discord': {
    summary: 'Change the Discord application, server or invite link',
    access: 'admin',
    body: connectionChange,
    reply: discordAdmin,
  },
  'GET /admin/discord/roles': {
    summary: "List the Discord server's roles, highest first",
    access: 'admin',
    reply: z.array(serverRole),
  },
  'PUT /admin/discord/roles': {
    summary: 'Choose the customer role, or the roles of some scripts',
    access: 'admin',
    body: rolesChange,
    reply: discordAdmin,
  },
  'POST /admin/discord/test': {
    summary: 'Ask Discord whether the saved settings work, and name what does not',
    access: 'admin',
    reply: z.object({ problems: z.array(z.string()) }),
  },
  'POST /admin/discord/sync': {
    summary: "Check every linked member's roles, and resume after a refusal",
    access: 'admin',
    reply: discordAdmin,
  },
  'DELETE /admin/users/{id}/discord': {
    summary: "Unlink a user's Discord account, which loses its roles",
    access: 'admin',
    reply: noData,
  },
} as const satisfies EndpointTable;
