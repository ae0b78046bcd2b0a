import { Popover } from '@base-ui/react/popover';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { KeyDetails } from './key-details.tsx';

function LoadedKey({ id }: { id: string }): ReactElement {
  const { data, error } = useQuery({
    queryKey: ['licences', id],
    queryFn: () => api('GET /admin/licences/{id}', { params: { id } }),
    gcTime: 0,
  });
  if (data) return <KeyDetails licence={data} />;
  return error ? <Alert tone="danger">{messageOf(error)}</Alert> : <Skeleton className="h-15" />;
}

/** Shows a licence's key and servers only when asked, so that a shared screen gives none away. */
export function LicenceLink({ id, name }: { id: string; name: string }): ReactElement {
  return (
    <Popover.Root>
      <Popover.Trigger
        aria-label={`Show key and servers of ${name}`}
        className="rounded font-medium text-link hover:underline"
      >
        Show
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Positioner sideOffset={8} collisionPadding={16} className="z-50">
          <Popover.Popup className="max-h-96 w-96 max-w-[calc(100vw-2rem)] overflow-y-auto rounded-xl border bg-surface p-4 text-ink shadow-2xl">
            <Popover.Title className="mb-2 font-semibold">{name}</Popover.Title>
            <LoadedKey id={id} />
          </Popover.Popup>
        </Popover.Positioner>
      </Popover.Portal>
    </Popover.Root>
  );
}
