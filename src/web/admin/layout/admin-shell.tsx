import { Outlet, useRouter } from '@tanstack/react-router';
import { type ReactElement, useEffect, useRef } from 'react';
import { useAuth } from '#web/api/session.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { SiteIndicator } from '../site/site-indicator.tsx';
import { SidebarDrawer } from './sidebar-drawer.tsx';
import { Sidebar } from './sidebar.tsx';

function SignedInUser(): ReactElement | null {
  const { user } = useAuth();
  if (!user) return null;
  return (
    <a
      href="/profile"
      className="ml-auto flex h-8 min-w-0 items-center gap-2 rounded-lg text-sm font-medium hover:text-link"
    >
      <Avatar user={user} size="sm" />
      <span className="truncate">
        {`${user.first_name} ${user.last_name}`.trim() || user.username}
      </span>
    </a>
  );
}

export function AdminShell(): ReactElement {
  const router = useRouter();
  const main = useRef<HTMLElement>(null);

  // No page loads between screens, so the keyboard would otherwise stay on the old link.
  useEffect(
    () =>
      router.subscribe('onResolved', ({ fromLocation, pathChanged }) => {
        if (fromLocation && pathChanged) main.current?.focus({ preventScroll: true });
      }),
    [router],
  );

  return (
    <div className="lg:pl-60">
      <button
        type="button"
        onClick={() => main.current?.focus()}
        className="fixed top-3 left-3 z-50 rounded-lg bg-primary px-4 py-2 text-sm font-medium text-white not-focus:-translate-y-20"
      >
        Skip to content
      </button>
      <div className="fixed inset-y-0 left-0 max-lg:hidden">
        <Sidebar />
      </div>
      <header className="sticky top-0 z-20 border-b bg-surface">
        <div className="mx-auto flex h-14 max-w-[79rem] items-center gap-2 px-4 sm:px-8">
          <SidebarDrawer />
          <SiteIndicator />
          <SignedInUser />
        </div>
      </header>
      <main
        ref={main}
        tabIndex={-1}
        className="mx-auto max-w-[79rem] px-4 py-6 outline-none sm:px-8 sm:py-8"
      >
        <Outlet />
      </main>
    </div>
  );
}
