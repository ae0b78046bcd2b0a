import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { classNames } from './class-names.ts';
import { pageNumbers } from './page-numbers.ts';

interface PaginationProps {
  page: number;
  pageCount: number;
  onChange: (page: number) => void;
  className?: string;
}

export function Pagination({
  page,
  pageCount,
  onChange,
  className,
}: PaginationProps): ReactElement | null {
  if (pageCount <= 1) return null;

  function pageButton(target: number, label: string, content: ReactNode): ReactElement {
    const exists = target >= 1 && target <= pageCount;
    return (
      <button
        key={label}
        type="button"
        aria-label={label}
        aria-current={target === page ? 'page' : undefined}
        aria-disabled={!exists || undefined}
        onClick={exists && target !== page ? () => onChange(target) : undefined}
        className="grid h-9 min-w-9 place-items-center rounded-lg px-2 text-sm font-medium text-muted tabular-nums transition-colors hover:bg-raised hover:text-ink aria-disabled:pointer-events-none aria-disabled:opacity-40 aria-[current]:bg-primary aria-[current]:text-white"
      >
        {content}
      </button>
    );
  }

  return (
    <nav
      aria-label="Pagination"
      className={classNames('flex items-center justify-center gap-1', className)}
    >
      {pageButton(page - 1, 'Previous page', <ChevronLeft className="size-4" />)}
      {pageNumbers(page, pageCount).map((entry, index) =>
        entry === 'gap' ? (
          <span key={index} aria-hidden className="px-1 text-muted">
            …
          </span>
        ) : (
          pageButton(entry, `Page ${entry}`, entry)
        ),
      )}
      {pageButton(page + 1, 'Next page', <ChevronRight className="size-4" />)}
    </nav>
  );
}
