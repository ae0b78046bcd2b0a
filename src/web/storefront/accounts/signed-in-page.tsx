import type { ComponentProps, ReactElement } from 'react';
import { RequireUser } from '#web/api/require-user.tsx';
import { ErrorBoundary } from '#web/ui/error-boundary.tsx';

/** The root of an island that only a signed-in user may see. */
export function SignedInPage(props: ComponentProps<typeof RequireUser>): ReactElement {
  return (
    <ErrorBoundary>
      <RequireUser {...props} />
    </ErrorBoundary>
  );
}
