import { GitCompareArrows } from 'lucide-react';
import { type ReactElement, useCallback, useState } from 'react';
import { defaultComparison, type OwnedReleases } from '#domain/updates/standing.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { useRequest } from '#web/api/use-request.ts';
import { Alert } from '#web/ui/alert.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { SelectField } from '#web/ui/field.tsx';
import { RetryAlert } from '#web/ui/retry-alert.tsx';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { ComparisonView } from './comparison-view.tsx';

function LoadedComparison({ id, from, to }: Record<'id' | 'from' | 'to', string>): ReactElement {
  const comparison = useRequest(
    useCallback(
      () => api('GET /user/scripts/{id}/changes', { params: { id }, query: { from, to } }),
      [id, from, to],
    ),
  );

  if (comparison.status === 'done') return <ComparisonView comparison={comparison.data} />;
  if (comparison.status === 'loading') {
    return (
      <div role="status" aria-label="Comparing the releases" className="space-y-4">
        <Skeleton className="h-36 rounded-xl" />
        <Skeleton className="h-72 rounded-xl" />
      </div>
    );
  }
  return (
    <RetryAlert title="The releases could not be compared" onRetry={comparison.retry}>
      {messageOf(comparison.error)}
    </RetryAlert>
  );
}

export function WhatChanged({ script }: { script: OwnedReleases }): ReactElement {
  // Kept from the first load, so that the diff stays on screen once its release is downloaded.
  const [start] = useState(script);
  const [pair, setPair] = useState(defaultComparison(start));
  const choices = script.releases.filter(
    ({ id, withdrawn }) => !withdrawn || id === start.downloaded?.id,
  );

  if (!pair || choices.length < 2) {
    return (
      <EmptyState icon={GitCompareArrows} title="Nothing to compare yet">
        When there is another release, you will see here what it changes in your config and SQL.
      </EmptyState>
    );
  }

  const picker = (side: keyof typeof pair, label: string) => (
    <SelectField
      label={label}
      value={pair[side]}
      onChange={({ target }) => setPair({ ...pair, [side]: target.value })}
    >
      {choices.map(({ id, version, is_current, withdrawn }) => (
        <option key={id} value={id}>
          v{version}
          {is_current && ' (current)'}
          {withdrawn && ' (withdrawn)'}
        </option>
      ))}
    </SelectField>
  );

  return (
    <div className="min-w-0 space-y-4">
      <div className="grid grid-cols-2 gap-4 sm:max-w-md">
        {picker('from', 'Compare from')}
        {picker('to', 'Compare to')}
      </div>
      {pair.from === pair.to ? (
        <Alert>Choose two different releases to see what changed between them.</Alert>
      ) : (
        <LoadedComparison key={pair.from + pair.to} id={script.id} {...pair} />
      )}
    </div>
  );
}
