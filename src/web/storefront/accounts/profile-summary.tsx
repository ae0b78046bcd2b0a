import type { ReactElement } from 'react';
import type { User } from '#domain/accounts/user.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { Badge } from '#web/ui/badge.tsx';
import { ButtonLink } from '#web/ui/button.tsx';
import { formatDate } from '#web/ui/format-date.ts';
import { Panel } from '#web/ui/panel.tsx';
import { resendPath } from './return-target.ts';

export function ProfileSummary({ user }: { user: User }): ReactElement {
  const name = `${user.first_name} ${user.last_name}`.trim();
  return (
    <Panel aria-label="Account summary">
      <div className="flex flex-col items-center text-center wrap-anywhere">
        <Avatar user={user} size="lg" />
        <h2 className="mt-4 text-xl font-semibold tracking-tight">{user.username}</h2>
        <p className="mt-0.5 text-sm text-muted">{user.email}</p>
        <div className="mt-3 flex gap-2 empty:hidden">
          {user.role === 'admin' && <Badge tone="primary">Administrator</Badge>}
          {!user.email_verified && <Badge tone="warning">Unverified</Badge>}
        </div>
        {!user.email_verified && (
          <a href={resendPath(user.email)} className="mt-3 text-sm inline-link">
            Resend Verification Email
          </a>
        )}
      </div>
      <dl className="mt-5 space-y-3 border-t pt-5 text-sm *:flex *:justify-between *:gap-4">
        <div>
          <dt className="text-muted">Name</dt>
          <dd className="text-right wrap-anywhere">{name || 'Not set'}</dd>
        </div>
        <div>
          <dt className="text-muted">Member since</dt>
          <dd>{user.created_at ? formatDate(user.created_at) : 'N/A'}</dd>
        </div>
      </dl>
      <ButtonLink variant="secondary" href="/purchases" className="mt-5 w-full">
        View My Purchases
      </ButtonLink>
    </Panel>
  );
}
