import type { MouseEvent, ReactElement } from 'react';
import { loginPath } from '#web/api/session.ts';
import { ButtonLink } from '#web/ui/button.tsx';

/** Signing in while shopping leads back to the same place, filters and tab included. */
function returnHere({ currentTarget }: MouseEvent<HTMLAnchorElement>): void {
  const { pathname, search, hash } = location;
  if (/^\/(packages|cart)\b/.test(pathname))
    currentTarget.href = loginPath(pathname + search + hash);
}

export function VisitorLinks(): ReactElement {
  return (
    <>
      <ButtonLink variant="ghost" href="/login" onClick={returnHere}>
        Login
      </ButtonLink>
      <ButtonLink variant="secondary" href="/register">
        Register
      </ButtonLink>
    </>
  );
}
