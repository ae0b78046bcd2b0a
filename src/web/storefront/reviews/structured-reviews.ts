import type { ReviewPage } from '#domain/reviews/review.ts';

const SCALE = { bestRating: 5, worstRating: 1 };

/** A Product's rating and reviews. Search engines count an empty rating as an error. */
export function structuredReviews({ rating, review_count, reviews }: ReviewPage): object {
  if (review_count === 0) return {};
  return {
    aggregateRating: {
      '@type': 'AggregateRating',
      ratingValue: rating,
      reviewCount: review_count,
      ...SCALE,
    },
    review: reviews.map(({ author, stars, body, created_at }) => ({
      '@type': 'Review',
      author: { '@type': 'Person', name: author },
      datePublished: created_at.slice(0, 10),
      reviewBody: body || undefined,
      reviewRating: { '@type': 'Rating', ratingValue: stars, ...SCALE },
    })),
  };
}
