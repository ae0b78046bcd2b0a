import { Link } from '@tanstack/react-router';
import type { ReactElement, ReactNode } from 'react';
import type { AdminScript } from '#domain/catalogue/script.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { buttonClass } from '#web/ui/button.tsx';
import { BackLink } from '../kit/back-link.tsx';
import { LoadFailure } from '../kit/load-failure.tsx';
import { PageHeader } from '../kit/page-header.tsx';
import { useScript } from './queries.ts';
import { StatusBadge } from './status-badge.tsx';

interface ScriptLoaderProps {
  id: string;
  title: string;
  actions: ReactNode;
  skeleton: ReactNode;
  children: (script: AdminScript) => ReactNode;
}

/** The heading, loading and error states that the screens about one script share. */
export function ScriptLoader(props: ScriptLoaderProps): ReactElement {
  const { id, title, actions, skeleton, children } = props;
  const { data, error, isFetchedAfterMount, refetch } = useScript(id);
  // An edit must not start from a copy that the previous screen loaded.
  const script = isFetchedAfterMount ? data : undefined;
  const reason = messageOf(error).replace(/\.( Please .*)?$/, '');

  return (
    <>
      <PageHeader
        title={title}
        back={<BackLink to="/admin/scripts">Back to Scripts</BackLink>}
        description={
          <span className="flex min-h-6 items-center gap-2">
            {script && (
              <>
                <span className="min-w-0">{script.name}</span>
                <StatusBadge status={script.status} />
              </>
            )}
          </span>
        }
        actions={script && actions}
      />
      {script && children(script)}
      {!script && !error && (
        <div role="status" aria-label="Loading script">
          {skeleton}
        </div>
      )}
      {!script && error && (
        <LoadFailure
          title="The script could not be opened"
          detail={`Failed to load script data: ${reason}. Please try again.`}
          retryLabel="Retry Loading"
          onRetry={refetch}
        >
          <Link
            to="/admin/scripts"
            activeOptions={{ exact: true }}
            className={buttonClass({ variant: 'secondary' })}
          >
            Return to Scripts
          </Link>
        </LoadFailure>
      )}
    </>
  );
}
