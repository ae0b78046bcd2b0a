import { Link, useNavigate, useSearch } from '@tanstack/react-router';
import { Package, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { ScriptSummary } from '#domain/catalogue/script.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { buttonClass } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { ChoiceField } from '../../kit/choice-field.tsx';
import { type Column, DataTable } from '../../kit/data-table.tsx';
import { FilterBar, SearchFilter } from '../../kit/filters.tsx';
import { LoadFailure } from '../../kit/load-failure.tsx';
import { PageHeader } from '../../kit/page-header.tsx';
import { TablePager } from '../../kit/table-pager.tsx';
import { ArchivedScripts } from '../../releases/archived-scripts.tsx';
import { PricingNotice } from '../pricing-notice.tsx';
import { useScripts } from '../queries.ts';
import { DeleteScriptDialog } from './delete-script-dialog.tsx';
import { ScriptActions } from './script-actions.tsx';
import { SCRIPT_COLUMNS } from './script-columns.tsx';
import { type ScriptFilters, SORTS, STATUS_FILTERS } from './script-filters.ts';
import { selectScripts } from './select-scripts.ts';

const PAGE_SIZE = 6;

function NoScripts({ filtered }: { filtered: boolean }): ReactElement {
  return (
    <EmptyState
      icon={Package}
      title="No scripts found"
      action={
        <Link
          to={filtered ? '/admin/scripts' : '/admin/scripts/new'}
          activeOptions={{ exact: true }}
          className={buttonClass({ variant: 'secondary' })}
        >
          {filtered ? 'Clear Filters' : 'Create the First Script'}
        </Link>
      }
    >
      {filtered ? 'Nothing matches this search and status.' : 'Your catalogue is empty so far.'}
    </EmptyState>
  );
}

export function ScriptsScreen(): ReactElement {
  const scripts = useScripts();
  const filters = useSearch({ from: '/admin/scripts' });
  const navigate = useNavigate({ from: '/admin/scripts' });
  const [deleting, setDeleting] = useState<ScriptSummary | null>(null);

  const matches = scripts.data && selectScripts(scripts.data, filters);
  const total = matches?.length ?? 0;
  const page = Math.max(1, Math.min(filters.page ?? 1, Math.ceil(total / PAGE_SIZE)));

  function filter(change: ScriptFilters): void {
    void navigate({
      search: (current) => ({ ...current, page: undefined, ...change }),
      replace: change.page === undefined,
      resetScroll: change.page !== undefined,
    });
  }

  const actions: Column<ScriptSummary> = {
    header: 'Actions',
    kind: 'actions',
    cell: (script) => <ScriptActions script={script} onDelete={() => setDeleting(script)} />,
    skeleton: <Skeleton className="h-4 w-40 shrink-0" />,
  };

  return (
    <>
      <PageHeader
        title="Scripts Management"
        description="Everything you sell, including drafts."
        actions={
          <Link to="/admin/scripts/new" className={buttonClass()}>
            <Plus />
            Add New Script
          </Link>
        }
      />
      <FilterBar>
        <SearchFilter
          label="Search scripts"
          value={filters.search ?? ''}
          onChange={(search) => filter({ search })}
        />
        <ChoiceField
          label="Status"
          hideLabel
          choices={STATUS_FILTERS}
          value={filters.status ?? 'all'}
          onChange={(status) => filter({ status })}
        />
        <ChoiceField
          label="Sort by"
          hideLabel
          choices={SORTS}
          value={filters.sort ?? 'newest'}
          onChange={(sort) => filter({ sort })}
        />
      </FilterBar>
      {scripts.isLoadingError ? (
        <LoadFailure
          title="Failed to load scripts data"
          detail={messageOf(scripts.error)}
          onRetry={scripts.refetch}
        />
      ) : (
        <DataTable
          label="Scripts"
          columns={[...SCRIPT_COLUMNS, actions]}
          rows={matches?.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)}
          empty={<NoScripts filtered={Boolean(scripts.data?.length)} />}
          footer={
            matches && (
              <TablePager
                page={page}
                pageSize={PAGE_SIZE}
                total={total}
                onChange={(next) => filter({ page: next })}
              />
            )
          }
        />
      )}
      <ArchivedScripts />
      <PricingNotice className="mt-4" />
      {deleting && <DeleteScriptDialog script={deleting} onClose={() => setDeleting(null)} />}
    </>
  );
}
