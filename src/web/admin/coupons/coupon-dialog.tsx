import { type ReactElement, useState } from 'react';
import type { AdminCoupon } from '#domain/coupons/coupon.ts';
import { ApiFailure, failedWith, messageOf } from '#web/api/api-failure.ts';
import { apiReply } from '#web/api/client.ts';
import { Alert } from '#web/ui/alert.tsx';
import { ConfirmDialog } from '#web/ui/confirm-dialog.tsx';
import { useStoreProfile } from '../kit/store-profile.ts';
import { toastSuccess } from '../kit/toast.ts';
import { useWrite } from '../kit/use-write.ts';
import { CouponFields } from './coupon-fields.tsx';
import { couponBody, NEW_COUPON, valuesOf } from './coupon-values.ts';

interface CouponDialogProps {
  /** Absent for a new one. */
  coupon?: AdminCoupon;
  onClose: () => void;
}

function errorsByField(error: unknown): Record<string, string> {
  if (failedWith(error, 'name_taken')) return { code: messageOf(error) };
  return error instanceof ApiFailure ? error.fields : {};
}

export function CouponDialog({ coupon, onClose }: CouponDialogProps): ReactElement {
  const { currency } = useStoreProfile();
  const [values, setValues] = useState(coupon ? valuesOf(coupon) : NEW_COUPON);
  const [openedIn] = useState(currency);
  const saving = useWrite(async () => {
    const body = { ...couponBody(values), expected_currency: openedIn };
    const reply = coupon
      ? await apiReply('PUT /admin/coupons/{id}', { params: { id: coupon.id }, body })
      : await apiReply('POST /admin/coupons', { body });
    toastSuccess(reply.message);
  });
  const errors = errorsByField(saving.error);
  const hasAmounts = coupon && (coupon.amount !== null || coupon.minimum > 0);

  return (
    <ConfirmDialog
      open
      wide
      title={coupon ? `Edit ${coupon.code}` : 'New Coupon'}
      description={coupon && 'Paid orders and open pay pages keep their prices.'}
      confirmLabel={coupon ? 'Save Coupon' : 'Create Coupon'}
      variant="primary"
      busy={saving.isPending}
      onConfirm={() => saving.mutate(undefined, { onSuccess: onClose })}
      onCancel={onClose}
    >
      {hasAmounts && coupon.currency !== currency && (
        <Alert tone="warning">
          These amounts were set in {coupon.currency}, and nothing is converted. Saving makes them{' '}
          {currency}.
        </Alert>
      )}
      <CouponFields
        values={values}
        errors={errors}
        onChange={(changes) => {
          setValues({ ...values, ...changes });
          if (saving.error) saving.reset();
        }}
      />
      {saving.error && (
        <Alert tone="danger">
          {Object.keys(errors).length > 0
            ? 'Please correct the marked fields.'
            : messageOf(saving.error)}
        </Alert>
      )}
    </ConfirmDialog>
  );
}
