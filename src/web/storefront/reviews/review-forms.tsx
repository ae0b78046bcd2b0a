import { type ReactElement, useEffect } from 'react';
import { Controller } from 'react-hook-form';
import * as z from 'zod/mini';
import {
  MAX_REVIEW_LENGTH,
  type OwnReview,
  type Review,
  reviewInput,
} from '#domain/reviews/review.ts';
import { apiReply } from '#web/api/client.ts';
import { useApiForm } from '#web/api/use-api-form.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Button } from '#web/ui/button.tsx';
import { ConfirmDialog } from '#web/ui/confirm-dialog.tsx';
import { TextArea } from '#web/ui/field.tsx';
import { StarChoice } from './star-choice.tsx';

interface FormProps {
  scriptId: string;
  onDone: (reply: { data: OwnReview; message: string }) => void;
  onCancel: () => void;
}

export function ReviewForm(props: FormProps & { review: Review | null }): ReactElement {
  const { scriptId, review, onDone, onCancel } = props;
  const { form, field, onSubmit, busy, failure } = useApiForm({
    schema: reviewInput,
    defaultValues: { stars: review?.stars, body: review?.body ?? '' },
    submit: (body) =>
      apiReply('PUT /user/scripts/{id}/review', { params: { id: scriptId }, body }).then(onDone),
    fallback: 'Failed to save your review',
  });
  const { control, setFocus, clearErrors } = form;
  useEffect(() => setFocus('stars'), [setFocus]);

  return (
    <form noValidate onSubmit={onSubmit} className="space-y-4">
      <Controller
        control={control}
        name="stars"
        render={({ field: { ref, value, onChange }, fieldState }) => (
          <StarChoice
            ref={ref}
            value={value}
            error={fieldState.error?.message}
            onChange={(stars) => {
              onChange(stars);
              clearErrors('stars');
            }}
          />
        )}
      />
      <TextArea
        label="What should others know? (optional)"
        hint={`Up to ${MAX_REVIEW_LENGTH.toLocaleString('en-US')} characters. It is public, with your username, so leave out licence keys.`}
        {...field('body')}
      />
      {failure && <Alert tone="danger">{failure.message}</Alert>}
      <div className="flex gap-2">
        <Button type="submit" busy={busy}>
          {review ? 'Save Review' : 'Post Review'}
        </Button>
        <Button variant="ghost" disabled={busy} onClick={onCancel}>
          Cancel
        </Button>
      </div>
    </form>
  );
}

const noFields = z.object({});

export function DeleteReviewDialog({ scriptId, onDone, onCancel }: FormProps): ReactElement {
  const { onSubmit, busy, failure } = useApiForm({
    schema: noFields,
    submit: () =>
      apiReply('DELETE /user/scripts/{id}/review', { params: { id: scriptId } }).then(onDone),
    fallback: 'Failed to delete your review',
  });
  return (
    <ConfirmDialog
      open
      title="Delete your review?"
      description="Its stars and its text are removed for good. Any reply returns if you review this script again."
      confirmLabel="Delete"
      busy={busy}
      onConfirm={onSubmit}
      onCancel={onCancel}
    >
      {failure && <Alert tone="danger">{failure.message}</Alert>}
    </ConfirmDialog>
  );
}
