import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { DiscordAdmin } from '#domain/discord/settings.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { api, apiReply } from '#web/api/client.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Button } from '#web/ui/button.tsx';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { type Figure, FigureCards } from '../kit/figure-cards.tsx';
import { formatCount } from '../kit/format-figures.ts';
import { LoadFailure } from '../kit/load-failure.tsx';
import { PageHeader } from '../kit/page-header.tsx';
import { toastFailure, toastSuccess } from '../kit/toast.ts';
import { useWrite } from '../kit/use-write.ts';
import { DiscordForm } from './discord-form.tsx';

type Members = DiscordAdmin['members'];

function figure(count: keyof Members, label: string, note: string): Figure<Members> {
  return { label, value: (members) => formatCount(members[count]), note: () => note };
}

const FIGURES = [
  figure('linked', 'Linked', 'Buyers with a Discord account'),
  figure('pending', 'Waiting', 'Roles still to be updated'),
  figure('not_member', 'Not in the server', 'When last checked'),
  figure('incomplete', 'Refused', 'A role could not be changed'),
];

function SyncButton(): ReactElement {
  const syncing = useWrite(() => apiReply('POST /admin/discord/sync'));
  return (
    <Button
      variant="secondary"
      busy={syncing.isPending}
      onClick={() =>
        syncing.mutate(undefined, {
          onSuccess: ({ message }) => toastSuccess(message),
          onError: (error) => toastFailure(error, 'Failed to start the sync'),
        })
      }
    >
      Sync Everyone
    </Button>
  );
}

function Refusal({ saved }: { saved: DiscordAdmin }): ReactElement | null {
  if (!saved.halted_because && saved.members.incomplete === 0) return null;
  return (
    <Alert
      tone="danger"
      title={saved.halted_because ? 'No roles are being updated' : 'Discord refused a role'}
    >
      {saved.halted_because} Use Test Connection to find the cause, mend it, and then choose Sync
      Everyone.
    </Alert>
  );
}

function isSyncing(saved: DiscordAdmin | undefined): boolean {
  return saved?.configured === true && !saved.halted_because && saved.members.pending > 0;
}

export function DiscordScreen(): ReactElement {
  const { data, error, refetch } = useQuery({
    queryKey: ['discord'],
    queryFn: () => api('GET /admin/discord'),
    gcTime: 0,
    refetchInterval: ({ state }) => isSyncing(state.data) && 5000,
  });

  return (
    <>
      <PageHeader
        title="Discord"
        description="Buyers link their account on their profile, and their roles follow their licences."
        actions={data?.configured && <SyncButton />}
      />
      {data ? (
        <div className="space-y-8">
          <Refusal saved={data} />
          {data.configured && <FigureCards figures={FIGURES} data={data.members} />}
          <DiscordForm saved={data} />
        </div>
      ) : error ? (
        <LoadFailure
          title="Failed to load Discord settings"
          detail={messageOf(error)}
          onRetry={refetch}
        />
      ) : (
        <div role="status" aria-label="Loading Discord settings" className="space-y-8">
          <Skeleton className="h-28" />
          <Skeleton className="h-120" />
        </div>
      )}
    </>
  );
}
