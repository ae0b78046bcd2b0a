import type { ReactElement } from 'react';
import type { Review } from '#domain/reviews/review.ts';
import { Badge } from './badge.tsx';
import { formatDate } from './format-date.ts';
import { Stars } from './stars.tsx';

const OWNERSHIP = {
  owner: <Badge tone="success">Verified owner</Badge>,
  refunded: <Badge tone="warning">Refunded</Badge>,
  ended: <Badge>Former owner</Badge>,
};

const WORDS = 'text-sm/6 wrap-anywhere whitespace-pre-line';

/** A review and its reply, the same for shoppers and for the seller. */
export function ReviewText({ review }: { review: Review }): ReactElement {
  const { author, stars, body, version, reply, replied_at, edited_at, created_at } = review;
  return (
    <div className="space-y-2">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <Stars value={stars} />
        <bdi className="min-w-0 truncate text-sm font-semibold">{author}</bdi>
        {OWNERSHIP[review.ownership]}
      </div>
      <p className="flex flex-wrap gap-x-3 text-xs wrap-anywhere text-muted">
        <span className="font-mono">v{version}</span>
        <time dateTime={created_at}>{formatDate(created_at, 'UTC')}</time>
        {edited_at && <span>Edited {formatDate(edited_at, 'UTC')}</span>}
      </p>
      {body && (
        <p dir="auto" className={WORDS}>
          {body}
        </p>
      )}
      {replied_at && (
        <div className="mt-3 space-y-1 border-l-2 border-control/50 pl-4">
          <p className="flex gap-x-3 text-xs text-muted">
            <span className="font-semibold text-ink">Seller’s reply</span>
            {formatDate(replied_at, 'UTC')}
          </p>
          <p dir="auto" className={WORDS}>
            {reply}
          </p>
        </div>
      )}
    </div>
  );
}
