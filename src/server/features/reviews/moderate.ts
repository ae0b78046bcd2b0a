import { adminReview, type AdminReview } from '#domain/reviews/review.ts';
import { requireUuid } from '../../platform/http/validate.ts';
import type { Services } from '../../platform/services.ts';

const NOT_FOUND = 'Review not found';

/** Null removes the reply. */
export function setReply({ db }: Services, id: string, reply: string | null): Promise<AdminReview> {
  const args = { p_id: requireUuid(id, NOT_FOUND), p_reply: reply ?? undefined };
  return db.ask('set_review_reply', args, adminReview);
}

/** Null shows the review again. */
export function setHidden(
  { db }: Services,
  id: string,
  reason: string | null,
): Promise<AdminReview> {
  const args = { p_id: requireUuid(id, NOT_FOUND), p_reason: reason ?? undefined };
  return db.ask('set_review_hidden', args, adminReview);
}
