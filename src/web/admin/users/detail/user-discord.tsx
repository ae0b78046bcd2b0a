import { type ReactElement, useState } from 'react';
import type { DiscordLink } from '#domain/discord/link.ts';
import { api } from '#web/api/client.ts';
import { Badge, type BadgeTone } from '#web/ui/badge.tsx';
import { Button } from '#web/ui/button.tsx';
import { ConfirmDialog } from '#web/ui/confirm-dialog.tsx';
import { formatDate } from '#web/ui/format-date.ts';
import { Panel } from '#web/ui/panel.tsx';
import { FactList } from '../../kit/fact-list.tsx';
import { toastFailure, toastSuccess } from '../../kit/toast.ts';
import { useWrite } from '../../kit/use-write.ts';

const STATUSES: Record<DiscordLink['status'], [BadgeTone, string]> = {
  pending: ['info', 'Being updated'],
  synced: ['success', 'Up to date'],
  not_member: ['warning', 'Not in the server'],
  incomplete: ['danger', 'Refused by Discord'],
};

export function UserDiscord({ userId, link }: { userId: string; link: DiscordLink }): ReactElement {
  const [asking, setAsking] = useState(false);
  const unlinking = useWrite(async () => {
    await api('DELETE /admin/users/{id}/discord', { params: { id: userId } });
    toastSuccess('Discord account unlinked');
  });
  const [tone, status] = STATUSES[link.status];

  return (
    <Panel
      title="Discord"
      aria-label="Discord"
      action={
        <Button variant="secondary" size="sm" onClick={() => setAsking(true)}>
          Unlink
        </Button>
      }
    >
      <FactList
        facts={{
          Username: <span className="wrap-anywhere">@{link.username}</span>,
          'Display Name': <span className="wrap-anywhere">{link.display_name}</span>,
          'Discord ID': <span className="font-mono text-xs font-normal">{link.id}</span>,
          Linked: formatDate(link.linked_at),
          Roles: <Badge tone={tone}>{status}</Badge>,
        }}
      />
      <ConfirmDialog
        open={asking}
        title={`Unlink @${link.username}?`}
        description="It loses the store's roles, and can then be linked to any account here."
        confirmLabel="Unlink"
        busy={unlinking.isPending}
        onConfirm={() =>
          unlinking.mutate(undefined, {
            onError: (error) => toastFailure(error, 'Failed to unlink the account'),
          })
        }
        onCancel={() => setAsking(false)}
      />
    </Panel>
  );
}
