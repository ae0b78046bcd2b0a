import type { ConnectionChange, RolesChange } from '#domain/discord/settings.ts';
import { fieldError } from '../../platform/api-error.ts';
import type { Services } from '../../platform/services.ts';
import { sealSecret, secretNames } from './connection.ts';
import { listRoles, problemWithRole } from './examine-server.ts';
import { viewDiscord } from './view-settings.ts';

const ENVIRONMENT_FIELDS = ['client_id', 'server_id', ...secretNames] as const;

export async function saveConnection(services: Services, change: ConnectionChange): Promise<void> {
  const fixed = services.config.discord && ENVIRONMENT_FIELDS.find((name) => name in change);
  if (fixed) {
    throw fieldError(fixed, `This is set by DISCORD_${fixed.toUpperCase()}. Change it there.`);
  }

  const p_secrets: Record<string, string | null> = {};
  for (const name of secretNames) {
    const typed = change[name];
    if (typed !== undefined) p_secrets[name] = typed ? sealSecret(services, name, typed) : null;
  }
  const { client_id, server_id, invite_url } = change;
  const p_values = { client_id, server_id, invite_url };
  await services.db.run('save_discord_connection', { p_values, p_secrets });
}

/** Only the roles that are being chosen are checked, so one can be cleared while Discord is down. */
export async function saveRoles(services: Services, change: RolesChange): Promise<void> {
  const { scripts } = await viewDiscord(services);
  const names = new Map(scripts.map(({ id, name }) => [id, name]));
  const choices = [{ field: 'customer_role_id', name: 'customers', role: change.customer_role_id }];
  for (const [id, role] of Object.entries(change.scripts ?? {})) {
    const name = names.get(id);
    if (name === undefined) throw fieldError(`scripts.${id}`, 'Script not found', 'not_found');
    choices.push({ field: `scripts.${id}`, name, role });
  }

  const roles = choices.some(({ role }) => role) ? await listRoles(services) : [];
  for (const { field, name, role } of choices) {
    const problem = role && problemWithRole(roles, role, name);
    if (problem) throw fieldError(field, problem);
  }
  await services.db.run('save_discord_roles', { p_changes: change });
}

export function syncEveryone({ db }: Services): Promise<void> {
  return db.run('resume_discord', { p_everyone: true });
}
