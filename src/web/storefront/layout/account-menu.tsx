import { ChevronDown } from 'lucide-react';
import type { ReactElement } from 'react';
import type { User } from '#domain/accounts/user.ts';
import { Button } from '#web/ui/button.tsx';
import { useAccountParts } from './use-account-parts.ts';
import { useDisclosure } from './use-disclosure.ts';

export function AccountMenu({ user }: { user: User | null }): ReactElement {
  const { open, wrapper, button, panel } = useDisclosure();
  const parts = useAccountParts(user !== null || open);
  return (
    <div {...wrapper} className="relative">
      <Button variant="ghost" {...button}>
        {user && parts ? (
          <parts.Avatar user={user} size="sm" />
        ) : (
          <span className="size-6 rounded-full bg-raised" />
        )}
        My Account
        <ChevronDown />
      </Button>
      <nav
        {...panel}
        aria-label="Account"
        className="absolute top-full right-0 mt-2 w-56 rounded-xl border bg-surface p-1.5 shadow-2xl"
      >
        {open && parts && <parts.AccountLinks user={user} />}
      </nav>
    </div>
  );
}
