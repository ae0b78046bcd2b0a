import type { ReviewInput } from '#domain/reviews/review.ts';
import { setReply } from '#server/features/reviews/moderate.ts';
import { readOwnReview, saveReview } from '#server/features/reviews/own-review.ts';
import type { Services } from '#server/platform/services.ts';
import type { Query } from '../supabase/database/open-database.ts';
import type { DemoAccount } from './seed-accounts.ts';

type DemoReview = [
  customer: number,
  scriptId: string,
  stars: ReviewInput['stars'],
  text: string,
  reply?: string,
];

/** The demo buyer has written none, so that whoever signs in as them can. */
const REVIEWS: DemoReview[] = [
  [1, 'advanced-garage', 5, 'An owner might say here that it installed in ten minutes.'],
  [
    3,
    'advanced-garage',
    3,
    'An owner might say here that the impound fees were hard to set up.',
    'The seller might answer here with the setting to change.',
  ],
  [7, 'advanced-garage', 5, 'An owner might describe the server that they run it on.'],
  [1, 'city-banking', 4, 'An owner might ask here for another kind of account.'],
  [5, 'city-banking', 5, 'An owner might praise the guide.', 'The seller might say thank you.'],
  [2, 'grid-inventory', 4, 'An owner might compare it with what they used before.'],
  [4, 'clean-hud', 5, 'An owner might say here what their players think of it.'],
];

export async function seedReviews(
  services: Services,
  query: Query,
  customers: DemoAccount[],
): Promise<void> {
  for (const [customer, scriptId, stars, text, reply] of REVIEWS) {
    const userId = customers[customer]?.id;
    // With real payment keys there are no demo orders, and so no owners.
    if (!userId || (await readOwnReview(services, userId, scriptId)).obstacle) continue;
    await saveReview(services, userId, scriptId, { stars, body: `Demo review. ${text}` });
    if (!reply) continue;
    const { review } = await readOwnReview(services, userId, scriptId);
    if (review) await setReply(services, review.id, `Demo reply. ${reply}`);
  }
  await query(
    `update public.reviews r set
       created_at = l.created_at + interval '2 days',
       replied_at = case when reply is not null then l.created_at + interval '3 days' end
     from public.licences l where (l.user_id, l.script_id) = (r.user_id, r.script_id)`,
  );
}
