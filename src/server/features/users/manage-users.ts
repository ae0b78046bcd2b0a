import type { AdminUser } from '#domain/users/admin-user.ts';
import { requireUuid } from '../../platform/http/validate.ts';
import type { Services } from '../../platform/services.ts';
import { readUser, requireUserId } from './read-users.ts';

export async function changeUser(
  services: Services,
  id: string,
  changes: Partial<Pick<AdminUser, 'role' | 'status' | 'notes'>>,
): Promise<AdminUser> {
  await services.db.run('change_user', { p_user_id: requireUserId(id), p_changes: changes });
  return readUser(services, id);
}

export async function grantLicence(
  services: Services,
  id: string,
  scriptId: string,
): Promise<AdminUser> {
  await services.db.run('grant_licence', { p_user_id: requireUserId(id), p_script_id: scriptId });
  return readUser(services, id);
}

export async function revokeLicence(
  services: Services,
  id: string,
  licenceId: string,
): Promise<AdminUser> {
  await services.db.run('revoke_licence', {
    p_user_id: requireUserId(id),
    p_licence_id: requireUuid(licenceId, 'Licence not found'),
  });
  return readUser(services, id);
}
