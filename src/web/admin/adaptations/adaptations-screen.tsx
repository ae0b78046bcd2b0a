import { useNavigate, useSearch } from '@tanstack/react-router';
import { Wrench } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { AdaptationQueue, AdminAdaptation } from '#domain/adaptations/adaptation.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { LoadFailure } from '../kit/load-failure.tsx';
import { PageHeader } from '../kit/page-header.tsx';
import { PagedCards } from '../kit/paged-cards.tsx';
import { SegmentedControl } from '../kit/segmented-control.tsx';
import { usePageInRange } from '../kit/use-page-in-range.ts';
import { AdaptationCard } from './adaptation-card.tsx';
import { DeclineDialog, DeliverDialog } from './answer-dialogs.tsx';
import { OfferSettings } from './offer-settings.tsx';
import { useQueue } from './queries.ts';
import { QUEUES } from './queue-filters.ts';

const EMPTY: Record<AdaptationQueue, string> = {
  waiting: 'A request arrives here once its buyer has paid.',
  delivered: 'A request moves here when you deliver its file.',
  closed: 'Declined and refunded requests are kept here.',
};

export function AdaptationsScreen(): ReactElement {
  const { status = 'waiting', page = 1 } = useSearch({ from: '/admin/adaptations' });
  const navigate = useNavigate({ from: '/admin/adaptations' });
  const [delivering, setDelivering] = useState<AdminAdaptation | null>(null);
  const [declining, setDeclining] = useState<AdminAdaptation | null>(null);
  const { data, error, isPending, isLoadingError, refetch } = useQueue(status, page);
  usePageInRange(
    data?.pagination,
    (last) => void navigate({ search: { status, page: last }, replace: true }),
  );

  return (
    <>
      <PageHeader
        title="Adaptations"
        description="Scripts that their owners have asked you to adapt to another framework."
        actions={
          <SegmentedControl
            label="Show"
            choices={QUEUES}
            value={status}
            onChange={(next) => void navigate({ search: { status: next } })}
          />
        }
      />
      <div className="grid grid-cols-1 items-start gap-6 xl:grid-cols-[minmax(0,1fr)_18rem]">
        {isPending && (
          <div role="status" aria-label="Loading">
            <Skeleton className="h-48 rounded-xl" />
          </div>
        )}
        {isLoadingError && (
          <LoadFailure
            title="Failed to load adaptations"
            detail={messageOf(error)}
            onRetry={refetch}
          />
        )}
        {data?.pagination.total === 0 && (
          <EmptyState icon={Wrench} title={`No ${status} adaptations`}>
            {EMPTY[status]}
          </EmptyState>
        )}
        {data && data.adaptations.length > 0 && (
          <PagedCards
            page={page}
            pagination={data.pagination}
            onPageChange={(next) => void navigate({ search: { status, page: next } })}
          >
            {data.adaptations.map((adaptation) => (
              <AdaptationCard
                key={adaptation.id}
                adaptation={adaptation}
                onDeliver={() => setDelivering(adaptation)}
                onDecline={() => setDeclining(adaptation)}
              />
            ))}
          </PagedCards>
        )}
        <OfferSettings />
      </div>
      {delivering && <DeliverDialog adaptation={delivering} onClose={() => setDelivering(null)} />}
      {declining && <DeclineDialog adaptation={declining} onClose={() => setDeclining(null)} />}
    </>
  );
}
