import { Link, linkOptions } from '@tanstack/react-router';
import {
  Activity,
  ArrowLeft,
  ChartColumn,
  History,
  Inbox,
  Landmark,
  LayoutDashboard,
  LogOut,
  Package,
  Receipt,
  Settings,
  Tags,
  Users,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { signOut } from '#web/api/session.ts';
import { useStoreProfile } from '../kit/store-profile.ts';

const SECTIONS = linkOptions([
  { to: '/admin', label: 'Dashboard', icon: LayoutDashboard },
  { to: '/admin/scripts', label: 'Scripts', icon: Package },
  { to: '/admin/categories', label: 'Categories', icon: Tags },
  { to: '/admin/purchases', label: 'Purchases', icon: Receipt },
  { to: '/admin/users', label: 'Users', icon: Users },
  { to: '/admin/messages', label: 'Messages', icon: Inbox },
  { to: '/admin/statistics', label: 'Statistics', icon: ChartColumn },
  { to: '/admin/tax', label: 'Tax', icon: Landmark },
  { to: '/admin/settings', label: 'Settings', icon: Settings },
  { to: '/admin/diagnostics', label: 'Diagnostics', icon: Activity },
  { to: '/admin/audit', label: 'Audit Log', icon: History },
]);

const ENTRY =
  'flex h-10 w-full items-center gap-3 rounded-lg px-3 text-sm font-medium text-muted transition-colors *:size-4 hover:bg-raised hover:text-ink aria-[current]:bg-link/12 aria-[current]:text-ink aria-[current]:*:text-link';

export function Sidebar({ onNavigate }: { onNavigate?: () => void }): ReactElement {
  const store = useStoreProfile();
  return (
    <nav
      aria-label="Admin"
      data-theme="dark"
      className="flex h-full w-60 flex-col overflow-y-auto bg-surface px-3 pb-3 text-ink"
    >
      <div className="mb-2 flex h-14 shrink-0 items-center gap-2.5 px-2 font-semibold tracking-tight">
        <img
          src={store.logo_url ?? '/favicon.svg'}
          alt=""
          className="size-7 shrink-0 rounded-md object-contain"
        />
        <span className="truncate">{store.name}</span>
      </div>
      <ul className="flex-1 space-y-0.5">
        {SECTIONS.map(({ to, label, icon: Icon }) => (
          <li key={to}>
            <Link
              to={to}
              activeOptions={{ exact: to === '/admin', includeSearch: false }}
              onClick={onNavigate}
              className={ENTRY}
            >
              <Icon />
              {label}
            </Link>
          </li>
        ))}
      </ul>
      <div className="mt-3 space-y-0.5 border-t pt-3">
        <a href="/" className={ENTRY}>
          <ArrowLeft />
          Back to Website
        </a>
        <button type="button" onClick={() => void signOut('/login')} className={ENTRY}>
          <LogOut />
          Logout
        </button>
      </div>
    </nav>
  );
}
