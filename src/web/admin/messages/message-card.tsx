import { Check, Reply, Trash2, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ContactMessage } from '#domain/messages/endpoints.ts';
import { apiReply } from '#web/api/client.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { formatDate, formatDateTime } from '#web/ui/format-date.ts';
import { IconButton } from '../kit/icon-button.tsx';
import { toastFailure, toastSuccess } from '../kit/toast.ts';
import { useWrite } from '../kit/use-write.ts';
import { replyAddress } from './reply-address.ts';

interface MessageCardProps {
  message: ContactMessage;
  onDelete: () => void;
}

export function MessageCard({ message, onDelete }: MessageCardProps): ReactElement {
  const { id, name, email, subject, answered_at, created_at } = message;
  const toggle = useWrite(async () => {
    const call = { params: { id }, body: { answered: answered_at === null } };
    toastSuccess((await apiReply('PUT /admin/messages/{id}', call)).message);
  });
  const onError = (error: Error): void => toastFailure(error, 'Failed to update the message');

  return (
    <article aria-label={subject} className="p-4 wrap-anywhere sm:p-5">
      <div className="flex flex-wrap items-baseline justify-between gap-x-4">
        <h2 className="font-semibold">{subject}</h2>
        <p className="text-xs text-muted">
          {formatDateTime(created_at)}
          {answered_at && `, answered ${formatDate(answered_at)}`}
        </p>
      </div>
      <p className="text-sm text-muted">
        <bdi>{name}</bdi> &lt;{email}&gt;
      </p>
      <p className="mt-3 max-w-3xl text-sm/6 whitespace-pre-wrap">{message.message}</p>
      <div className="mt-4 flex gap-2">
        <ButtonLink variant="secondary" size="sm" href={replyAddress(message)}>
          <Reply />
          Reply
        </ButtonLink>
        <Button
          variant="ghost"
          size="sm"
          busy={toggle.isPending}
          onClick={() => toggle.mutate(undefined, { onError })}
        >
          {!toggle.isPending && (answered_at ? <Undo2 /> : <Check />)}
          {answered_at ? 'Mark as Unanswered' : 'Mark as Answered'}
        </Button>
        <IconButton danger icon={Trash2} label="Delete" onClick={onDelete} className="ml-auto" />
      </div>
    </article>
  );
}
