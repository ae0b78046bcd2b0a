import type { ReactElement } from 'react';
import { Pagination } from '#web/ui/pagination.tsx';

interface TablePagerProps {
  page: number;
  pageSize: number;
  total: number;
  onChange: (page: number) => void;
}

export function TablePager({ page, pageSize, total, onChange }: TablePagerProps): ReactElement {
  return (
    <div className="flex min-h-13 flex-wrap items-center justify-between gap-x-4 gap-y-2 border-t px-4 py-2 max-sm:py-3">
      <p role="status" className="text-sm text-muted tabular-nums">
        Showing {(page - 1) * pageSize + 1} to {Math.min(page * pageSize, total)} of {total} results
      </p>
      <Pagination page={page} pageCount={Math.ceil(total / pageSize)} onChange={onChange} />
    </div>
  );
}
