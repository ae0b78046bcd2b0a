import type { ReactElement } from 'react';
import type { DiscordLink } from '#domain/discord/link.ts';
import { Alert } from '#web/ui/alert.tsx';
import { buttonClass } from '#web/ui/button.tsx';

interface RoleStatusProps {
  status: DiscordLink['status'];
  roleCount: number;
  inviteUrl: string | null;
}

export function RoleStatus({ status, roleCount, inviteUrl }: RoleStatusProps): ReactElement {
  switch (status) {
    case 'pending':
      return <Alert>Your roles are being updated.</Alert>;
    case 'synced':
      return roleCount === 0 ? (
        <Alert>You have no roles yet. They arrive with your first script.</Alert>
      ) : (
        <Alert tone="success">
          You have {roleCount === 1 ? '1 role' : `${roleCount} roles`} from this store.
        </Alert>
      );
    case 'incomplete':
      return (
        <Alert tone="warning">
          Discord did not let us update all your roles. They will follow once we have mended that.
        </Alert>
      );
    case 'not_member':
      return (
        <Alert
          tone="warning"
          action={
            inviteUrl && (
              <a
                href={inviteUrl}
                target="_blank"
                rel="noreferrer"
                className={buttonClass({ size: 'sm' })}
              >
                Join the Server
              </a>
            )
          }
        >
          This account has not joined our Discord server. Join it, then choose Get My Roles.
        </Alert>
      );
  }
}
