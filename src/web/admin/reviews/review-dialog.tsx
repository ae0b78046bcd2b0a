import type { ReactElement } from 'react';
import { type AdminReview, hidingInput, replyInput } from '#domain/reviews/review.ts';
import { apiReply } from '#web/api/client.ts';
import { useApiForm } from '#web/api/use-api-form.ts';
import { Alert } from '#web/ui/alert.tsx';
import { ConfirmDialog } from '#web/ui/confirm-dialog.tsx';
import { TextArea } from '#web/ui/field.tsx';
import { ReviewText } from '#web/ui/review-text.tsx';
import { DeleteDialog } from '../kit/delete-dialog.tsx';
import { toastSuccess } from '../kit/toast.ts';
import { useWrite } from '../kit/use-write.ts';

interface DialogProps {
  review: AdminReview;
  onClose: () => void;
}

function ReplyDialog({ review, onClose }: DialogProps): ReactElement {
  const save = useWrite((body: { reply: string }) =>
    apiReply('PUT /admin/reviews/{id}/reply', { params: { id: review.id }, body }),
  );
  const { field, onSubmit, busy, failure } = useApiForm({
    schema: replyInput,
    defaultValues: { reply: review.reply ?? '' },
    async submit(body) {
      toastSuccess((await save.mutateAsync(body)).message);
      onClose();
    },
    fallback: 'Failed to save the reply',
  });
  return (
    <ConfirmDialog
      open
      wide
      variant="primary"
      title="Reply to Review"
      description="Everyone can read your reply. The author is mailed the first one, but not edits."
      confirmLabel="Save Reply"
      busy={busy}
      onConfirm={onSubmit}
      onCancel={onClose}
    >
      <ReviewText review={{ ...review, reply: null, replied_at: null }} />
      <TextArea label="Your reply" {...field('reply')} />
      {failure && <Alert tone="danger">{failure.message}</Alert>}
    </ConfirmDialog>
  );
}

function HideDialog({ review, onClose }: DialogProps): ReactElement {
  const hide = useWrite((body: { reason: string }) =>
    apiReply('PUT /admin/reviews/{id}/hidden', { params: { id: review.id }, body }),
  );
  const { field, onSubmit, busy, failure } = useApiForm({
    schema: hidingInput,
    defaultValues: { reason: '' },
    async submit(body) {
      toastSuccess((await hide.mutateAsync(body)).message);
      onClose();
    },
    fallback: 'Failed to hide the review',
  });
  return (
    <ConfirmDialog
      open
      title="Hide Review"
      description="It leaves the script’s page and its stars until you show it again. Hide spam, abuse and private data; answer criticism with a reply."
      confirmLabel="Hide Review"
      busy={busy}
      onConfirm={onSubmit}
      onCancel={onClose}
    >
      <TextArea label="Reason" hint="The author sees this." rows={3} {...field('reason')} />
      {failure && <Alert tone="danger">{failure.message}</Alert>}
    </ConfirmDialog>
  );
}

function RemoveReplyDialog({ review: { id }, onClose }: DialogProps): ReactElement {
  return (
    <DeleteDialog
      name="Reply"
      question="Are you sure you want to remove your reply? The review itself stays."
      failure="Failed to remove the reply"
      remove={() => apiReply('DELETE /admin/reviews/{id}/reply', { params: { id } })}
      onDeleted={({ message }) => toastSuccess(message)}
      onClose={onClose}
    />
  );
}

const DIALOGS = { reply: ReplyDialog, hide: HideDialog, 'remove-reply': RemoveReplyDialog };

export type DialogKind = keyof typeof DIALOGS;

export function ReviewDialog({ kind, ...props }: DialogProps & { kind: DialogKind }): ReactElement {
  const Dialog = DIALOGS[kind];
  return <Dialog {...props} />;
}
