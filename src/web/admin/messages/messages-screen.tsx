import { useQuery } from '@tanstack/react-query';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { Inbox } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { ContactMessage } from '#domain/messages/endpoints.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { api, apiReply } from '#web/api/client.ts';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { DeleteDialog } from '../kit/delete-dialog.tsx';
import { LoadFailure } from '../kit/load-failure.tsx';
import { PageHeader } from '../kit/page-header.tsx';
import { PagedCards } from '../kit/paged-cards.tsx';
import { SegmentedControl } from '../kit/segmented-control.tsx';
import { toastSuccess } from '../kit/toast.ts';
import { usePageInRange } from '../kit/use-page-in-range.ts';
import { MessageCard } from './message-card.tsx';
import { STATUSES } from './message-filters.ts';

const EMPTY = {
  unanswered: 'What shoppers send through the contact form arrives here.',
  answered: 'A message moves here when you mark it as answered.',
};

function MessagesSkeleton(): ReactElement {
  return (
    <div role="status" aria-label="Loading" className="divide-y rounded-xl border bg-surface">
      {[0, 1, 2].map((place) => (
        <div key={place} className="space-y-3 p-4 sm:p-5">
          <Skeleton className="h-5 w-56" />
          <Skeleton className="h-4 w-40" />
          <Skeleton className="h-6 max-w-3xl" />
          <Skeleton className="h-8 w-60" />
        </div>
      ))}
    </div>
  );
}

export function MessagesScreen(): ReactElement {
  const { status = 'unanswered', page = 1 } = useSearch({ from: '/admin/messages' });
  const navigate = useNavigate({ from: '/admin/messages' });
  const [deleting, setDeleting] = useState<ContactMessage | null>(null);
  const { data, error, isPending, isLoadingError, refetch } = useQuery({
    queryKey: ['messages', status, page],
    queryFn: () => api('GET /admin/messages', { query: { status, page: String(page) } }),
  });
  usePageInRange(
    data?.pagination,
    (last) => void navigate({ search: { status, page: last }, replace: true }),
  );

  return (
    <>
      <PageHeader
        title="Messages"
        description="Reply opens your own mail program. Nothing proves that a sender owns the address."
        actions={
          <SegmentedControl
            label="Show"
            choices={STATUSES}
            value={status}
            onChange={(next) => void navigate({ search: { status: next } })}
          />
        }
      />
      {isPending && <MessagesSkeleton />}
      {isLoadingError && (
        <LoadFailure title="Failed to load messages" detail={messageOf(error)} onRetry={refetch} />
      )}
      {data?.pagination.total === 0 && (
        <EmptyState icon={Inbox} title={`No ${status} messages`}>
          {EMPTY[status]}
        </EmptyState>
      )}
      {data && data.messages.length > 0 && (
        <PagedCards
          page={page}
          pagination={data.pagination}
          onPageChange={(next) => void navigate({ search: { status, page: next } })}
        >
          {data.messages.map((message) => (
            <MessageCard key={message.id} message={message} onDelete={() => setDeleting(message)} />
          ))}
        </PagedCards>
      )}
      {deleting && (
        <DeleteDialog
          name="Message"
          question="Are you sure you want to delete this message? This action cannot be undone."
          failure="Failed to delete the message"
          remove={() => apiReply('DELETE /admin/messages/{id}', { params: { id: deleting.id } })}
          onDeleted={({ message }) => toastSuccess(message)}
          onClose={() => setDeleting(null)}
        />
      )}
    </>
  );
}
