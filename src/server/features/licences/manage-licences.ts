import * as z from 'zod/mini';
import { serverLimits, type ServerLimits } from '#domain/licences/endpoints.ts';
import { adminLicence, type AdminLicence, normaliseKey } from '#domain/licences/licence.ts';
import { ApiError, fieldError } from '../../platform/api-error.ts';
import { requireUuid } from '../../platform/http/validate.ts';
import type { Services } from '../../platform/services.ts';

const NOT_FOUND = 'Licence not found';
const maybeLicence = z.nullable(adminLicence);

export async function readLicence({ db }: Services, id: string): Promise<AdminLicence> {
  const found = await db.ask(
    'admin_licence_json',
    { p_id: requireUuid(id, NOT_FOUND) },
    maybeLicence,
  );
  if (!found) throw new ApiError('not_found', NOT_FOUND);
  return found;
}

export async function findLicence({ db }: Services, key: string): Promise<AdminLicence> {
  const found = await db.ask('admin_licence_json', { p_key: normaliseKey(key) }, maybeLicence);
  if (!found)
    throw fieldError('key', 'No licence has this key. It may have been rotated.', 'not_found');
  return found;
}

export function readServerLimits({ db }: Services): Promise<ServerLimits> {
  return db.ask('read_server_limits', {}, serverLimits);
}

export async function setStoreLimit(services: Services, limit: number): Promise<ServerLimits> {
  await services.db.run('set_store_server_limit', { p_limit: limit });
  return readServerLimits(services);
}

export async function setScriptLimit(
  services: Services,
  scriptId: string,
  limit: number | null,
): Promise<ServerLimits> {
  await services.db.run('set_script_server_limit', {
    p_script_id: scriptId,
    p_limit: limit ?? undefined,
  });
  return readServerLimits(services);
}
