import { expect, test } from 'vitest';
import { rankOf } from '#domain/reviews/ranking.ts';
import type { Review, ReviewPage } from '#domain/reviews/review.ts';
import { serialiseJsonLd } from '#web/storefront/layout/json-ld.ts';
import { structuredReviews } from '#web/storefront/reviews/structured-reviews.ts';

const NONE: ReviewPage = {
  rating: 0,
  review_count: 0,
  reviews_revision: 0,
  hidden_count: 1,
  reviews: [],
  has_more: false,
};

test('many good reviews outrank one perfect one, and any review outranks none', () => {
  const best = [
    { rating: 4.9, review_count: 50 },
    { rating: 5, review_count: 1 },
    { rating: 1, review_count: 1 },
    { rating: 1, review_count: 50 },
    { rating: 0, review_count: 0 },
  ];
  expect(best.toReversed().sort((a, b) => rankOf(b) - rankOf(a))).toEqual(best);
});

test('search engines are told of no rating while no review is shown', () => {
  expect(structuredReviews(NONE)).toEqual({});
});

test("a review's words cannot close the element that holds them for search engines", () => {
  const review: Review = {
    id: crypto.randomUUID(),
    author: 'ada',
    stars: 4,
    body: '</script><!-- "quoted"',
    version: '1.0.0',
    ownership: 'owner',
    reply: null,
    replied_at: null,
    edited_at: null,
    created_at: '2026-03-01T10:00:00.000Z',
  };
  const page = { ...NONE, rating: 4, review_count: 1, reviews: [review] };
  const json = serialiseJsonLd(structuredReviews(page));
  expect(json).not.toContain('<');
  expect(JSON.parse(json)).toMatchObject({
    aggregateRating: { ratingValue: 4, reviewCount: 1 },
    review: [{ author: { name: 'ada' }, reviewBody: review.body, datePublished: '2026-03-01' }],
  });
});
