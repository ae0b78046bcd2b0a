import { Link, useLocation } from '@tanstack/react-router';
import { ArrowLeft, LogOut } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import { signOut } from '#web/api/session.ts';
import { useStoreProfile } from '../kit/store-profile.ts';
import { SECTIONS } from './sections.ts';

const ENTRY =
  'flex h-10 w-full lg:h-8 items-center gap-3 rounded-lg px-3 text-sm font-medium text-muted transition-colors *:size-4 hover:bg-raised hover:text-ink aria-[current]:bg-link/12 aria-[current]:text-ink aria-[current]:*:text-link';

/** `scrollIntoView` would also move the point from which the Tab key starts. */
function revealCurrent(list: HTMLElement): void {
  const entry = list.querySelector<HTMLElement>('[aria-current]');
  if (!entry) return;
  const top = entry.offsetTop - list.scrollTop;
  if (top < 0 || top + entry.offsetHeight > list.clientHeight) {
    list.scrollTo({ top: entry.offsetTop - list.clientHeight / 2 });
  }
}

export function Sidebar({ onNavigate }: { onNavigate?: () => void }): ReactElement {
  const store = useStoreProfile();
  const list = useRef<HTMLDivElement>(null);
  const path = useLocation({ select: ({ pathname }) => pathname });
  useEffect(() => {
    if (list.current) revealCurrent(list.current);
  }, [path]);

  return (
    <nav
      aria-label="Admin"
      data-theme="dark"
      className="flex h-full w-60 flex-col bg-surface px-3 pb-3 text-ink"
    >
      <div className="flex h-14 shrink-0 items-center gap-2.5 px-2 font-semibold tracking-tight">
        <img
          src={store.logo_url ?? '/favicon.svg'}
          alt=""
          className="size-7 shrink-0 rounded-md object-contain"
        />
        <span className="truncate">{store.name}</span>
      </div>
      <div
        ref={list}
        className="relative -mx-3 flex-1 space-y-3 overflow-y-auto mask-b-from-[calc(100%-2rem)] px-3 pt-1 pb-5"
      >
        {Object.entries(SECTIONS).map(([group, links]) => (
          <div key={group}>
            <p aria-hidden className="px-3 pb-1 text-xs text-muted">
              {group}
            </p>
            <ul aria-label={group}>
              {links.map(({ to, label, icon: Icon }) => (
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
          </div>
        ))}
      </div>
      <div className="border-t pt-2">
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
