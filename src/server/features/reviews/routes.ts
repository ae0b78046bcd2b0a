import type { reviewEndpoints } from '#domain/reviews/endpoints.ts';
import type { Handlers } from '../../platform/http/handlers.ts';
import { listAdminReviews, listReviews } from './list-reviews.ts';
import { setHidden, setReply } from './moderate.ts';
import { deleteReview, readOwnReview, saveReview } from './own-review.ts';

export const reviewHandlers: Handlers<typeof reviewEndpoints> = {
  'GET /scripts/{id}/reviews': async ({ params, query }, services) => ({
    data: await listReviews(services, params.id, query),
    shared: true,
  }),

  'GET /user/scripts/{id}/review': async ({ caller, params }, services) => ({
    data: await readOwnReview(services, caller.user.id, params.id),
  }),

  async 'PUT /user/scripts/{id}/review'({ caller, params, body }, services) {
    const { isNew } = await saveReview(services, caller.user.id, params.id, body);
    const data = await readOwnReview(services, caller.user.id, params.id);
    return isNew
      ? { data, status: 201, message: 'Thank you for your review', queued: true }
      : { data, message: 'Review updated' };
  },

  async 'DELETE /user/scripts/{id}/review'({ caller, params }, services) {
    await deleteReview(services, caller.user.id, params.id);
    const data = await readOwnReview(services, caller.user.id, params.id);
    return { data, message: 'Review deleted' };
  },

  'GET /admin/reviews': async ({ query }, services) => ({
    data: await listAdminReviews(services, query),
  }),

  'PUT /admin/reviews/{id}/reply': async ({ params, body }, services) => ({
    data: await setReply(services, params.id, body.reply),
    message: 'Reply saved',
    queued: true,
  }),

  'DELETE /admin/reviews/{id}/reply': async ({ params }, services) => ({
    data: await setReply(services, params.id, null),
    message: 'Reply removed',
  }),

  'PUT /admin/reviews/{id}/hidden': async ({ params, body }, services) => ({
    data: await setHidden(services, params.id, body.reason),
    message: 'Review hidden',
  }),

  'DELETE /admin/reviews/{id}/hidden': async ({ params }, services) => ({
    data: await setHidden(services, params.id, null),
    message: 'Review shown again',
  }),
};
