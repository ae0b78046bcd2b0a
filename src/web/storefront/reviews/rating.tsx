import type { ReactElement } from 'react';
import type { ScriptSummary } from '#domain/catalogue/script.ts';
import { groupDigits } from '#domain/text/group-digits.ts';
import { Stars } from '#web/ui/stars.tsx';

type Rated = Pick<ScriptSummary, 'rating' | 'review_count'>;

/** The average and the count. No reviews, no stars. */
export function Rating({ of: { rating, review_count } }: { of: Rated }): ReactElement | null {
  if (review_count === 0) return null;
  const shown = Math.round(rating * 10) / 10;
  return (
    <span className="flex items-baseline gap-1.5 text-sm tabular-nums">
      <Stars value={shown} />
      <span aria-hidden className="font-medium">
        {shown.toFixed(1)}
      </span>
      <span className="text-muted">
        ({groupDigits(review_count)} {review_count === 1 ? 'review' : 'reviews'})
      </span>
    </span>
  );
}
