import { Menu, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { User } from '#domain/accounts/user.ts';
import { currentMark, mainLinks, MENU_ITEM } from './site-links.ts';
import { useAccountParts } from './use-account-parts.ts';
import { useDisclosure } from './use-disclosure.ts';
import { VisitorLinks } from './visitor-links.tsx';

export function MobileMenu({ path, user }: { path: string; user: User | null }): ReactElement {
  const { open, wrapper, button, panel } = useDisclosure();
  const parts = useAccountParts(user !== null);
  const Icon = open ? X : Menu;
  return (
    <div {...wrapper} className="-mr-2 md:hidden">
      <button
        type="button"
        aria-label="Menu"
        {...button}
        className="grid size-10 place-items-center rounded-lg text-muted hover:text-ink"
      >
        <Icon className="size-5" />
      </button>
      <nav
        {...panel}
        aria-label="Menu"
        className="absolute inset-x-0 top-full max-h-[calc(100dvh-6rem)] overflow-y-auto border-y bg-surface p-3 shadow-2xl"
      >
        {open && (
          <>
            {mainLinks.map((link) => (
              <a
                key={link.href}
                href={link.href}
                aria-current={currentMark(link, path)}
                className={MENU_ITEM}
              >
                {link.label}
              </a>
            ))}
            <hr className="my-3" />
            {user ? (
              parts && <parts.AccountLinks user={user} />
            ) : (
              <div className="grid grid-cols-2 gap-3">
                <VisitorLinks />
              </div>
            )}
          </>
        )}
      </nav>
    </div>
  );
}
