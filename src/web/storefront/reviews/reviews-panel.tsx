import { type ReactElement, useState } from 'react';
import type { Script } from '#domain/catalogue/script.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { loginPath, useAuth } from '#web/api/session.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Button } from '#web/ui/button.tsx';
import { ReviewText } from '#web/ui/review-text.tsx';
import { useModule } from '#web/ui/use-module.ts';
import { scriptPath } from '../catalogue/catalogue.ts';
import { useAddress } from '../catalogue/use-address.ts';
import { Rating } from './rating.tsx';
import { useReviews } from './use-reviews.ts';

const loadYourReview = () => import('./your-review.tsx');

/** The build draws it as plain HTML. It asks the API for nothing until its tab is open. */
export function ReviewsPanel({ script }: { script: Script }): ReactElement {
  const isOpen = useAddress('hash') === '#reviews';
  const [wasOpened, setWasOpened] = useState(false);
  if (isOpen && !wasOpened) setWasOpened(true);

  const { user, initialized } = useAuth();
  const yours = useModule(loadYourReview, wasOpened && user !== null);
  const [ownRevision, setOwnRevision] = useState(0);
  const revision = wasOpened ? Math.max(script.reviews_revision, ownRevision) : 0;
  const { page, failure, isLoadingOlder, loadOlder } = useReviews(script, revision);

  return (
    <div className="space-y-5">
      <div className="space-y-1">
        {page.review_count === 0 ? <p>No reviews yet.</p> : <Rating of={page} />}
        <p className="text-sm text-muted">
          Only people who own this script can review it.
          {page.hidden_count > 0 &&
            ` The seller has hidden ${page.hidden_count} ${page.hidden_count === 1 ? 'review' : 'reviews'}.`}{' '}
          {initialized && !user && (
            <a href={loginPath(`${scriptPath(script)}#reviews`)} className="inline-link">
              Sign in to write yours
            </a>
          )}
        </p>
      </div>
      {user && yours && (
        <yours.YourReview key={user.id} scriptId={script.id} onRevision={setOwnRevision} />
      )}
      <ol aria-label="Reviews" className="empty:hidden">
        {page.reviews.map((review) => (
          <li key={review.id} className="border-t py-5 last:pb-0">
            <ReviewText review={review} />
          </li>
        ))}
      </ol>
      {Boolean(failure) && (
        <Alert tone="danger" title="Some reviews could not be loaded">
          {messageOf(failure)}
        </Alert>
      )}
      {page.has_more && (
        <Button
          variant="secondary"
          busy={isLoadingOlder}
          onClick={loadOlder}
          className="noscript:hidden"
        >
          Show Older Reviews
        </Button>
      )}
    </div>
  );
}
