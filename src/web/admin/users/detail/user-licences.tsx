import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { AdminUser } from '#domain/users/admin-user.ts';
import { apiReply } from '#web/api/client.ts';
import { Button } from '#web/ui/button.tsx';
import { formatDate } from '#web/ui/format-date.ts';
import { type Column, DataTable } from '../../kit/data-table.tsx';
import { RevokeDialog } from '../../kit/revoke-dialog.tsx';
import { NoRows, TableSection } from '../../kit/table-section.tsx';
import { LicenceLink } from '../../licences/licence-link.tsx';
import { LicenceStatus } from '../../licences/licence-status.tsx';
import { OrderLink } from '../../orders/order-link.tsx';
import { GrantDialog } from './grant-dialog.tsx';

type Licence = AdminUser['licences'][number];

const COLUMNS: Column<Licence>[] = [
  {
    header: 'Script',
    kind: 'main',
    cell: ({ name }) => <p className="truncate font-medium">{name}</p>,
  },
  { header: 'Status', cell: ({ status }) => <LicenceStatus status={status} /> },
  {
    header: 'Order',
    cell: ({ order_id: id }) => (id ? <OrderLink id={id} /> : 'By hand'),
  },
  { header: 'Key', cell: (licence) => <LicenceLink id={licence.id} name={licence.name} /> },
  { header: 'Granted', cell: (licence) => formatDate(licence.created_at) },
];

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
        <RevokeDialog
          name={revoking.name}
          consequence="They will no longer be able to download it. Nothing is refunded, and you can grant it again later."
          revoke={() =>
            apiReply('DELETE /admin/users/{id}/licences/{licenceId}', {
              params: { id: user.id, licenceId: revoking.id },
            })
          }
          onClose={() => setRevoking(null)}
        />
      )}
    </TableSection>
  );
}
