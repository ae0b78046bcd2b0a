import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';

export function NotFoundScreen(): ReactElement {
  return (
    <EmptyState
      icon={SearchX}
      heading="h1"
      title="Page Not Found"
      action={
        <>
          <ButtonLink href="/">Return to Home</ButtonLink>
          <ButtonLink variant="secondary" href="/packages">
            Browse Scripts
          </ButtonLink>
          <Button variant="secondary" onClick={() => history.back()}>
            Go Back
          </Button>
        </>
      }
    >
      The admin has no screen at this address.{' '}
      <a href="/contact" className="inline-link">
        Contact our support team
      </a>
    </EmptyState>
  );
}
