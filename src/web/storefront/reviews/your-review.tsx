import { type ReactElement, useCallback, useRef, useState } from 'react';
import type { OwnReview } from '#domain/reviews/review.ts';
import { api } from '#web/api/client.ts';
import { useRequest } from '#web/api/use-request.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Button } from '#web/ui/button.tsx';
import { notify } from '#web/ui/notify.ts';
import { ReviewText } from '#web/ui/review-text.tsx';
import { useModule } from '#web/ui/use-module.ts';

const loadForms = () => import('./review-forms.tsx');

interface YourReviewProps {
  scriptId: string;
  /** Told how new the script's reviews are, so that the author sees their change at once. */
  onRevision: (revision: number) => void;
}

/** Draws nothing for someone who has no review and may not write one. */
export function YourReview({ scriptId, onRevision }: YourReviewProps): ReactElement | null {
  const request = useRequest(
    useCallback(async () => {
      const own = await api('GET /user/scripts/{id}/review', { params: { id: scriptId } });
      onRevision(own.reviews_revision);
      return own;
    }, [scriptId, onRevision]),
  );
  const [changed, setChanged] = useState<OwnReview | null>(null);
  const [step, setStep] = useState<'writing' | 'deleting' | null>(null);
  const forms = useModule(loadForms, step !== null);
  const heading = useRef<HTMLHeadingElement>(null);

  if (request.status === 'loading') return null;
  if (request.status === 'failed') {
    const retry = (
      <Button variant="secondary" size="sm" onClick={request.retry}>
        Try Again
      </Button>
    );
    return <Alert tone="warning" title="Your own review could not be loaded" action={retry} />;
  }

  const { review, obstacle, hidden_reason } = changed ?? request.data;
  if (!review && obstacle) return null;

  function onCancel(): void {
    setStep(null);
    heading.current?.focus();
  }

  function onDone({ data, message }: { data: OwnReview; message: string }): void {
    setChanged(data);
    onRevision(data.reviews_revision);
    notify('success', message);
    onCancel();
  }

  const form = { scriptId, onDone, onCancel };
  return (
    <section aria-label="Your review" className="space-y-4 rounded-xl border bg-surface p-4 sm:p-5">
      <h3 ref={heading} tabIndex={-1} className="font-semibold outline-none">
        Your review
      </h3>
      {hidden_reason && (
        <Alert tone="warning" title="The seller has hidden your review">
          <p className="wrap-anywhere whitespace-pre-line">{hidden_reason}</p>
          <p className="mt-1 text-muted">
            An edited or rewritten review stays hidden until the seller shows it.
          </p>
        </Alert>
      )}
      {forms && step === 'writing' ? (
        <forms.ReviewForm {...form} review={review} />
      ) : (
        <>
          {review && <ReviewText review={review} />}
          <div className="flex flex-wrap items-center gap-2">
            {!obstacle && (
              <Button variant="secondary" size="sm" onClick={() => setStep('writing')}>
                {review ? 'Edit Review' : 'Write a Review'}
              </Button>
            )}
            {review && (
              <Button variant="ghost" size="sm" onClick={() => setStep('deleting')}>
                Delete Review
              </Button>
            )}
            {obstacle === 'no_licence' && (
              <p className="text-sm text-muted">Editing needs an active licence.</p>
            )}
          </div>
        </>
      )}
      {forms && step === 'deleting' && <forms.DeleteReviewDialog {...form} />}
    </section>
  );
}
