import * as z from 'zod/mini';
import type { EndpointTable } from '../api/endpoint.ts';
import { text } from '../api/fields.ts';
import { filter, pageQuery, pagination } from '../api/paging.ts';
import {
  adminReview,
  hidingInput,
  ownReview,
  replyInput,
  reviewInput,
  reviewPage,
} from './review.ts';

const reviewStatuses = ['unanswered', 'hidden'] as const;
export type ReviewStatus = (typeof reviewStatuses)[number];

const BAD_BEFORE = 'before must be the created_at of a review';

const pageStart = z.object({
  /** With `before_id`, the last review that the caller has. */
  before: z.optional(z.iso.datetime(BAD_BEFORE).check(z.regex(/^[1-9]/, BAD_BEFORE))),
  before_id: z.optional(z.uuid('before_id must be the id of a review')),
  /** The `reviews_revision` that the caller has heard of. It only gets past an older cached reply. */
  revision: z.optional(z.string().check(z.regex(/^\d{1,15}$/, 'revision must be a number'))),
});

const adminFilters = z.object({
  script: z.optional(text('script', 200)),
  stars: filter(z.enum(['1', '2', '3', '4', '5']), 'stars must be from 1 to 5'),
  status: filter(z.enum(reviewStatuses), 'status must be unanswered or hidden'),
  ...pageQuery,
});

export type PageStart = z.output<typeof pageStart>;
export type AdminFilters = z.output<typeof adminFilters>;

export const reviewEndpoints = {
  'GET /scripts/{id}/reviews': {
    summary: "List a script's reviews, newest first, ten at a time",
    access: 'public',
    query: pageStart,
    reply: reviewPage,
  },
  'GET /user/scripts/{id}/review': {
    summary: 'Read your review of a script, and whether you may write one',
    access: 'user',
    reply: ownReview,
  },
  'PUT /user/scripts/{id}/review': {
    summary: 'Write or edit your review of a script that you own',
    access: 'user',
    body: reviewInput,
    reply: ownReview,
  },
  'DELETE /user/scripts/{id}/review': {
    summary: 'Delete your review',
    access: 'user',
    reply: ownReview,
  },
  'GET /admin/reviews': {
    summary: 'List reviews, hidden ones too, newest first',
    access: 'admin',
    query: adminFilters,
    reply: z.object({ reviews: z.array(adminReview), pagination }),
  },
  'PUT /admin/reviews/{id}/reply': {
    summary: 'Reply to a review in public, or edit the reply',
    access: 'admin',
    body: replyInput,
    reply: adminReview,
  },
  'DELETE /admin/reviews/{id}/reply': {
    summary: 'Remove the reply to a review',
    access: 'admin',
    reply: adminReview,
  },
  'PUT /admin/reviews/{id}/hidden': {
    summary: 'Hide a review, with a reason that its author sees',
    access: 'admin',
    body: hidingInput,
    reply: adminReview,
  },
  'DELETE /admin/reviews/{id}/hidden': {
    summary: 'Show a hidden review again',
    access: 'admin',
    reply: adminReview,
  },
} as const satisfies EndpointTable;
