import { type ReactElement, useState } from 'react';
import type { User } from '#domain/accounts/user.ts';
import { signOut } from '#web/api/session.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { Spinner } from '#web/ui/spinner.tsx';
import { MENU_ITEM } from './site-links.ts';

export { Avatar };

/** The signed-in part of both menus. The user is null until the session has been read. */
export function AccountLinks({ user }: { user: User | null }): ReactElement {
  const [leaving, setLeaving] = useState(false);

  function leave(): void {
    setLeaving(true);
    void signOut();
  }

  return (
    <>
      <div className="flex items-center gap-3 px-3 py-2">
        {user && <Avatar user={user} className="md:hidden" />}
        <p className="min-w-0 text-xs text-muted">
          Signed in as{' '}
          <span className="block truncate text-sm font-medium text-ink">
            {user?.username ?? 'User'}
          </span>
        </p>
      </div>
      <a href="/profile" className={MENU_ITEM}>
        My Profile
      </a>
      <a href="/purchases" className={MENU_ITEM}>
        My Purchases
      </a>
      {user?.role === 'admin' && (
        <a href="/admin" className={MENU_ITEM}>
          Admin Dashboard
        </a>
      )}
      <hr className="my-1.5" />
      <button type="button" disabled={leaving} onClick={leave} className={MENU_ITEM}>
        Sign Out
        {leaving && <Spinner />}
      </button>
    </>
  );
}
