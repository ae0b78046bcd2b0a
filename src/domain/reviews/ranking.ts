const ASSUMED_REVIEWS = 5;
const ASSUMED_STARS = 3;

/**
 * What Highest Rated sorts by: the average as if a few middling reviews were added, so that one
 * enthusiast does not outrank fifty. A script without reviews comes last.
 */
export function rankOf({ rating, review_count }: { rating: number; review_count: number }): number {
  if (review_count === 0) return 0;
  const stars = rating * review_count + ASSUMED_STARS * ASSUMED_REVIEWS;
  return stars / (review_count + ASSUMED_REVIEWS);
}
