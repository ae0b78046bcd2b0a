import { Link2, Pause, Pencil, Play, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { AdminCoupon } from '#domain/coupons/coupon.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { apiReply } from '#web/api/client.ts';
import { copyText } from '#web/ui/copy-text.ts';
import { notify } from '#web/ui/notify.ts';
import { IconButton } from '../kit/icon-button.tsx';
import { toastSuccess } from '../kit/toast.ts';
import { useWrite } from '../kit/use-write.ts';

interface CouponActionsProps {
  coupon: AdminCoupon;
  onEdit: () => void;
  onDelete: () => void;
}

export function CouponActions({ coupon, onEdit, onDelete }: CouponActionsProps): ReactElement {
  const { id, code, is_active: isActive } = coupon;
  const switching = useWrite(() =>
    apiReply('PUT /admin/coupons/{id}/active', { params: { id }, body: { is_active: !isActive } }),
  );

  return (
    <>
      <IconButton
        icon={Link2}
        label={`Copy the link for ${code}`}
        onClick={() => void copyText(`${location.origin}/packages?coupon=${code}`)}
      />
      <IconButton icon={Pencil} label={`Edit ${code}`} onClick={onEdit} />
      <IconButton
        icon={isActive ? Pause : Play}
        label={`Switch ${isActive ? 'off' : 'on'} ${code}`}
        onClick={() =>
          switching.mutate(undefined, {
            onSuccess: ({ message }) => toastSuccess(message),
            onError: (error) => notify('error', messageOf(error)),
          })
        }
      />
      <IconButton
        danger
        icon={Trash2}
        label={`Delete ${code}`}
        disabled={coupon.uses + coupon.held > 0}
        onClick={onDelete}
      />
    </>
  );
}
