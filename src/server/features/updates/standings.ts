import * as z from 'zod/mini';
import {
  type OwnedReleases,
  ownedReleases,
  type Standing,
  standing,
} from '#domain/updates/standing.ts';
import type { Services } from '../../platform/services.ts';

export function listStandings({ db }: Services, userId: string): Promise<Standing[]> {
  return db.ask('list_standings', { p_user_id: userId }, z.array(standing));
}

/** Refuses anyone who has no active licence. */
export function readOwnedReleases(
  { db }: Services,
  userId: string,
  scriptId: string,
): Promise<OwnedReleases> {
  return db.ask('read_owned_releases', { p_user_id: userId, p_script_id: scriptId }, ownedReleases);
}
