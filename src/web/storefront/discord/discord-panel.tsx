import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { useRequest } from '#web/api/use-request.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Button } from '#web/ui/button.tsx';
import { Panel } from '#web/ui/panel.tsx';
import { RetryAlert } from '#web/ui/retry-alert.tsx';
import { type DiscordState, loadDiscord } from './load-discord.ts';
import { RoleStatus } from './role-status.tsx';

/** Roles mostly arrive within a second. Each look is billed, so the looks thin out and end. */
const LOOK_AFTER_MS = [500, 1000, 2000, 3000, 5000, 10_000, 20_000, 60_000];

const actions = {
  async link() {
    location.assign((await api('POST /user/discord/authorization')).url);
  },
  sync: () => api('POST /user/discord/sync'),
  unlink: () => api('DELETE /user/discord'),
};

type Action = keyof typeof actions;

function reveal(panel: HTMLElement | null): void {
  panel?.scrollIntoView({ block: 'center' });
}

function Account({ state, refresh }: { state: DiscordState; refresh: () => void }): ReactElement {
  const { link, arrival } = state;
  const [problem, setProblem] = useState(arrival?.problem);
  const [running, setRunning] = useState<Action | null>(null);
  const [looks, setLooks] = useState(0);

  useEffect(() => {
    const delay = LOOK_AFTER_MS[looks];
    if (link?.status !== 'pending' || delay === undefined) return;
    const timer = setTimeout(() => {
      setLooks(looks + 1);
      refresh();
    }, delay);
    return () => clearTimeout(timer);
  }, [link, looks, refresh]);

  async function run(action: Action): Promise<void> {
    setRunning(action);
    setProblem(null);
    try {
      await actions[action]();
      setLooks(0);
      if (action !== 'link') refresh();
    } catch (error) {
      setProblem(messageOf(error));
    }
    setRunning(null);
  }

  const button = (action: Action, label: string) => (
    <Button variant="secondary" busy={running === action} onClick={() => void run(action)}>
      {label}
    </Button>
  );

  return (
    <Panel title="Discord" aria-label="Discord" ref={arrival ? reveal : undefined}>
      <div className="space-y-4">
        {problem && <Alert tone="danger">{problem}</Alert>}
        {link ? (
          <>
            <p className="text-sm wrap-anywhere text-muted">
              Linked to <strong className="font-semibold text-ink">@{link.username}</strong>.
              Unlinking or switching takes its roles back.
            </p>
            <RoleStatus
              status={link.status}
              roleCount={state.role_count}
              inviteUrl={state.invite_url}
            />
            <div className="flex flex-wrap gap-2">
              {state.available && button('sync', 'Get My Roles')}
              {state.available && button('link', 'Switch Account')}
              {button('unlink', 'Unlink')}
            </div>
          </>
        ) : (
          <div className="flex justify-between gap-4 max-sm:flex-col sm:items-center">
            <p className="text-sm text-muted">
              Link your account to get roles in our Discord server for the scripts that you own. We
              keep only your Discord name and ID.
            </p>
            {button('link', 'Link Discord')}
          </div>
        )}
      </div>
    </Panel>
  );
}

/** Takes no room until it is known that the store uses Discord. */
export function DiscordPanel(): ReactNode {
  const request = useRequest(loadDiscord);
  if (request.status === 'loading') return null;
  if (request.status === 'done') {
    const { data, refresh } = request;
    return (data.available || data.link) && <Account state={data} refresh={refresh} />;
  }
  return (
    <Panel title="Discord">
      <RetryAlert onRetry={request.retry}>{messageOf(request.error)}</RetryAlert>
    </Panel>
  );
}
