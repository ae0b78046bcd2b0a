import type { UseQueryResult } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { CircleCheck, RefreshCw } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Pagination } from '#domain/api/paging.ts';
import { orderNumber } from '#domain/orders/order-number.ts';
import { Button } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { ChoiceField } from '../kit/choice-field.tsx';
import { TablePager } from '../kit/table-pager.tsx';
import { toastFailure, toastSuccess } from '../kit/toast.ts';
import { useWrite } from '../kit/use-write.ts';
import { type ListProps, SHOW_CHOICES } from './search.ts';

export const PROVIDER_NAMES = { stripe: 'Stripe', paypal: 'PayPal' };

interface TabIntroProps {
  query: Pick<UseQueryResult, 'isFetching' | 'refetch'>;
  refreshLabel: string;
  filter?: ReactNode;
  children: ReactNode;
}

export function TabIntro({ query, refreshLabel, filter, children }: TabIntroProps): ReactElement {
  return (
    <div className="mb-4 flex flex-wrap items-center gap-2">
      <p className="min-w-64 flex-1 text-sm text-muted">{children}</p>
      {filter}
      <Button variant="secondary" busy={query.isFetching} onClick={() => void query.refetch()}>
        {!query.isFetching && <RefreshCw />}
        {refreshLabel}
      </Button>
    </div>
  );
}

export function ShowFilter({ search, onSearch }: ListProps): ReactElement {
  return (
    <ChoiceField
      label="Show"
      hideLabel
      choices={SHOW_CHOICES}
      value={search.show ?? 'all'}
      onChange={(show) => onSearch({ show })}
    />
  );
}

export function QueuePager(props: ListProps & { pagination?: Pagination }): ReactNode {
  if (!props.pagination) return null;
  const { page, limit, total } = props.pagination;
  const onChange = (next: number) => props.onSearch({ page: next });
  return <TablePager page={page} pageSize={limit} total={total} onChange={onChange} />;
}

/** `children` says what would be listed. */
export function EmptyQueue(props: ListProps & { children: string }): ReactElement {
  const { search, onSearch, children } = props;
  const isNarrowed = search.show !== undefined || search.page !== undefined;
  return (
    <EmptyState
      icon={CircleCheck}
      title={search.show && !search.page ? 'Nothing has failed' : 'Nothing here'}
      action={
        isNarrowed && (
          <Button variant="secondary" onClick={() => onSearch({ show: undefined })}>
            Show All
          </Button>
        )
      }
    >
      {children}
    </EmptyState>
  );
}

export function OrderLink({ id }: { id: string }): ReactElement {
  return (
    <Link to="/admin/purchases/$id" params={{ id }} className="font-mono text-link hover:underline">
      {orderNumber(id)}
    </Link>
  );
}

/** A row's subject, and under it the reason that it failed. */
export function Subject(props: { failure: string | null; children: ReactNode }): ReactElement {
  return (
    <div className="wrap-anywhere">
      {props.children}
      {props.failure && <p className="mt-0.5 text-xs text-danger">{props.failure}</p>}
    </div>
  );
}

interface RowActionProps {
  label: string;
  /** Tells this row's button from the others. */
  subject: string;
  run: () => Promise<unknown>;
  done: string;
}

export function RowAction({ label, subject, run, done }: RowActionProps): ReactElement {
  // The toast belongs to the call, since success may take this row off the screen.
  const action = useWrite(() =>
    run().then(
      () => toastSuccess(done),
      (error: unknown) => toastFailure(error, 'That did not work. Please try again.'),
    ),
  );
  return (
    <Button
      variant="secondary"
      size="sm"
      aria-label={`${label} ${subject}`}
      busy={action.isPending}
      onClick={() => action.mutate()}
      className="@max-3xl:mr-2"
    >
      {label}
    </Button>
  );
}
