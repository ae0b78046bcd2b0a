import { useQuery } from '@tanstack/react-query';
import { useParams } from '@tanstack/react-router';
import { Upload } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { ReleaseHistory } from '#domain/releases/release.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Button } from '#web/ui/button.tsx';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { BackLink } from '../kit/back-link.tsx';
import { LoadFailure } from '../kit/load-failure.tsx';
import { PageHeader } from '../kit/page-header.tsx';
import { PublishDialog } from './publish-dialog.tsx';
import { ReleaseCard } from './release-card.tsx';
import { useNotices } from './use-notices.ts';

function Standing({ script, releases }: ReleaseHistory): ReactElement | null {
  if (!releases.some(({ is_current }) => is_current)) {
    return (
      <Alert tone="warning" title="There is nothing to download">
        The script cannot be sold until you publish or restore a release.
      </Alert>
    );
  }
  if (script.status === 'archived') {
    return <Alert>This script is archived. Its owners still get its releases.</Alert>;
  }
  if (script.status !== 'inactive') return null;
  return <Alert>This script is inactive. To sell it, activate it in the list of scripts.</Alert>;
}

function describe({ script, owner_count: owners }: ReleaseHistory): string {
  return `${script.name} · ${owners.toLocaleString('en-US')} ${owners === 1 ? 'owner' : 'owners'}`;
}

export function ReleasesScreen(): ReactElement {
  const { id } = useParams({ from: '/admin/scripts/$id/releases' });
  const notices = useNotices(id);
  const [isPublishing, setIsPublishing] = useState(false);
  const {
    data: history,
    error,
    refetch,
  } = useQuery({
    queryKey: ['releases', id],
    queryFn: () => api('GET /admin/scripts/{id}/releases', { params: { id } }),
  });

  return (
    <>
      <PageHeader
        title="Releases"
        back={<BackLink to="/admin/scripts">Back to Scripts</BackLink>}
        description={<p className="min-h-5">{history && describe(history)}</p>}
        actions={
          history && (
            <Button onClick={() => setIsPublishing(true)}>
              <Upload />
              Publish Release
            </Button>
          )
        }
      />
      {history && (
        <div className="space-y-4">
          <Standing {...history} />
          {history.releases.map((release) => (
            <ReleaseCard
              key={release.id}
              history={history}
              release={release}
              notice={notices.find(({ release_id }) => release_id === release.id)}
            />
          ))}
          {isPublishing && (
            <PublishDialog history={history} onClose={() => setIsPublishing(false)} />
          )}
        </div>
      )}
      {!history && !error && (
        <div role="status" aria-label="Loading releases" className="space-y-4">
          <Skeleton className="h-64" />
          <Skeleton className="h-64" />
        </div>
      )}
      {!history && error && (
        <LoadFailure title="Failed to load releases" detail={messageOf(error)} onRetry={refetch} />
      )}
    </>
  );
}
