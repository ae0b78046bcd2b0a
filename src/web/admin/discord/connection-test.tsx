import type { ReactElement } from 'react';
import { messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Button, buttonClass } from '#web/ui/button.tsx';
import { useWrite } from '../kit/use-write.ts';

interface ConnectionTestProps {
  installUrl: string;
  /** Whether the form differs from what is saved. */
  isStale: boolean;
}

export function ConnectionTest({ installUrl, isStale }: ConnectionTestProps): ReactElement {
  // The seller may just have changed something at Discord, so the roles are read again too.
  const test = useWrite(() => api('POST /admin/discord/test'));
  const problems = test.error ? [messageOf(test.error)] : test.data?.problems;

  return (
    <div className="space-y-4 border-t pt-5">
      <div className="flex flex-wrap items-center gap-2">
        <a
          href={installUrl}
          target="_blank"
          rel="noreferrer"
          className={buttonClass({ variant: 'secondary', size: 'sm' })}
        >
          Add Bot to Server
        </a>
        <Button
          variant="secondary"
          size="sm"
          busy={test.isPending}
          disabled={isStale}
          onClick={() => test.mutate()}
        >
          Test Connection
        </Button>
        {isStale && <p className="text-xs text-muted">Save first: it tests the saved settings.</p>}
      </div>
      {problems?.length === 0 && (
        <Alert tone="success">The bot is in the server, and can give every chosen role.</Alert>
      )}
      {problems && problems.length > 0 && (
        <Alert tone="danger" className="wrap-anywhere">
          <ul className="space-y-1">
            {problems.map((problem) => (
              <li key={problem}>{problem}</li>
            ))}
          </ul>
        </Alert>
      )}
    </div>
  );
}
