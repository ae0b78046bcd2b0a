import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { Plus, Users } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { AdminUserSummary } from '#domain/users/admin-user.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { saveFile } from '#web/api/save-file.ts';
import { Button } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { DataTable } from '../../kit/data-table.tsx';
import { LoadFailure } from '../../kit/load-failure.tsx';
import { PageHeader } from '../../kit/page-header.tsx';
import { SaveFileButton } from '../../kit/save-file-button.tsx';
import { TablePager } from '../../kit/table-pager.tsx';
import { usePageInRange } from '../../kit/use-page-in-range.ts';
import { DeleteUserDialog } from '../delete-user-dialog.tsx';
import type { UserListFilters } from '../user-filters.ts';
import { InviteDialog } from './invite-dialog.tsx';
import { userColumns } from './user-columns.tsx';
import { UserFilterBar } from './user-filter-bar.tsx';

export function UsersScreen(): ReactElement {
  const filters = useSearch({ from: '/admin/users' });
  const navigate = useNavigate({ from: '/admin/users' });
  const [inviting, setInviting] = useState(false);
  const [deleting, setDeleting] = useState<AdminUserSummary | null>(null);
  const list = useQuery({
    queryKey: ['users', filters],
    queryFn: ({ signal }) =>
      api(
        'GET /admin/users',
        { query: { ...filters, page: filters.page?.toString() } },
        { signal },
      ),
    placeholderData: keepPreviousData,
  });
  const pagination = list.data?.pagination;

  function filter(change: UserListFilters, replace = true): void {
    void navigate({
      search: (current) => ({ ...current, page: undefined, ...change }),
      replace,
      resetScroll: !replace,
    });
  }
  usePageInRange(pagination, (page) => filter({ page }));

  return (
    <>
      <PageHeader
        title="Users"
        description="Everyone who has an account."
        actions={
          <>
            <SaveFileButton save={() => saveFile('GET /admin/exports/customers.csv')}>
              Export CSV
            </SaveFileButton>
            <Button onClick={() => setInviting(true)}>
              <Plus />
              Add New User
            </Button>
          </>
        }
      />
      <UserFilterBar filters={filters} onChange={filter} />
      {list.isLoadingError ? (
        <LoadFailure
          title="Failed to load users data"
          detail={messageOf(list.error)}
          onRetry={list.refetch}
        />
      ) : (
        <DataTable
          label="Users"
          columns={userColumns(setDeleting)}
          rows={list.data?.users}
          skeletonRows={10}
          empty={
            <EmptyState
              icon={Users}
              title="No users found"
              action={
                <Button variant="secondary" onClick={() => void navigate({ search: {} })}>
                  Clear Filters
                </Button>
              }
            >
              Nobody matches this search, role and status.
            </EmptyState>
          }
          footer={
            pagination && (
              <TablePager
                page={pagination.page}
                pageSize={pagination.limit}
                total={pagination.total}
                onChange={(page) => filter({ page }, false)}
              />
            )
          }
        />
      )}
      {inviting && <InviteDialog onClose={() => setInviting(false)} />}
      {deleting && (
        <DeleteUserDialog
          user={deleting}
          onDeleted={() => setDeleting(null)}
          onCancel={() => setDeleting(null)}
        />
      )}
    </>
  );
}
