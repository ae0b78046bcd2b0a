import type { Release, ReleaseHistory } from '#domain/releases/release.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Services } from '../../platform/services.ts';
import { selectHistory, selectReleases } from './repository.ts';

export async function listReleases({ db }: Services, scriptId: string): Promise<Release[]> {
  const releases = await selectReleases(db, scriptId);
  if (!releases) throw new ApiError('not_found', 'Script not found');
  return releases;
}

export async function readHistory({ db }: Services, scriptId: string): Promise<ReleaseHistory> {
  const history = await selectHistory(db, scriptId);
  if (!history) throw new ApiError('not_found', 'Script not found');
  return history;
}
