import * as z from 'zod/mini';
import { latestVersion, type LatestVersion } from '#domain/licences/endpoints.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Services } from '../../platform/services.ts';

const stored = z.nullable(
  z.extend(z.omit(latestVersion, { url: true }), { is_listed: z.boolean() }),
);

export async function readLatestVersion(
  { db, config }: Services,
  scriptId: string,
): Promise<LatestVersion> {
  const found = await db.ask('latest_version', { p_script_id: scriptId }, stored);
  if (!found) throw new ApiError('not_found', 'Script not found');
  const { is_listed: hasPage, ...latest } = found;
  return { ...latest, url: config.siteUrl + (hasPage ? `/packages/${scriptId}` : '/purchases') };
}
