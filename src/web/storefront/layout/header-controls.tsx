import { ShoppingCart } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { useAuth } from '#web/api/session.ts';
import { useCart } from '../cart/cart-store.ts';
import { AccountMenu } from './account-menu.tsx';
import { MobileMenu } from './mobile-menu.tsx';
import { VisitorLinks } from './visitor-links.tsx';

function CartLink(): ReactElement {
  const count = useCart().length;
  return (
    <a
      href="/cart"
      aria-label={count === 0 ? 'Cart' : `Cart, ${count} ${count === 1 ? 'item' : 'items'}`}
      className="relative grid size-10 place-items-center rounded-lg text-muted transition-colors hover:bg-raised hover:text-ink"
    >
      <ShoppingCart className="size-5" />
      {count > 0 && (
        <span className="absolute -top-0.5 -right-0.5 grid h-4.5 min-w-4.5 place-items-center rounded-full bg-primary px-1 text-xs leading-none font-semibold text-white tabular-nums">
          {count}
        </span>
      )}
    </a>
  );
}

/** Both account controls are in the HTML. `data-session` picks one before the first paint. */
export function HeaderControls({ path }: { path: string }): ReactElement {
  const { user, initialized, isAuthenticated } = useAuth();

  useEffect(() => {
    if (initialized) document.documentElement.toggleAttribute('data-session', isAuthenticated);
  }, [initialized, isAuthenticated]);

  return (
    <div className="ml-auto flex items-center gap-1">
      <CartLink />
      <div className="max-md:hidden">
        <div className="flex gap-2 has-session:hidden">
          <VisitorLinks />
        </div>
        <div className="-mr-4 hidden has-session:block">
          <AccountMenu user={user} />
        </div>
      </div>
      <MobileMenu path={path} user={user} />
    </div>
  );
}
