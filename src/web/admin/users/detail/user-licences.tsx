import { Link } from '@tanstack/react-router';
import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { orderNumber } from '#domain/orders/order-number.ts';
import type { AdminUser } from '#domain/users/admin-user.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { apiReply } from '#web/api/client.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Badge } from '#web/ui/badge.tsx';
import { Button } from '#web/ui/button.tsx';
import { ConfirmDialog } from '#web/ui/confirm-dialog.tsx';
import { formatDate } from '#web/ui/format-date.ts';
import { type Column, DataTable } from '../../kit/data-table.tsx';
import { NoRows, TableSection } from '../../kit/table-section.tsx';
import { toastSuccess } from '../../kit/toast.ts';
import { useWrite } from '../../kit/use-write.ts';
import { GrantDialog } from './grant-dialog.tsx';

type Licence = AdminUser['licences'][number];

const BADGES = {
  active: <Badge tone="success">Active</Badge>,
  suspended: <Badge tone="warning">Disputed</Badge>,
  revoked: <Badge>Revoked</Badge>,
};

const COLUMNS: Column<Licence>[] = [
  {
    header: 'Script',
    kind: 'main',
    cell: ({ name }) => <p className="truncate font-medium">{name}</p>,
  },
  { header: 'Status', cell: ({ status }) => BADGES[status] },
  {
    header: 'Order',
    cell: ({ order_id: id }) =>
      id ? (
        <Link
          to="/admin/purchases/$id"
          params={{ id }}
          className="rounded font-mono text-xs/5 font-medium text-link hover:underline"
        >
          {orderNumber(id)}
        </Link>
      ) : (
        'By hand'
      ),
  },
  { header: 'Granted', cell: (licence) => formatDate(licence.created_at) },
];

interface RevokeDialogProps {
  userId: string;
  licence: Licence;
  onClose: () => void;
}

function RevokeDialog({ userId, licence, onClose }: RevokeDialogProps): ReactElement {
  const revocation = useWrite(async () => {
    const params = { id: userId, licenceId: licence.id };
    const reply = await apiReply('DELETE /admin/users/{id}/licences/{licenceId}', { params });
    toastSuccess(reply.message);
    onClose();
  });
  return (
    <ConfirmDialog
      open
      title={`Revoke ${licence.name}`}
      description="They will no longer be able to download it. Nothing is refunded, and you can grant it again later."
      confirmLabel="Revoke"
      busy={revocation.isPending}
      onConfirm={() => revocation.mutate()}
      onCancel={onClose}
    >
      {revocation.error && <Alert tone="danger">{messageOf(revocation.error)}</Alert>}
    </ConfirmDialog>
  );
}

export function UserLicences({ user }: { user: AdminUser }): ReactElement {
  const [granting, setGranting] = useState(false);
  const [revoking, setRevoking] = useState<Licence | null>(null);

  const actions: Column<Licence> = {
    header: 'Actions',
    kind: 'actions',
    cell: (licence) =>
      licence.status !== 'revoked' && (
        <Button
          variant="ghost"
          size="sm"
          aria-label={`Revoke ${licence.name}`}
          onClick={() => setRevoking(licence)}
        >
          Revoke
        </Button>
      ),
  };

  return (
    <TableSection
      title="Licences"
      action={
        <Button variant="secondary" size="sm" onClick={() => setGranting(true)}>
          <Plus />
          Grant a Script
        </Button>
      }
    >
      <DataTable
        label="Licences"
        columns={[...COLUMNS, actions]}
        rows={user.licences}
        empty={<NoRows>No licences yet</NoRows>}
      />
      {granting && <GrantDialog user={user} onClose={() => setGranting(false)} />}
      {revoking && (
        <RevokeDialog userId={user.id} licence={revoking} onClose={() => setRevoking(null)} />
      )}
    </TableSection>
  );
}
