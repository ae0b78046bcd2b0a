import type { ReactElement } from 'react';
import type { ReplyOf } from '#domain/api/endpoints.ts';
import type { LineProblem } from '#domain/cart/lines.ts';
import { messageOf } from '#web/api/api-failure.ts';
import type { RequestState } from '#web/api/use-request.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { Amount, Totals } from '../orders/amounts.tsx';

const PROBLEMS: Record<LineProblem, string> = {
  owned: 'Already owned',
  coming_soon: 'Coming soon',
  withdrawn: 'No longer for sale',
};

interface QuoteSummaryProps {
  quote: RequestState<ReplyOf<'POST /cart/calculate-totals'>>;
  lineCount: number;
}

export function QuoteSummary({ quote, lineCount }: QuoteSummaryProps): ReactElement {
  if (quote.status === 'failed') {
    return <p className="text-muted">{messageOf(quote.error, 'Failed to load the summary')}</p>;
  }

  if (quote.status === 'loading') {
    return (
      <div role="status" aria-label="Loading the order summary" className="space-y-3">
        {Array.from({ length: lineCount }, (_, line) => (
          <Skeleton key={line} className="h-5" />
        ))}
        <Skeleton className="h-18" />
      </div>
    );
  }

  const { items, currency } = quote.data;
  return (
    <>
      <ul className="mb-4 space-y-3 border-b pb-4">
        {items.map(({ id, name, list_price, problem }) => (
          <li key={id} className="flex justify-between gap-4">
            <span className="min-w-0">{name ?? id}</span>
            {problem ? (
              <Badge tone="warning">{PROBLEMS[problem]}</Badge>
            ) : (
              <Amount value={list_price} currency={currency} />
            )}
          </li>
        ))}
      </ul>
      <Totals {...quote.data} />
    </>
  );
}
