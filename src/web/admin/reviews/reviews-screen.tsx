import { useQuery } from '@tanstack/react-query';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { Star } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { AdminReview } from '#domain/reviews/review.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { ChoiceField } from '../kit/choice-field.tsx';
import { FilterBar } from '../kit/filters.tsx';
import { LoadFailure } from '../kit/load-failure.tsx';
import { PageHeader } from '../kit/page-header.tsx';
import { PagedCards } from '../kit/paged-cards.tsx';
import { usePageInRange } from '../kit/use-page-in-range.ts';
import { ScriptChoice } from '../licences/script-choice.tsx';
import { ReviewCard } from './review-card.tsx';
import { type DialogKind, ReviewDialog } from './review-dialog.tsx';
import { readReviewFilters, type ReviewFilters, STARS, STATUSES } from './review-filters.ts';

function ReviewsSkeleton(): ReactElement {
  return (
    <div role="status" aria-label="Loading" className="divide-y rounded-xl border bg-surface">
      {[0, 1, 2].map((place) => (
        <div key={place} className="space-y-3 p-4 sm:p-5">
          <Skeleton className="h-5 w-40" />
          <Skeleton className="h-10 w-64" />
          <Skeleton className="h-6 max-w-3xl" />
          <Skeleton className="h-8 w-44" />
        </div>
      ))}
    </div>
  );
}

export function ReviewsScreen(): ReactElement {
  const { script, stars, status, page = 1 } = useSearch({ from: '/admin/reviews' });
  const filters = { script, stars, status };
  const navigate = useNavigate({ from: '/admin/reviews' });
  const [dialog, setDialog] = useState<{ kind: DialogKind; review: AdminReview } | null>(null);
  const { data, error, isPending, isLoadingError, refetch } = useQuery({
    queryKey: ['reviews', filters, page],
    queryFn: () => api('GET /admin/reviews', { query: { ...filters, page: String(page) } }),
  });

  function show(change: ReviewFilters, replace = false): void {
    void navigate({ search: readReviewFilters({ ...filters, ...change }), replace });
  }
  usePageInRange(data?.pagination, (last) => show({ page: last }, true));

  return (
    <>
      <PageHeader
        title="Reviews"
        description="Replies are public. Shoppers are told how many of a script’s reviews you have hidden."
      />
      <FilterBar>
        <ScriptChoice
          label="Script"
          noneLabel="All scripts"
          value={script ?? ''}
          onChange={(next) => show({ script: next })}
          className="col-span-full sm:w-64"
        />
        <ChoiceField
          label="Stars"
          choices={STARS}
          value={stars ?? ''}
          onChange={(next) => show({ stars: next })}
        />
        <ChoiceField
          label="Show"
          choices={STATUSES}
          value={status ?? ''}
          onChange={(next) => show({ status: next })}
        />
      </FilterBar>
      {isPending && <ReviewsSkeleton />}
      {isLoadingError && (
        <LoadFailure title="Failed to load reviews" detail={messageOf(error)} onRetry={refetch} />
      )}
      {data?.pagination.total === 0 && (
        <EmptyState icon={Star} title="No reviews">
          {Object.values(filters).some(Boolean)
            ? 'No review matches these filters.'
            : 'What owners write about your scripts arrives here.'}
        </EmptyState>
      )}
      {data && data.reviews.length > 0 && (
        <PagedCards
          page={page}
          pagination={data.pagination}
          onPageChange={(next) => show({ page: next })}
        >
          {data.reviews.map((review) => (
            <ReviewCard
              key={review.id}
              review={review}
              onOpen={(kind) => setDialog({ kind, review })}
            />
          ))}
        </PagedCards>
      )}
      {dialog && <ReviewDialog {...dialog} onClose={() => setDialog(null)} />}
    </>
  );
}
