import { useEffect, useState } from 'react';
import type { Script } from '#domain/catalogue/script.ts';
import type { ReviewPage } from '#domain/reviews/review.ts';
import { api } from '#web/api/client.ts';

interface Reviews {
  page: ReviewPage;
  /** Why the latest request failed. What was known before it is still shown. */
  failure: unknown;
  isLoadingOlder: boolean;
  loadOlder: () => void;
}

/** The reviews that came with the script, read again if they are older than `revision`. */
export function useReviews({ id, latest_reviews }: Script, revision: number): Reviews {
  const [fetched, setFetched] = useState(latest_reviews);
  const [failure, setFailure] = useState<unknown>(null);
  const [isLoadingOlder, setLoadingOlder] = useState(false);
  const page =
    fetched.reviews_revision < latest_reviews.reviews_revision ? latest_reviews : fetched;
  const isOutdated = page.reviews_revision < revision;

  useEffect(() => {
    if (!isOutdated) return;
    let isCurrent = true;
    api('GET /scripts/{id}/reviews', {
      params: { id },
      query: { revision: String(revision) },
    }).then(
      (newest) => {
        if (!isCurrent) return;
        setFetched(newest);
        setFailure(null);
      },
      (error: unknown) => isCurrent && setFailure(error),
    );
    return () => {
      isCurrent = false;
    };
  }, [id, revision, isOutdated]);

  function loadOlder(): void {
    const last = page.reviews.at(-1);
    const query = { before: last?.created_at, before_id: last?.id, revision: String(revision) };
    setLoadingOlder(true);
    setFailure(null);
    api('GET /scripts/{id}/reviews', { params: { id }, query })
      .then(({ reviews, has_more }) => {
        const longer = { ...page, reviews: [...page.reviews, ...reviews], has_more };
        setFetched((known) => (known.reviews_revision > page.reviews_revision ? known : longer));
      })
      .catch(setFailure)
      .finally(() => setLoadingOlder(false));
  }

  return { page, failure, isLoadingOlder, loadOlder };
}
