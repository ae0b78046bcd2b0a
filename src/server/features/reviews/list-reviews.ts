import * as z from 'zod/mini';
import type { ReplyOf } from '#domain/api/endpoints.ts';
import { pageOf, paginate } from '#domain/api/paging.ts';
import type { AdminFilters, PageStart } from '#domain/reviews/endpoints.ts';
import { adminReview, reviewPage, type ReviewPage } from '#domain/reviews/review.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Services } from '../../platform/services.ts';

const PAGE_SIZE = 10;
const adminPage = z.object({ total: z.int(), reviews: z.array(adminReview) });

export async function listReviews(
  { db }: Services,
  scriptId: string,
  { before, before_id }: PageStart,
): Promise<ReviewPage> {
  const args = {
    p_script_id: scriptId,
    p_limit: PAGE_SIZE,
    p_before: before,
    p_before_id: before_id,
  };
  const page = await db.ask('page_reviews', args, z.nullable(reviewPage));
  if (!page) throw new ApiError('not_found', 'Script not found');
  return page;
}

export async function listAdminReviews(
  { db }: Services,
  filters: AdminFilters,
): Promise<ReplyOf<'GET /admin/reviews'>> {
  const page = pageOf(filters);
  const args = {
    p_offset: page.offset,
    p_limit: page.limit,
    p_script_id: filters.script || undefined,
    p_stars: filters.stars ? Number(filters.stars) : undefined,
    p_status: filters.status || undefined,
  };
  const { total, reviews } = await db.ask('page_admin_reviews', args, adminPage);
  return { reviews, pagination: paginate(page, total) };
}
