import { type ReactElement, useState } from 'react';
import { messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { useRequest } from '#web/api/use-request.ts';
import { Checkbox } from '#web/ui/field.tsx';
import { notify } from '#web/ui/notify.ts';
import { Panel } from '#web/ui/panel.tsx';
import { RetryAlert } from '#web/ui/retry-alert.tsx';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { useBusy } from '#web/ui/use-busy.ts';

const loadChoice = () => api('GET /user/release-mail');

function Choice({ saved }: { saved: boolean }): ReactElement {
  const [wanted, setWanted] = useState(saved);
  const [busy, run] = useBusy();

  async function choose(choice: boolean): Promise<void> {
    setWanted(choice);
    try {
      await api('PUT /user/release-mail', { body: { wanted: choice } });
      notify('success', `Mail about releases is ${choice ? 'on' : 'off'}`);
    } catch (error) {
      setWanted(!choice);
      notify('error', messageOf(error));
    }
  }

  return (
    <Checkbox
      label="Email me when a script that I own has a new release"
      hint="This includes security fixes. Receipts and mail about your account always arrive."
      checked={wanted}
      onChange={({ target }) => {
        if (!busy) run(choose(target.checked));
      }}
    />
  );
}

export function ReleaseMailPanel(): ReactElement {
  const choice = useRequest(loadChoice);
  return (
    <Panel title="Notifications">
      {choice.status === 'loading' && <Skeleton className="h-11.5 max-w-md" />}
      {choice.status === 'done' && <Choice saved={choice.data.wanted} />}
      {choice.status === 'failed' && (
        <RetryAlert onRetry={choice.retry}>{messageOf(choice.error)}</RetryAlert>
      )}
    </Panel>
  );
}
