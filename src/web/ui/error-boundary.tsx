import { TriangleAlert } from 'lucide-react';
import { Component, type ReactElement, type ReactNode } from 'react';
import { Button, ButtonLink } from './button.tsx';
import { EmptyState } from './empty-state.tsx';

export function ErrorScreen(): ReactElement {
  return (
    <div role="alert" className="page-container py-12">
      <EmptyState
        icon={TriangleAlert}
        title="Unexpected Application Error!"
        action={
          <>
            <Button onClick={() => location.reload()}>Reload Page</Button>
            <ButtonLink variant="secondary" href="/">
              Return to Home
            </ButtonLink>
          </>
        }
      >
        This page ran into a problem. Reloading it usually helps.
      </EmptyState>
    </div>
  );
}

interface ErrorBoundaryProps {
  /** Shown instead of the error screen, when only a small part of a page is at stake. */
  fallback?: ReactNode;
  children: ReactNode;
}

/** Without a boundary, React answers an error by leaving the island blank. */
export class ErrorBoundary extends Component<ErrorBoundaryProps, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    const { fallback = <ErrorScreen />, children } = this.props;
    return this.state.failed ? fallback : children;
  }
}
