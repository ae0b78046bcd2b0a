import type { ReactElement, ReactNode } from 'react';
import { TablePager } from './table-pager.tsx';

interface PagedCardsProps {
  page: number;
  pagination: { limit: number; total: number };
  onPageChange: (page: number) => void;
  children: ReactNode;
}

/** One page of a list whose entries hold too much text for a table's rows. */
export function PagedCards({
  page,
  pagination,
  onPageChange,
  children,
}: PagedCardsProps): ReactElement {
  const { limit, total } = pagination;
  return (
    <div className="rounded-xl border bg-surface">
      <div className="divide-y">{children}</div>
      <TablePager page={page} pageSize={limit} total={total} onChange={onPageChange} />
    </div>
  );
}
