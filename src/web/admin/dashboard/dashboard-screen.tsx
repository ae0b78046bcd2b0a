import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { buttonClass } from '#web/ui/button.tsx';
import { FigureCards } from '../kit/figure-cards.tsx';
import { LoadFailure } from '../kit/load-failure.tsx';
import { PageHeader } from '../kit/page-header.tsx';
import { useStoreProfile } from '../kit/store-profile.ts';
import { AttentionList } from '../orders/attention-list.tsx';
import { FIGURES } from './dashboard-figures.ts';
import { DashboardTables } from './dashboard-tables.tsx';
import { WaitingWork } from './waiting-work.tsx';

const RETRIES = { retry: 3, retryDelay: 3000 };

export function DashboardScreen(): ReactElement {
  const store = useStoreProfile();
  const { data, error, refetch } = useQuery({
    queryKey: ['stats'],
    queryFn: () => api('GET /admin/stats', {}, { retry: false }),
    ...RETRIES,
  });

  return (
    <>
      <PageHeader
        title="Dashboard"
        description={`Welcome back. Here is how ${store.name} is doing.`}
        actions={
          <Link to="/admin/scripts/new" className={buttonClass()}>
            <Plus />
            Add New Script
          </Link>
        }
      />
      <div className="mb-6">
        {error && !data ? (
          <LoadFailure
            title="Failed to load dashboard data"
            detail={messageOf(error)}
            onRetry={refetch}
          />
        ) : (
          <FigureCards figures={FIGURES} data={data} />
        )}
      </div>
      <AttentionList />
      <WaitingWork />
      {(data || !error) && (
        <div className="space-y-6">
          <DashboardTables stats={data} />
        </div>
      )}
    </>
  );
}
