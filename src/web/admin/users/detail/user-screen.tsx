import { useQuery } from '@tanstack/react-query';
import { Link, useNavigate, useParams } from '@tanstack/react-router';
import { UserX } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { AdminUser } from '#domain/users/admin-user.ts';
import { failedWith, messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { buttonClass } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { BackLink } from '../../kit/back-link.tsx';
import { LoadFailure } from '../../kit/load-failure.tsx';
import { PageHeader } from '../../kit/page-header.tsx';
import { DeleteUserDialog } from '../delete-user-dialog.tsx';
import { UserActions } from '../user-actions.tsx';
import { nameOf } from '../user-labels.tsx';
import { OpenInvitation } from './open-invitation.tsx';
import { UserDiscord } from './user-discord.tsx';
import { UserDownloads } from './user-downloads.tsx';
import { UserFacts } from './user-facts.tsx';
import { UserLicences } from './user-licences.tsx';
import { UserNotes } from './user-notes.tsx';
import { UserOrders } from './user-orders.tsx';

const BACK = <BackLink to="/admin/users">Back to Users</BackLink>;
const PANELS = 'grid grid-cols-1 gap-6 md:grid-cols-2';

function UserDetail({ user }: { user: AdminUser }): ReactElement {
  const navigate = useNavigate();
  const [deleting, setDeleting] = useState(false);
  return (
    <>
      <PageHeader
        title={nameOf(user)}
        description={<span className="wrap-anywhere">{user.email}</span>}
        back={BACK}
        actions={<UserActions user={user} onDelete={() => setDeleting(true)} />}
      />
      <div className="space-y-6">
        {user.invited && <OpenInvitation userId={user.id} />}
        <div className={PANELS}>
          <UserFacts user={user} />
          <UserNotes user={user} />
        </div>
        {user.discord && <UserDiscord userId={user.id} link={user.discord} />}
        <UserOrders userId={user.id} />
        <UserLicences user={user} />
        <UserDownloads user={user} />
      </div>
      {deleting && (
        <DeleteUserDialog
          user={user}
          onDeleted={() => navigate({ to: '/admin/users', replace: true, ignoreBlocker: true })}
          onCancel={() => setDeleting(false)}
        />
      )}
    </>
  );
}

export function UserScreen(): ReactElement {
  const { id } = useParams({ from: '/admin/users/$id' });
  const { data, error, refetch } = useQuery({
    queryKey: ['user', id],
    queryFn: () => api('GET /admin/users/{id}', { params: { id } }),
    gcTime: 0,
  });

  if (failedWith(error, 'not_found')) {
    return (
      <EmptyState
        icon={UserX}
        heading="h1"
        title="User not found"
        action={
          <Link to="/admin/users" className={buttonClass({ variant: 'secondary' })}>
            Back to Users
          </Link>
        }
      >
        The account may have been deleted.
      </EmptyState>
    );
  }
  if (data) return <UserDetail key={id} user={data} />;

  return (
    <>
      <PageHeader title="User" description={<Skeleton className="h-5 w-48" />} back={BACK} />
      {error ? (
        <LoadFailure title="Failed to load user data" detail={messageOf(error)} onRetry={refetch} />
      ) : (
        <div role="status" aria-label="Loading" className={PANELS}>
          <Skeleton className="h-116" />
          <Skeleton className="h-116" />
          <Skeleton className="col-span-full h-40" />
        </div>
      )}
    </>
  );
}
