import { Link } from '@tanstack/react-router';
import { ChevronRight, Wrench } from 'lucide-react';
import type { ReactElement } from 'react';
import { countOf } from '../kit/format-figures.ts';
import { useAdaptationSettings, useQueue } from './queries.ts';

/** A row of the dashboard's waiting work. Draws nothing while nothing waits. */
export function WaitingAdaptations({ className }: { className: string }): ReactElement | null {
  const waiting = useQueue('waiting', 1).data?.pagination.total ?? 0;
  const isPaused = useAdaptationSettings().data?.is_paused ?? false;
  if (waiting === 0 && !isPaused) return null;

  return (
    <Link to="/admin/adaptations" className={className}>
      <Wrench className="text-info" />
      {isPaused
        ? 'Adaptations need a price in your new currency'
        : `${countOf(waiting, 'adaptation')} to deliver`}
      <ChevronRight className="ml-auto text-muted" />
    </Link>
  );
}
