import * as z from 'zod/mini';
import { requiredText, text, timestamp } from '../api/fields.ts';

export const MAX_REVIEW_LENGTH = 2000;
const MAX_REASON_LENGTH = 500;

const stars = z.literal([1, 2, 3, 4, 5], 'Please choose from one to five stars');

const review = z.object({
  id: z.uuid(),
  /** The author's username. */
  author: z.string(),
  stars,
  /** Plain text; empty for stars alone. */
  body: z.string(),
  /** The version that the author had when they last saved the review. */
  version: z.string(),
  /** What has become of the author's licence. `ended` is by anything but a refund. */
  ownership: z.enum(['owner', 'refunded', 'ended']),
  /** The seller's, in plain text. */
  reply: z.nullable(z.string()),
  replied_at: z.nullable(timestamp),
  edited_at: z.nullable(timestamp),
  created_at: timestamp,
});

export const ratingFields = {
  /** The average, out of 5; 0 while there are no reviews. */
  rating: z.number(),
  review_count: z.int(),
  /** Grows whenever the script's reviews change. */
  reviews_revision: z.int(),
};

export const reviewPage = z.object({
  ...ratingFields,
  /** How many the seller has hidden. They count towards nothing else. */
  hidden_count: z.int(),
  /** Newest first. */
  reviews: z.array(review),
  has_more: z.boolean(),
});

export const ownReview = z.object({
  review: z.nullable(review),
  /** Why the caller may not write or edit one; null if they may. */
  obstacle: z.nullable(z.enum(['admin', 'no_licence'])),
  /** It outlasts the review, and hides the next one too. */
  hidden_reason: z.nullable(z.string()),
  reviews_revision: ratingFields.reviews_revision,
});

export const adminReview = z.extend(review, {
  user_id: z.uuid(),
  script_id: z.string(),
  script_name: z.string(),
  hidden_reason: z.nullable(z.string()),
});

export const reviewInput = z.object({
  stars,
  body: z.optional(text('Your review', MAX_REVIEW_LENGTH)),
});

export const replyInput = z.object({ reply: requiredText('Reply', MAX_REVIEW_LENGTH) });
export const hidingInput = z.object({ reason: requiredText('Reason', MAX_REASON_LENGTH) });

export type Review = z.output<typeof review>;
export type ReviewPage = z.output<typeof reviewPage>;
export type OwnReview = z.output<typeof ownReview>;
export type AdminReview = z.output<typeof adminReview>;
export type ReviewInput = z.output<typeof reviewInput>;
