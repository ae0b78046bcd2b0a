import { Eye, EyeOff, Reply } from 'lucide-react';
import type { ReactElement } from 'react';
import type { AdminReview } from '#domain/reviews/review.ts';
import { apiReply } from '#web/api/client.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Button } from '#web/ui/button.tsx';
import { ReviewText } from '#web/ui/review-text.tsx';
import { toastFailure, toastSuccess } from '../kit/toast.ts';
import { useWrite } from '../kit/use-write.ts';
import type { DialogKind } from './review-dialog.tsx';

interface ReviewCardProps {
  review: AdminReview;
  onOpen: (kind: DialogKind) => void;
}

export function ReviewCard({ review, onOpen }: ReviewCardProps): ReactElement {
  const { id, author, script_name, reply, hidden_reason } = review;
  const unhide = useWrite(async () => {
    toastSuccess((await apiReply('DELETE /admin/reviews/{id}/hidden', { params: { id } })).message);
  });
  const onError = (error: Error): void => toastFailure(error, 'Failed to show the review');

  return (
    <article
      aria-label={`${author} on ${script_name}`}
      className="space-y-3 p-4 *:max-w-3xl sm:p-5"
    >
      <h2 className="font-semibold wrap-anywhere">{script_name}</h2>
      <ReviewText review={review} />
      {hidden_reason && (
        <Alert tone="warning" title="Hidden from shoppers" className="wrap-anywhere">
          {hidden_reason}
        </Alert>
      )}
      <div className="flex flex-wrap gap-2 pt-1">
        <Button variant="secondary" size="sm" onClick={() => onOpen('reply')}>
          <Reply />
          {reply ? 'Edit Reply' : 'Reply'}
        </Button>
        {reply && (
          <Button variant="ghost" size="sm" onClick={() => onOpen('remove-reply')}>
            Remove Reply
          </Button>
        )}
        <Button
          variant="ghost"
          size="sm"
          busy={unhide.isPending}
          onClick={() => (hidden_reason ? unhide.mutate(undefined, { onError }) : onOpen('hide'))}
        >
          {!unhide.isPending && (hidden_reason ? <Eye /> : <EyeOff />)}
          {hidden_reason ? 'Show Again' : 'Hide'}
        </Button>
      </div>
    </article>
  );
}
