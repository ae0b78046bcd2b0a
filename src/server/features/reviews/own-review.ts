import * as z from 'zod/mini';
import { ownReview, type OwnReview, type ReviewInput } from '#domain/reviews/review.ts';
import { countAttempt, HOURS } from '../../platform/rate-limits.ts';
import type { Services } from '../../platform/services.ts';

const SAVES_AN_HOUR = 20;

export function readOwnReview(
  { db }: Services,
  userId: string,
  scriptId: string,
): Promise<OwnReview> {
  return db.ask('read_own_review', { p_user_id: userId, p_script_id: scriptId }, ownReview);
}

export async function saveReview(
  services: Services,
  userId: string,
  scriptId: string,
  { stars, body = '' }: ReviewInput,
): Promise<{ isNew: boolean }> {
  await countAttempt(services, [
    { key: `review by ${userId}`, max: SAVES_AN_HOUR, seconds: HOURS },
  ]);
  const args = { p_user_id: userId, p_script_id: scriptId, p_stars: stars, p_body: body };
  return { isNew: await services.db.ask('save_review', args, z.boolean()) };
}

/** It needs no licence: the words stay the author's after a refund. */
export function deleteReview({ db }: Services, userId: string, scriptId: string): Promise<void> {
  return db.run('delete_review', { p_user_id: userId, p_script_id: scriptId });
}
