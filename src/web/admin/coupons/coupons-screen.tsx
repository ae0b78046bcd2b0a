import { useQuery } from '@tanstack/react-query';
import { Plus, TicketPercent } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { AdminCoupon } from '#domain/coupons/coupon.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { api, apiReply } from '#web/api/client.ts';
import { Button } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { type Column, DataTable } from '../kit/data-table.tsx';
import { DeleteDialog } from '../kit/delete-dialog.tsx';
import { LoadFailure } from '../kit/load-failure.tsx';
import { PageHeader } from '../kit/page-header.tsx';
import { toastSuccess } from '../kit/toast.ts';
import { CouponActions } from './coupon-actions.tsx';
import { couponColumns } from './coupon-columns.tsx';
import { CouponDialog } from './coupon-dialog.tsx';

export function CouponsScreen(): ReactElement {
  const coupons = useQuery({ queryKey: ['coupons'], queryFn: () => api('GET /admin/coupons') });
  const [editing, setEditing] = useState<{ coupon?: AdminCoupon } | null>(null);
  const [deleting, setDeleting] = useState<AdminCoupon | null>(null);

  const actions: Column<AdminCoupon> = {
    header: 'Actions',
    kind: 'actions',
    cell: (coupon) => (
      <CouponActions
        coupon={coupon}
        onEdit={() => setEditing({ coupon })}
        onDelete={() => setDeleting(coupon)}
      />
    ),
  };

  return (
    <>
      <PageHeader
        title="Coupons"
        description="Codes that buyers type, or get from a link. The amounts are net of refunds."
        actions={
          <Button onClick={() => setEditing({})}>
            <Plus />
            New Coupon
          </Button>
        }
      />
      {coupons.isLoadingError ? (
        <LoadFailure
          title="Failed to load coupons"
          detail={messageOf(coupons.error)}
          onRetry={coupons.refetch}
        />
      ) : (
        <DataTable
          label="Coupons"
          columns={[...couponColumns, actions]}
          rows={coupons.data}
          skeletonRows={3}
          empty={
            <EmptyState icon={TicketPercent} title="No coupons yet">
              Make one for a launch or a partner, and see here what it brings in.
            </EmptyState>
          }
        />
      )}
      {editing && <CouponDialog {...editing} onClose={() => setEditing(null)} />}
      {deleting && (
        <DeleteDialog
          name={deleting.code}
          question="Its code and its links stop working."
          failure="Failed to delete the coupon"
          remove={() => apiReply('DELETE /admin/coupons/{id}', { params: { id: deleting.id } })}
          onDeleted={({ message }) => toastSuccess(message)}
          onClose={() => setDeleting(null)}
        />
      )}
    </>
  );
}
