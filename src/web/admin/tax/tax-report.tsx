import { useQuery } from '@tanstack/react-query';
import { Landmark } from 'lucide-react';
import type { ReactElement } from 'react';
import { messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { saveFile } from '#web/api/save-file.ts';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { ChoiceField } from '../kit/choice-field.tsx';
import { LoadFailure } from '../kit/load-failure.tsx';
import { SaveFileButton } from '../kit/save-file-button.tsx';
import { QuarterTable } from './quarter-table.tsx';

interface TaxReportProps {
  /** Undefined for every year. */
  year: string | undefined;
  onYear: (year: string | undefined) => void;
}

export function TaxReport({ year, onYear }: TaxReportProps): ReactElement {
  const { data, error, isLoadingError, refetch } = useQuery({
    queryKey: ['tax', 'report'],
    queryFn: () => api('GET /admin/tax/report'),
  });
  if (isLoadingError) {
    return (
      <LoadFailure
        title="Failed to load the tax report"
        detail={messageOf(error)}
        onRetry={refetch}
      />
    );
  }

  const quarters = [...new Set(data?.map(({ quarter }) => quarter))];
  const years = new Set([
    ...quarters.map((quarter) => quarter.slice(0, 4)),
    ...(year ? [year] : []),
  ]);
  const shown = quarters.filter((quarter) => quarter.startsWith(year ?? ''));

  return (
    <div className="space-y-6">
      <div className="flex justify-between gap-2">
        <ChoiceField
          label="Year"
          hideLabel
          choices={[
            { value: '', label: 'All Years' },
            ...[...years].map((value) => ({ value, label: value })),
          ]}
          value={year ?? ''}
          onChange={(value) => onYear(value || undefined)}
        />
        <SaveFileButton save={() => saveFile('GET /admin/tax/report.csv', { query: { year } })}>
          Export CSV
        </SaveFileButton>
      </div>
      {!data && (
        <div role="status" aria-label="Loading the tax report">
          <Skeleton className="h-6 w-24" />
          <Skeleton className="mt-2 h-40" />
        </div>
      )}
      {data && shown.length === 0 && (
        <EmptyState icon={Landmark} title="Nothing to report">
          No invoice was issued {year ? `in ${year}` : 'so far'}.
        </EmptyState>
      )}
      {data &&
        shown.map((quarter) => (
          <QuarterTable
            key={quarter}
            quarter={quarter}
            rows={data.filter((row) => row.quarter === quarter)}
          />
        ))}
      <p className="max-w-3xl text-xs text-muted">
        Figures are invoices less credit notes, by the quarter (in UTC) in which each was issued. A
        sale is unconfirmed unless two of the billing address, the IP address and the means of
        payment agree on its country.
      </p>
    </div>
  );
}
