import { LoaderCircle } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import type { Role } from '#domain/accounts/user.ts';
import { notifyAfterNavigation } from '#web/ui/notify.ts';
import { $auth, loginPath, refreshUser, useAuth } from './session.ts';

interface RequireUserProps {
  role?: Role;
  /** The store's name, for the loading screen. */
  brand?: string;
  /** A warning that follows a visitor to the sign-in page. */
  signInWarning?: string;
  children: ReactNode;
}

function LoadingScreen({ brand }: { brand?: string }): ReactNode {
  return (
    <div role="status" className="flex min-h-[70vh] flex-col items-center justify-center px-4">
      <LoaderCircle aria-hidden className="size-6 text-link motion-safe:animate-spin" />
      <p className="mt-4 text-xl font-semibold">Loading</p>
      {brand && <p className="mt-1 text-sm font-medium">{brand}</p>}
      <p className="mt-1 text-sm text-muted">Verifying your credentials</p>
    </div>
  );
}

/** The cached role may predate a promotion, so the server is asked before anyone is turned away. */
async function turnAwayUnless(role: Role): Promise<void> {
  await refreshUser();
  const { user } = $auth.get();
  if (user && user.role !== role) location.replace('/');
}

/** Sends visitors to sign in, and users without the role home. The API enforces both again. */
export function RequireUser({ role, brand, signInWarning, children }: RequireUserProps): ReactNode {
  const { user, initialized, error } = useAuth();
  const isVisitor = initialized && !user;
  const missingRole = user && role !== user.role ? role : undefined;

  useEffect(() => {
    if (!isVisitor) return;
    const warning = error ?? signInWarning;
    if (warning) notifyAfterNavigation('warning', warning);
    location.replace(loginPath(location.pathname + location.search + location.hash));
  }, [isVisitor, error, signInWarning]);

  useEffect(() => {
    if (missingRole) void turnAwayUnless(missingRole);
  }, [missingRole]);

  return user && !missingRole ? children : <LoadingScreen brand={brand} />;
}
