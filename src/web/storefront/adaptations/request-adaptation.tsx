import { Wrench } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { StoreProfile } from '#domain/store/store-profile.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { Button } from '#web/ui/button.tsx';
import { notify } from '#web/ui/notify.ts';
import { useBusy } from '#web/ui/use-busy.ts';
import { useIsAdaptationOffered } from './offer.ts';
import { RequestDialog } from './request-dialog.tsx';

interface RequestAdaptationProps {
  script: { id: string; name: string };
  /** The element that names the script. */
  nameId: string;
}

/** For a script that the buyer owns. Draws nothing while adaptations are not offered. */
export function RequestAdaptation({ script, nameId }: RequestAdaptationProps): ReactElement | null {
  const isOffered = useIsAdaptationOffered();
  const [store, setStore] = useState<StoreProfile | null>(null);
  const [busy, run] = useBusy();
  if (!isOffered) return null;

  // How the store takes payments may have changed since the page was built.
  const open = () =>
    api('GET /store').then(setStore, (error: unknown) => notify('error', messageOf(error)));

  return (
    <>
      <Button
        variant="ghost"
        size="sm"
        busy={busy}
        aria-describedby={nameId}
        onClick={() => run(open())}
      >
        {!busy && <Wrench />}
        Request Adaptation
      </Button>
      {store && <RequestDialog script={script} store={store} onClose={() => setStore(null)} />}
    </>
  );
}
