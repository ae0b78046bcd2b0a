import { type ReactElement, useState } from 'react';
import { messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { useRequest } from '#web/api/use-request.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Button } from '#web/ui/button.tsx';
import { Panel } from '#web/ui/panel.tsx';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { TurnOff } from './turn-off.tsx';
import { TurnOn } from './turn-on.tsx';

const readStatus = () => api('GET /user/two-factor');

function Controls(): ReactElement {
  const request = useRequest(readStatus);
  const [change, setChange] = useState<'on' | 'off'>();
  const close = () => {
    setChange(undefined);
    request.refresh();
  };

  if (request.status === 'loading') return <Skeleton className="h-10" />;
  if (request.status === 'failed') {
    const retry = (
      <Button variant="secondary" size="sm" onClick={request.retry}>
        Check Again
      </Button>
    );
    return (
      <Alert tone="danger" action={retry}>
        {messageOf(request.error)}
      </Alert>
    );
  }
  if (change === 'on') return <TurnOn onClose={close} />;

  const { enabled, recoveryCodesLeft } = request.data;
  return (
    <div className="flex justify-between gap-4 max-sm:flex-col sm:items-center">
      <p className="text-sm text-muted">
        {enabled
          ? `On. Recovery codes left: ${recoveryCodesLeft}.`
          : 'Off. Turn it on, and signing in also takes a code from an app on your phone.'}
      </p>
      <Button variant="secondary" onClick={() => setChange(enabled ? 'off' : 'on')}>
        {enabled ? 'Turn Off' : 'Set Up'}
      </Button>
      {change === 'off' && <TurnOff onClose={close} />}
    </div>
  );
}

export function TwoFactorPanel(): ReactElement {
  return (
    <Panel title="Two-Factor Sign-In">
      <Controls />
    </Panel>
  );
}
