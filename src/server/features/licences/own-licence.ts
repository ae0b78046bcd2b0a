import { licence, type Licence } from '#domain/licences/licence.ts';
import { requireUuid } from '../../platform/http/validate.ts';
import { countAttempt, HOURS } from '../../platform/rate-limits.ts';
import type { Services } from '../../platform/services.ts';

const CHANGES_PER_HOUR = 60;

/** Keeps a program from passing one place round many servers. */
async function countChange(services: Services, userId: string): Promise<void> {
  await countAttempt(services, [
    { key: `licence change ${userId}`, max: CHANGES_PER_HOUR, seconds: HOURS },
  ]);
}

export function readOwnLicence(
  { db }: Services,
  userId: string,
  scriptId: string,
): Promise<Licence> {
  return db.ask('read_own_licence', { p_user_id: userId, p_script_id: scriptId }, licence);
}

export async function rotateKey(
  services: Services,
  userId: string,
  scriptId: string,
): Promise<Licence> {
  await countChange(services, userId);
  await services.db.run('rotate_licence_key', { p_user_id: userId, p_script_id: scriptId });
  return readOwnLicence(services, userId, scriptId);
}

export async function forgetServer(
  services: Services,
  userId: string,
  scriptId: string,
  serverId: string,
): Promise<Licence> {
  await countChange(services, userId);
  await services.db.run('forget_server', {
    p_user_id: userId,
    p_script_id: scriptId,
    p_server_id: requireUuid(serverId, 'Server not found'),
  });
  return readOwnLicence(services, userId, scriptId);
}
