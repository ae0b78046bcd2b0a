import { RefreshCw } from 'lucide-react';
import { type ReactElement, useCallback, useState } from 'react';
import type { Success } from '#domain/api/envelope.ts';
import { describeServerUse, type Licence } from '#domain/licences/licence.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { api, apiReply } from '#web/api/client.ts';
import { useRequest } from '#web/api/use-request.ts';
import { Button } from '#web/ui/button.tsx';
import { ConfirmDialog } from '#web/ui/confirm-dialog.tsx';
import { CopyButton } from '#web/ui/copy-button.tsx';
import { notify } from '#web/ui/notify.ts';
import { ServerList } from '#web/ui/server-list.tsx';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { useBusy } from '#web/ui/use-busy.ts';

function KeyAndServers({ loaded }: { loaded: Licence }): ReactElement {
  const [licence, setLicence] = useState(loaded);
  const [confirming, setConfirming] = useState(false);
  const [busy, run] = useBusy();
  const id = licence.script_id;

  async function apply(change: Promise<Success<Licence>>): Promise<void> {
    try {
      const { data, message } = await change;
      setLicence(data);
      notify('success', message);
    } catch (error) {
      notify('error', messageOf(error));
    }
    setConfirming(false);
  }

  const rotate = () => apiReply('POST /user/scripts/{id}/licence/rotate', { params: { id } });
  const remove = (serverId: string) =>
    apiReply('DELETE /user/scripts/{id}/licence/servers/{serverId}', { params: { id, serverId } });

  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <div className="mr-auto min-w-0">
          <p className="text-xs text-muted">Licence key · used on {describeServerUse(licence)}</p>
          <code className="font-mono text-sm wrap-anywhere select-all">{licence.key}</code>
        </div>
        <div className="flex gap-2">
          <CopyButton text={licence.key} label="Copy key" />
          <Button variant="ghost" size="sm" onClick={() => setConfirming(true)}>
            <RefreshCw />
            Rotate
          </Button>
        </div>
      </div>
      {licence.servers.length > 0 && (
        <div className="mt-3 -mb-2 border-t">
          <ServerList
            servers={licence.servers}
            action={(server) => (
              <Button
                variant="ghost"
                size="sm"
                aria-label={`Remove ${server.address}`}
                disabled={busy}
                onClick={() => run(apply(remove(server.id)))}
              >
                Remove
              </Button>
            )}
          />
        </div>
      )}
      <ConfirmDialog
        open={confirming}
        title="Rotate this key?"
        description="The old key stops working at once, and its servers are removed. Put the new key on each server that you run."
        confirmLabel="Rotate Key"
        busy={busy}
        onConfirm={() => run(apply(rotate()))}
        onCancel={() => setConfirming(false)}
      />
    </>
  );
}

/** The signed-in owner's key for one script. */
export function LicenceKey({ scriptId }: { scriptId: string }): ReactElement {
  const licence = useRequest(
    useCallback(
      () => api('GET /user/scripts/{id}/licence', { params: { id: scriptId } }),
      [scriptId],
    ),
  );
  return (
    <div role="group" aria-label="Licence key" className="w-full rounded-lg border px-3 py-2.5">
      {licence.status === 'loading' && <Skeleton className="h-10 w-64 max-w-full" />}
      {licence.status === 'failed' && (
        <div role="alert" className="flex min-h-10 items-center justify-between gap-3 text-sm">
          {messageOf(licence.error, 'The licence key could not be loaded.')}
          <Button variant="secondary" size="sm" onClick={licence.retry}>
            Try Again
          </Button>
        </div>
      )}
      {licence.status === 'done' && <KeyAndServers key={licence.data.id} loaded={licence.data} />}
    </div>
  );
}
